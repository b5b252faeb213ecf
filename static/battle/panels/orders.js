// A round's orders in their sequence, and the pieces that have none yet.

import { sendByCourier } from "../../shared/game/entries.js";
import { button, iconButton, notice } from "../../ui/controls.js";
import { joined, t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { adviser } from "../adviser.js";
import {
  isOverridden,
  obeys,
  pick,
  runEarlier,
  setHidden,
  stepOf,
  withdraw,
} from "../commanding.js";
import { dragon } from "../flier.js";
import { isBound, isFinal, isReceived, viewOf } from "../plans.js";
import { nameOf, plannedText, seatName } from "../words.js";
import { emblemAnd, expected, pieceSummary, roster } from "./rows.js";

/** @import { Seated, Context } from "../context.js" */
/** @import { Step } from "../outlook.js" */

/** @param {Seated} context */
export function ordersPanel(context) {
  const { board, steps, game, seat, halfTurn } = context;
  const pieces = Object.values(board.pieces);
  const idle = pieces.filter(
    (piece) =>
      obeys(context, piece) && !stepOf(context, piece.id) && !isOverridden(context, piece.id),
  );
  const others = pieces.filter((piece) => !obeys(context, piece));
  const isOpen = !isFinal(game, halfTurn);
  return html`${isBound(game, seat, halfTurn) ? notice("info", t("plan.by_master")) : nothing}
    ${steps.length || !isOpen ? nothing : html`<p class="hint">${t("plan.hint")}</p>`}
    <ol class="list orders">
      ${steps.map((step, index) => (isOpen && step.seat === seat ? ownRow(context, step, index) : otherRow(context, step, index)))}
    </ol>
    ${sendByCourier(game)} ${adviser()?.playRow(context)}
    <ul class="list">
      ${idle.map(
        (piece) =>
          html`<li>${button(pieceSummary(board, piece, adviser()?.dangerNote(context, piece.id)), () => pick(context, piece.id), { look: "item" })}</li>`,
      )}
      ${board.flier && isOpen ? dragon()?.idleRow(context, board.flier) : nothing}
    </ul>
    ${roster(board, others, (piece) => adviser()?.figures(board, piece))}`;
}

/** @param {Context} context @param {Step} step @param {number} index @param {unknown} last One more line. */
function summary(context, step, index, last) {
  const { order, before, outcome } = step;
  if (order.do === "fly") return dragon()?.stepSummary(step, index, last);
  const piece = before.pieces[order.piece];
  const lines = [
    plannedText(before, order),
    expected(order, outcome),
    adviser()?.orderNote(context, step),
    last,
  ];
  return html`<span class="number">${index + 1}</span>
    ${piece ? emblemAnd(before, piece, nameOf(before.pieces, piece.id), ...lines) : order.piece}`;
}

/** S9: on this phone, or received. @param {Seated} context @param {Step} step */
function delivery({ game, seat, halfTurn }, { order }) {
  const received = isReceived(game, seat, halfTurn, order);
  const state = received ? "received" : "unsent";
  return html`<span class="delivery ${state}">
    ${icon(received ? "double-check" : "phone")}${t(`fate_of_order.${state}`)}
  </span>`;
}

/** @param {Seated} context @param {Step} step @param {number} index */
function ownRow(context, step, index) {
  const { piece, hidden = false } = step.order;
  const name = nameOf(context.board.pieces, piece);
  const first = context.steps[index - 1]?.seat !== step.seat;
  return html`<li class="joined">
    ${button(summary(context, step, index, [delivery(context, step), adviser()?.dangerNote(context, piece)]), () => pick(context, piece), { look: "item" })}
    ${iconButton("up", t("plan.earlier", { piece: name }), () => runEarlier(context, piece), { look: "bare", disabled: first })}
    ${
      step.order.do === "fly"
        ? iconButton("trash", t("plan.withdraw"), () => withdraw(context, piece), { look: "bare" })
        : iconButton(
            "hidden",
            t("plan.hide", { piece: name }),
            () => setHidden(context, piece, !hidden),
            { look: "bare secret", pressed: hidden, disabled: step.order.do === "request" },
          )
    }
  </li>`;
}

/** An order that is only read here: an ally's, a final one, or any on the master's tablet. @param {Context} context @param {Step} step @param {number} index */
export function otherRow(context, step, index) {
  const author = [seatName(viewOf(context.game), step.seat), step.order.hidden && t("plan.hidden")];
  return html`<li class="item">${summary(context, step, index, joined(author))}</li>`;
}
