// The master's panel while he plays no seat: who is at the map, what is planned, what happened.

import { codesButton, openCodes } from "../../shared/master/codes.js";
import { isSite } from "../../sync/site.js";
import { button, iconButton } from "../../ui/controls.js";
import { duration, t, timeOfDay } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { wholeLog } from "../panels/log.js";
import { otherRow } from "../panels/orders.js";
import { pieceSummary } from "../panels/rows.js";
import { isDone, viewOf } from "../plans.js";
import { isComputer } from "../stand-in.js";
import { DEPLOYMENT, MUSTER, SIDES, sideOf } from "../terms.js";
import { seatName } from "../words.js";
import { beginAmendment } from "./amend.js";
import { clockAndResultButtons } from "./controls.js";
import { play } from "./seats.js";

/** @import { Context } from "../context.js" */
/** @import { Game } from "../browser-types.js" */
/** @import { Piece, Side } from "../types.js" */

/** The server counts a phone as silent after the same time (S4). */
const SILENT_AFTER_MS = 15_000;

/** @param {Context} context */
export function overview(context) {
  const { game, steps } = context;
  const view = viewOf(game);
  const { turn } = view.moment;
  const rulings = html`<div class="row">${clockAndResultButtons(game)}</div>`;
  const fielded = turn > DEPLOYMENT;
  if (view.result)
    return html`${rulings}${plansButton(game)}${fielded ? allPieces(context) : nothing}${wholeLog(view)}`;
  return html`${turn === MUSTER ? html`<p class="hint">${t("master.muster_hint")}</p>${codesButton(game)}` : nothing}
    <ul class="list">${SIDES.map((side) => view.setup.seats[side].map((seat) => seatRow(context, side, seat)))}</ul>
    ${plansButton(game)} ${hiddenPieces(context)}
    ${steps.length ? html`<h2>${t("master.planned")}</h2>` : nothing}
    <ol class="list orders">${steps.map((step, index) => otherRow(context, step, index))}</ol>
    ${rulings}
    ${fielded ? allPieces(context) : nothing}
    ${fielded || 0 in (view.history ?? view.log) ? html`<h2>${t("log.title")}</h2>${wholeLog(view)}` : nothing}`;
}

/** @param {Game} game */
function plansButton(game) {
  // It reads the copy of the war, which a second master does not keep.
  if (!game.copy) return nothing;
  const open = async () => (await import("./arrivals.js")).openPlans(game);
  return button(t("versions.title"), open);
}

/** @param {Context} context @param {Side} side @param {string} seat */
function seatRow({ game, ui }, side, seat) {
  const view = viewOf(game);
  const name = seatName(view, seat);
  const byComputer = isComputer(view, side) && seat === view.setup.seats[side][0];
  const taken = byComputer || view.taken.includes(seat);
  const person = view.phones.includes(seat)
    ? phone(game, seat)
    : t(taken ? "master.seat.tablet" : "master.seat.empty");
  const who = byComputer ? t("computer.name") : person;
  return html`<li class="item" data-seat=${seat}>
    <span class="lines"><strong class=${side}>${name}</strong><span class="seat-state"><span>${who}</span>${taken ? progress(game, side, seat) : nothing}</span></span>
    ${iconButton("qr", t("codes.for", { seat: name }), () => openCodes(game, seat), { look: "bare" })}
    ${iconButton("edit", t("master.play", { seat: name }), () => play(ui, seat), { look: "bare" })}
  </li>`;
}

/** With no link of its own, the tablet knows only when it last heard of a phone. @param {Game} game @param {string} seat */
function phone(game, seat) {
  const heardMs = game.heardMs[seat];
  // A site's phones are silent between couriers, which is no fault.
  if (!game.online || isSite())
    return heardMs
      ? t("master.seat.heard_at", { time: timeOfDay(heardMs) })
      : t("master.seat.phone");
  const quietMs = game.nowMs - heardMs;
  const state = quietMs < SILENT_AFTER_MS ? "online" : "offline";
  const silence = heardMs
    ? t("master.seat.silent", { silence: duration(quietMs), time: timeOfDay(heardMs) })
    : t("master.seat.not_heard");
  return html`<span class="fact presence ${state}">${icon(state)}${state === "online" ? t("status.online") : silence}</span>`;
}

/** @param {Game} game @param {Side} side @param {string} seat */
function progress(game, side, seat) {
  const { moment, camps } = viewOf(game);
  if (moment.turn === MUSTER)
    return t(camps[side]?.verdict?.approved ? "master.seat.approved" : "master.seat.choosing");
  if (moment.turn > DEPLOYMENT && sideOf(moment.turn) !== side) return nothing;
  if (!isDone(game, seat, moment.turn)) return t("master.seat.planning");
  return html`<b class="fact">${icon("check")}${t("master.seat.done")}</b>`;
}

/** @param {Context} context @param {Piece[]} pieces */
function pieceList(context, pieces) {
  const row = (/** @type {Piece} */ piece) =>
    button(
      pieceSummary(context.board, piece),
      () => beginAmendment(context, { piece: piece.id, cell: piece.at }),
      { look: "item" },
    );
  return html`<ul class="list">${pieces.map((piece) => html`<li>${row(piece)}</li>`)}</ul>`;
}

/** @param {Context} context */
function hiddenPieces(context) {
  const hidden = Object.values(context.board.pieces).filter(({ shown_at }) => shown_at);
  return hidden.length
    ? html`<h2>${t("master.hidden")}</h2>${pieceList(context, hidden)}`
    : nothing;
}

/** @param {Context} context */
const allPieces = (context) => html`<details>
  <summary>${t("master.pieces")}</summary>
  ${pieceList(context, Object.values(context.board.pieces))}
</details>`;
