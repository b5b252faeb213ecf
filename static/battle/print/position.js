// The present position as one viewer may see it, with all that is needed to play on by hand.

import { timeLeft } from "../../ui/clock.js";
import { duration, language, t } from "../../ui/i18n.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { board } from "../board/board.js";
import { badge } from "../board/emblems.js";
import { newUiState } from "../context.js";
import { dragon } from "../flier.js";
import { present } from "../outlook.js";
import { terrainLegend } from "../panels/rules.js";
import { openHalfTurns, ordersOf, unsentPlan, viewOf } from "../plans.js";
import { banner } from "../replay/armies.js";
import { sceneOf } from "../scenery.js";
import { DEPLOYMENT, isRegiment, SIDES } from "../terms.js";
import {
  halfTurnName,
  nameOf,
  orderLine,
  seatName,
  sideName,
  stageName,
  winnerText,
} from "../words.js";
import { troopTable } from "./rules.js";

/** @import { Board } from "../hints.js" */
/** @import { Game } from "../browser-types.js" */
/** @import { Piece, Side, View } from "../types.js" */

const BLANK_COLUMNS = 4;
const BLANK_ROWS = 16;

/** @param {number} count @param {unknown} part */
const times = (count, part) => Array(count).fill(part);

/** @param {Game} game */
export function positionSheet(game) {
  const view = viewOf(game);
  const field = present(game);
  const scene = sceneOf({ game, ui: newUiState(null), board: field, steps: [] });
  return html`<h1>${view.setup.name}</h1>
    <div class="situation">
      ${board(scene, { label: t("board") })}
      <div class="stack">
        ${state(game).map((line) => html`<p>${line}</p>`)} ${terrainLegend()}
      </div>
    </div>
    ${SIDES.map((side) => pieceTable(view, field, side))}
    <div class="overleaf">
      ${queuedOrders(game)} ${troopTable(view.setup.rulebook)} ${blankLog()}
    </div>`;
}

/** Whose half-turn, the clock, the holds and the smoke. @param {Game} game */
function state(game) {
  const view = viewOf(game);
  const { moment, result, holds, smoke, setup, camps } = view;
  const { rounds, hold_rounds } = setup.rulebook.settings;
  const asOfMs = game.online ? game.nowMs : (game.snapshot?.as_of_ms ?? 0);
  const time = new Date(asOfMs).toLocaleString(language(), {
    dateStyle: "short",
    timeStyle: "short",
  });
  const secrets = SIDES.filter((side) => side in camps).map((side) => sideName(view, side));
  const hold = (/** @type {Side} */ side) =>
    `${t("status.hold", { side: sideName(view, side) })} ${holds[side].count}/${hold_rounds}` +
    (holds[side].held ? ` (${t("print.held")})` : "");
  return [
    html`<b>${result ? winnerText(view, result.winner) : t("print.to_move", { turn: halfTurnName(moment.turn, view) })}</b>`,
    t("print.clock", { left: duration(clockMs(game, asOfMs)), rounds }),
    setup.map.points.length > 0 && t("print.points", { cells: setup.map.points.join(", ") }),
    ...SIDES.map(hold),
    ...Object.entries(smoke).map(([cell, last]) => until(view, t("sight.smoked", { cell }), last)),
    view.flier &&
      `${t("dragon.battle.name")} (${sideName(view, view.flier.side)}): ${dragon()?.flierText(view.flier)}`,
    t("print.as_of", { time }),
    secrets.length > 0 && html`<b>${t("print.secret", { sides: secrets.join(", ") })}</b>`,
  ].filter(Boolean);
}

/** @param {Game} game @param {number} asOfMs */
function clockMs(game, asOfMs) {
  const { clock } = viewOf(game);
  if (clock.state === "running") return timeLeft(game) ?? clock.ends_ms - asOfMs;
  return clock.state === "paused" ? clock.left_ms : 0;
}

/** On paper a count of half-turns would go stale, so the last one is named. @param {View} view @param {string} what @param {number} last */
const until = (view, what, last) => t("print.until", { what, turn: halfTurnName(last, view) });

/** @param {View} view @param {Board} field @param {Side} side */
function pieceTable(view, field, side) {
  const row = (/** @type {Piece} */ piece) => html`<tr>
    <th><span class="named">${badge(side, piece.kind)}${nameOf(field.pieces, piece.id)}</span></th>
    <td>${piece.at ?? "–"}</td>
    <td>${isRegiment(piece) ? piece.men : "–"}</td>
    <td>${notes(view, field, piece).join("; ")}</td>
    ${times(BLANK_COLUMNS, html`<td class="blank"></td>`)}
  </tr>`;
  return html`<table class="pieces">
    <thead><tr>
      <th>${banner(view, side)}</th>
      ${["cell", "men", "notes"].map((name) => html`<th>${t(`print.column.${name}`)}</th>`)}
      <th colspan=${BLANK_COLUMNS}>${t("print.column.changes")}</th>
    </tr></thead>
    <tbody>${Object.values(field.pieces)
      .filter((piece) => piece.side === side)
      .map(row)}</tbody>
  </table>`;
}

/** @param {View} view @param {Board} field @param {Piece} piece */
function notes(view, { rulebook, halfTurn }, piece) {
  if (piece.fate) return [t(`fate.${piece.fate}`)];
  if (!piece.at) return [t(isRegiment(piece) && !piece.men ? "fate.destroyed" : "deploy.unplaced")];
  const guardDependsOnIt = isRegiment(piece) && rulebook.settings.defence !== "always";
  return [
    piece.bonus && t(`bonus.${piece.bonus}`),
    ...Object.entries(piece.spells).map(([spell, last]) => until(view, t(`spell.${spell}`), last)),
    ...piece.wading
      .filter((turn) => turn >= halfTurn)
      .map((turn) => until(view, t("piece.wading"), turn)),
    piece.shown_at && t("piece.shown_at", { cell: piece.shown_at }),
    guardDependsOnIt && !piece.defending && t("print.not_defending"),
  ].filter(Boolean);
}

/** Those still on this device are here too. @param {Game} game */
function queuedOrders(game) {
  const view = viewOf(game);
  const plans = SIDES.filter((side) => side in view.camps).flatMap((side) =>
    openHalfTurns(view, side)
      .filter((turn) => turn > DEPLOYMENT)
      .flatMap((turn) => view.setup.seats[side].map((seat) => plan(game, seat, turn))),
  );
  const written = plans.filter((one) => one !== nothing);
  if (written.length === 0) return nothing;
  return html`<h2>${t("print.orders")}</h2><div class="columns">${written}</div>`;
}

/** @param {Game} game @param {string} seat @param {number} turn */
function plan(game, seat, turn) {
  const view = viewOf(game);
  const { orders } = ordersOf(game, seat, turn);
  if (orders.length === 0) return nothing;
  const { pieces } = present(game);
  const delivery = unsentPlan(game, seat, turn) ? "unsent" : "received";
  return html`<section>
    <h3>${stageName(turn)} · ${seatName(view, seat)} (${t(`fate_of_order.${delivery}`)})</h3>
    <ol>${orders.map((order) => html`<li>${orderLine(pieces, order)}${order.hidden ? ` · ${t("plan.hidden")}` : ""}</li>`)}</ol>
  </section>`;
}

function blankLog() {
  const columns = ["round", "troops", "order", "outcome"];
  return html`<table class="ledger">
    <thead><tr>${columns.map((name) => html`<th>${t(`print.column.${name}`)}</th>`)}</tr></thead>
    <tbody>${times(BLANK_ROWS, html`<tr>${times(columns.length, html`<td></td>`)}</tr>`)}</tbody>
  </table>`;
}
