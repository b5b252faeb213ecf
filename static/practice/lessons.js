// The hints that teach a first battle, each when it is needed.

import { pieceToPlace } from "../battle/deploying.js";
import { isDone, viewOf } from "../battle/plans.js";
import { DEPLOYMENT, MUSTER, roundOf } from "../battle/terms.js";
import { iconButton } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { prefer, preference } from "../ui/preferences.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";

/** @import { Seated } from "../battle/context.js" */

/** @param {Seated} context */
function lessonFor(context) {
  const { game, ui, seat, halfTurn, steps } = context;
  if (halfTurn !== viewOf(game).moment.turn || isDone(game, seat, halfTurn)) return;
  if (halfTurn === MUSTER) return "army";
  if (halfTurn === DEPLOYMENT) return pieceToPlace(context) ? "deploy" : "deployed";
  if (roundOf(halfTurn) === 1) return ui.selected ? "target" : steps.length ? "done" : "piece";
  if (roundOf(halfTurn) === 2 && !ui.selected) return "points";
}

/** A dismissed one is not shown again, even in later battles. @param {Seated} context */
export function lesson(context) {
  const name = lessonFor(context);
  if (!name || preference(`lesson/${name}`)) return nothing;
  const { map, rulebook } = viewOf(context.game).setup;
  if (name === "points" && map.points.length === 0) return nothing;
  const params = { needed: rulebook.settings.hold_rounds };
  const dismiss = () => prefer(`lesson/${name}`, "read");
  return html`<div class="notice practice-lesson" role="note" data-lesson=${name}>
    <p aria-live="polite">${t(`lesson.${name}`, params)}</p>
    ${iconButton("close", t("practice.hide_hint"), dismiss, { look: "bare" })}
  </div>`;
}
