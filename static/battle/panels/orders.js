// A round's orders in their sequence, and the pieces that have none yet.

import { button, iconButton, notice } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { obeys, pick, runEarlier, setHidden, stepOf } from "../commanding.js";
import { heldPlan, isSameOrder, viewOf } from "../plans.js";
import { SIDES } from "../terms.js";
import { forecastText, nameOf, orderText, seatName } from "../words.js";
import { emblemAnd, pieceSummary, roster } from "./rows.js";

/** @import { Seated, Table } from "../desk.js" */
/** @import { Step } from "../outlook.js" */

/** @param {Seated} table */
export function ordersPanel(table) {
  const { board, steps, game, seat, halfTurn } = table;
  const idle = Object.values(board.pieces).filter(
    (piece) => obeys(table, piece) && !stepOf(table, piece.id),
  );
  const held = heldPlan(game, seat, halfTurn);
  const bound =
    held?.by_master &&
    game.credential.role !== "master" &&
    steps.some((step) => step.seat === seat);
  return html`${bound ? notice("info", t("plan.by_master")) : nothing}
    ${steps.length ? nothing : html`<p class="hint">${t("plan.hint")}</p>`}
    <ol class="list orders">
      ${steps.map((step, index) => (step.seat === seat ? ownRow(table, step, index) : otherRow(table, step, index)))}
    </ol>
    <ul class="list">
      ${idle.map(
        (piece) =>
          html`<li>${button(pieceSummary(board, piece), () => pick(table, piece.id), { look: "item" })}</li>`,
      )}
    </ul>
    ${roster(
      board,
      SIDES.filter((side) => side !== table.side),
    )}`;
}

/** @param {Step} step @param {number} index @param {unknown} last One more line. */
function summary({ order, before, outcome }, index, last) {
  const { text, warns } = forecastText(order, outcome);
  const piece = before.pieces[order.piece];
  const expected = text && html`<span class=${warns ? "warning" : "sum"}>${text}</span>`;
  const lines = [orderText(before.pieces, order), expected, last];
  return html`<span class="number">${index + 1}</span>
    ${piece ? emblemAnd(piece, nameOf(before.pieces, piece.id), ...lines) : order.piece}`;
}

/** S9: on this phone, or received. @param {Seated} table @param {Step} step */
function delivery({ game, seat, halfTurn }, { order }) {
  const held = heldPlan(game, seat, halfTurn)?.plan;
  const received = held?.type === "orders" && held.orders.some((one) => isSameOrder(one, order));
  const state = received ? "received" : "unsent";
  return html`<span class="delivery ${state}">
    ${icon(received ? "double-check" : "phone")}${t(`fate_of_order.${state}`)}
  </span>`;
}

/** @param {Seated} table @param {Step} step @param {number} index */
function ownRow(table, step, index) {
  const { piece, hidden = false } = step.order;
  const name = nameOf(table.board.pieces, piece);
  const first = table.steps[index - 1]?.seat !== step.seat;
  return html`<li class="joined">
    ${button(summary(step, index, delivery(table, step)), () => pick(table, piece), { look: "item" })}
    ${iconButton("up", t("plan.earlier", { piece: name }), () => runEarlier(table, piece), { look: "bare", disabled: first })}
    ${iconButton("hidden", t("plan.hide", { piece: name }), () => setHidden(table, piece, !hidden), { look: "bare secret", pressed: hidden })}
  </li>`;
}

/** An order that is only read here: an ally's, or any on the master's tablet. @param {Table} table @param {Step} step @param {number} index */
export function otherRow({ game }, step, index) {
  const author = [seatName(viewOf(game), step.seat), step.order.hidden && t("plan.hidden")];
  return html`<li class="item">${summary(step, index, author.filter(Boolean).join(" · "))}</li>`;
}
