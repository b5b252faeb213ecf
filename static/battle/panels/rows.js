// A piece as a line of a list.

import { submitted } from "../../ui/controls.js";
import { lazyOptions } from "../../ui/directives.js";
import { t } from "../../ui/i18n.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { badge } from "../board/emblems.js";
import { dragon } from "../flier.js";
import { SIDES } from "../terms.js";
import { condition, forecastText, nameOf } from "../words.js";

/** @import { Board, Forecast } from "../hints.js" */
/** @import { Order, Piece } from "../types.js" */

/** A piece's emblem, with lines of text beside it. @param {Piece} piece @param {unknown} title @param {unknown[]} lines */
export const emblemBeside = (piece, title, ...lines) => html`${badge(piece.side, piece.kind)}
  <span class="lines">
    <strong>${title}</strong>
    ${lines.map((line) => (line ? html`<span>${line}</span>` : nothing))}
  </span>`;

/**
 * The same for a title that does not name the side, which screen readers are then told.
 * @param {Pick<Board, "names">} battle A board or a setup.
 * @param {Piece} piece @param {unknown} title @param {unknown[]} lines
 */
export function emblemAnd({ names }, piece, title, ...lines) {
  const side = names?.[piece.side] ?? t(`side.${piece.side}`);
  return emblemBeside(piece, html`${title}<span class="unseen">, ${side}</span>`, ...lines);
}

/** @param {Board} board @param {Piece} piece @param {unknown} [note] */
export const pieceSummary = (board, piece, note) =>
  emblemAnd(board, piece, nameOf(board.pieces, piece.id), condition(board, piece), note);

/** @param {Order} order @param {Forecast} outcome */
export function expected(order, outcome) {
  const { text, warns } = forecastText(order, outcome);
  return text && html`<span class=${warns ? "warning" : "sum"}>${text}</span>`;
}

/** The board in words, for those who cannot see it or its small print. @param {Board} board @param {Piece[]} [some] @param {(piece: Piece) => unknown} [noteOn] */
export function roster(board, some, noteOn) {
  const listed = some ?? Object.values(board.pieces);
  const flier = some ? undefined : board.flier;
  return SIDES.map((side) => {
    const pieces = listed.filter((piece) => piece.side === side);
    if (pieces.length === 0) return nothing;
    return html`<h2 class=${side}>${board.names?.[side] ?? t(`side.${side}`)}</h2>
      <ul class="list">${pieces.map((piece) => html`<li class="item">${pieceSummary(board, piece, noteOn?.(piece))}</li>`)}
        ${flier?.side === side ? dragon()?.rosterRow(flier) : nothing}</ul>`;
  });
}

/** The keyboard's way to tap a cell. @param {string} label @param {string[]} cells @param {(cell: string) => void} choose */
export function cellPicker(label, cells, choose) {
  if (cells.length === 0) return nothing;
  // A hundred options are slow to style, and the hints on the map must not wait for them.
  return html`<form class="row picker" @submit=${submitted((fields) => choose(String(fields.get("cell"))))}>
    <label>${label}
      <select name="cell" required ${lazyOptions(cells)}></select>
    </label>
    <button>${t("choose")}</button>
  </form>`;
}
