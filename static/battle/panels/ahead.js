// What a player is told while he plans a later round than the first that is open.

import { button } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { openPlan } from "../context.js";
import { isAwaited, openHalfTurns, ordersOf, viewOf } from "../plans.js";
import { DEPLOYMENT } from "../terms.js";
import { stageName } from "../words.js";

/** @import { Seated } from "../context.js" */

/** Warns that the board is a forecast, and that the clock may be running for an earlier round. @param {Seated} context */
export function aheadRibbon({ game, ui, seat, side, halfTurn }) {
  const [first] = openHalfTurns(viewOf(game), side);
  if (halfTurn === first) return nothing;
  const ahead = html`<p class="ribbon">${t("plan.ahead", { stage: stageName(halfTurn) })}</p>`;
  if (!isAwaited(game, seat)) return ahead;
  const isBlank = first > DEPLOYMENT && ordersOf(game, seat, first).orders.length === 0;
  const stage = stageName(first);
  return html`${ahead}<div class="awaited" role="status">
    <strong>${t(isBlank ? "plan.awaited_empty" : "plan.awaited", { stage })}</strong>
    ${button(t("plan.go_back"), () => openPlan(ui, first), { about: stage })}
  </div>`;
}
