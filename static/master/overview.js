// The master's panel while he plays no seat: who is at the map, what is planned, what happened.

import { wholeLog } from "../battle/panels/log.js";
import { otherRow } from "../battle/panels/orders.js";
import { pieceSummary } from "../battle/panels/rows.js";
import { isDone, viewOf } from "../battle/plans.js";
import { DEPLOYMENT, MUSTER, SIDES, sideOf } from "../battle/terms.js";
import { seatName } from "../battle/words.js";
import { button, iconButton } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { openAmend } from "./amend.js";
import { codesButton, openCodes } from "./codes.js";
import { play } from "./controls.js";

/** @import { Table } from "../battle/desk.js" */
/** @import { Side } from "../battle/types.js" */

/** @param {Table} table */
export function overview(table) {
  const { game, steps } = table;
  const view = viewOf(game);
  const { turn } = view.moment;
  if (view.result) return wholeLog(view);
  return html`${turn === MUSTER ? html`<p class="hint">${t("master.muster_hint")}</p>${codesButton(game)}` : nothing}
    <ul class="list">${SIDES.map((side) => view.setup.seats[side].map((seat) => seatRow(table, side, seat)))}</ul>
    ${steps.length ? html`<h2>${t("master.planned")}</h2>` : nothing}
    <ol class="list orders">${steps.map((step, index) => otherRow(table, step, index))}</ol>
    ${turn > DEPLOYMENT ? html`${pieceList(table)}<h2>${t("log.title")}</h2>${wholeLog(view)}` : nothing}`;
}

/** @param {Table} table @param {Side} side @param {string} seat */
function seatRow({ game, desk }, side, seat) {
  const view = viewOf(game);
  const name = seatName(view, seat);
  const taken = view.taken.includes(seat);
  const who = view.phones.includes(seat) ? "phone" : taken ? "tablet" : "empty";
  const state = [t(`master.seat.${who}`), taken && progress(game, side, seat)];
  return html`<li class="item" data-seat=${seat}>
    <span class="lines"><strong class=${side}>${name}</strong><span>${state.filter(Boolean).join(" · ")}</span></span>
    ${iconButton("qr", t("codes.for", { seat: name }), () => openCodes(game, seat), { look: "bare" })}
    ${iconButton("edit", t("master.play", { seat: name }), () => play(desk, seat), { look: "bare" })}
  </li>`;
}

/** @param {Table["game"]} game @param {Side} side @param {string} seat */
function progress(game, side, seat) {
  const { moment, camps } = viewOf(game);
  if (moment.turn === MUSTER)
    return t(camps[side]?.verdict?.approved ? "master.seat.approved" : "master.seat.choosing");
  if (moment.turn > DEPLOYMENT && sideOf(moment.turn) !== side) return "";
  return t(isDone(game, seat, moment.turn) ? "master.seat.done" : "master.seat.planning");
}

/** @param {Table} table */
function pieceList({ game, board }) {
  return html`<details>
    <summary>${t("master.pieces")}</summary>
    <ul class="list">
      ${Object.values(board.pieces).map(
        (piece) =>
          html`<li>${button(pieceSummary(board, piece), () => openAmend(game, piece), { look: "item" })}</li>`,
      )}
    </ul>
  </details>`;
}
