// S5: plans written for a board that was taken back wait for their author.

import { button, notice } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { openPlan } from "../context.js";
import {
  heldPlan,
  isBound,
  isFinal,
  openHalfTurns,
  unsentPlan,
  viewOf,
  writePlan,
} from "../plans.js";
import { planLines, stageName } from "../words.js";

/** @import { Seated } from "../context.js" */

/** @param {Seated} context */
export function plansToConfirm({ game, ui, seat, side, halfTurn }) {
  const view = viewOf(game);
  return openHalfTurns(view, side).map((turn) => {
    const { plan, returned } = heldPlan(game, seat, turn) ?? {};
    if (!returned || !plan || plan.type === "muster") return nothing;
    if (unsentPlan(game, seat, turn) || isBound(game, seat, turn) || isFinal(game, turn))
      return nothing;
    const keep = () => writePlan(game, seat, turn, () => ({ ...plan, done: true }));
    const open = () => openPlan(ui, turn);
    return notice(
      "warn",
      html`<strong>${t("news.returned", { stage: stageName(turn) })}</strong>
        <ul>${planLines(view, plan).map((line) => html`<li>${line}</li>`)}</ul>
        <div class="row" data-about=${turn}>
          ${turn === halfTurn ? nothing : button(t("news.open_plan"), open)}${button(t("news.confirm_plan"), keep, { icon: "check" })}
        </div>`,
    );
  });
}
