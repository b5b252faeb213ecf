// The dragon as a line of a list, and the control that turns it.

import { pick, stepOf } from "../../battle/commanding.js";
import { FLIER, sideOf } from "../../battle/terms.js";
import { shownSideName } from "../../battle/words.js";
import { button, iconButton } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { badge } from "./counter.js";
import { FACINGS } from "./reach.js";
import { facingText, flierText, flightText, ownFireText } from "./words.js";

/** @import { Seated } from "../../battle/context.js" */
/** @import { Step } from "../../battle/outlook.js" */
/** @import { Facing, Flier, Side } from "../../battle/types.js" */

/** @param {Side} side @param {unknown[]} lines */
export const dragonAnd = (side, ...lines) => html`${badge(side)}
  <span class="lines">
    <strong>${t("dragon.battle.name")}<span class="unseen">, ${shownSideName(side)}</span></strong>
    ${lines.map((line) => (line ? html`<span>${line}</span>` : nothing))}
  </span>`;

/** @param {Flier} dragon */
export const rosterRow = (dragon) =>
  html`<li class="item">${dragonAnd(dragon.side, flierText(dragon))}</li>`;

/** One's own dragon while it has no order, or the enemy's. @param {Seated} context @param {Flier} dragon */
export function idleRow(context, dragon) {
  if (dragon.side !== context.side) return rosterRow(dragon);
  if (stepOf(context, FLIER)) return nothing;
  const label = dragonAnd(dragon.side, flierText(dragon));
  return html`<li>${button(label, () => pick(context, FLIER), { look: "item" })}</li>`;
}

/** @param {Step} step @param {number} index @param {unknown} last One more line. */
export function stepSummary({ order, before, outcome: { board, reason } }, index, last) {
  const warning = reason
    ? t(`reason.${reason}`)
    : board.flier && ownFireText(board, board.flier, order.ability);
  const lines = [flightText(order), warning && html`<span class="warning">${warning}</span>`, last];
  return html`<span class="number">${index + 1}</span>${dragonAnd(sideOf(before.halfTurn), ...lines)}`;
}

/** @param {{side: Side, facing: Facing}} dragon @param {(facing: Facing) => unknown} face */
export function turner({ side, facing }, face) {
  const turn = (/** @type {number} */ eighths) => () =>
    face(FACINGS[(FACINGS.indexOf(facing) + FACINGS.length + eighths) % FACINGS.length]);
  return html`<div class="turner">
    ${iconButton("undo", t("dragon.battle.turn_left"), turn(-1), { repeats: true })}
    <span role="status">${badge(side, facing)}${facingText(facing)}</span>
    ${iconButton("undo", t("dragon.battle.turn_right"), turn(1), { look: "mirrored", repeats: true })}
  </div>`;
}
