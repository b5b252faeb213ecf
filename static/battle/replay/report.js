// The battle in numbers: men by round, losses by regiment, and the commanders' fates.

import { t } from "../../ui/i18n.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { badge } from "../board/emblems.js";
import { dragon } from "../flier.js";
import { standstill } from "../panels/status.js";
import { isRegiment, roundOf, SIDES } from "../terms.js";
import { nameOf } from "../words.js";
import { banner, menOf, piecesOf } from "./armies.js";
import { chart } from "./chart.js";

/** @import { Piece, Side, View } from "../types.js" */

/** The field at the start, and then at the end of each round. @param {View[]} frames */
function byRound(frames) {
  const ends = [frames[0]];
  for (const [index, frame] of frames.slice(1).entries()) {
    // A frame belongs to the half-turn that was open before it, or to the last round fought.
    const { moment, result } = frames[index];
    ends[result?.round ?? roundOf(moment.turn)] = frame;
  }
  return ends;
}

/** @param {View[]} frames */
export function reportPage(frames) {
  const rounds = byRound(frames);
  const last = frames[frames.length - 1];
  const lines = SIDES.map((side) => ({ side, values: rounds.map((view) => menOf(view, side)) }));
  return html`${standstill(last)}
    <div class="report">
      <section class="stack">
        <h3>${t("record.men_by_round")}</h3>
        ${chart(lines, { label: t("record.chart"), across: t("record.round") })}
        ${menTable(rounds)}
      </section>
      <section class="stack">
        <h3>${t("record.losses")}</h3>
        ${SIDES.map((side) => lossTable(frames, side))} ${dragon()?.tollTable(last)}
      </section>
    </div>`;
}

/** Its heading is the chart's key too. @param {View[]} rounds */
function menTable(rounds) {
  const row = (/** @type {View} */ view, /** @type {number} */ round) => html`<tr>
    <th scope="row">${round || t("record.at_start")}</th>
    ${SIDES.map((side) => html`<td>${menOf(view, side)}</td>`)}
  </tr>`;
  return html`<table class="figures men">
    <thead><tr>
      <th scope="col">${t("record.round")}</th>
      ${SIDES.map((side) => html`<th scope="col">${banner(rounds[0], side)}</th>`)}
    </tr></thead>
    <tbody>${rounds.map(row)}</tbody>
  </table>`;
}

/** Step by step, so that men whom the master added hide no losses. @param {View[]} frames @param {string} id */
export function tally(frames, id) {
  const men = frames.map(({ pieces }) => pieces[id]?.men ?? 0);
  const [began, left] = [men[0], men[men.length - 1]];
  const lost = men.slice(1).reduce((sum, now, index) => sum + Math.max(0, men[index] - now), 0);
  return { began, added: left + lost - began, lost, left };
}

/** @param {View[]} frames @param {Side} side */
function lossTable(frames, side) {
  const last = frames[frames.length - 1];
  const hasAdded = piecesOf(last, side).some(({ id }) => tally(frames, id).added > 0);
  /** @param {Piece} piece */
  const figures = (piece) => {
    if (!isRegiment(piece)) {
      return html`<td colspan="3">${piece.fate ? t(`fate.${piece.fate}`) : t("record.unharmed")}</td>`;
    }
    const { began, added, lost, left } = tally(frames, piece.id);
    return html`<td>${added ? `${began}\u00a0+\u00a0${added}` : began}</td><td>${lost}</td><td>${left}</td>`;
  };
  const row = (/** @type {Piece} */ piece) => html`<tr>
    <th scope="row"><span class="named">${badge(side, piece.kind)}${nameOf(last.pieces, piece.id)}</span></th>
    ${figures(piece)}
  </tr>`;
  return html`<table class="figures losses">
    <thead><tr>
      <th scope="col">${banner(last, side)}</th>
      ${[t("record.began"), t("record.lost"), t("record.left")].map((name) => html`<th scope="col">${name}</th>`)}
    </tr></thead>
    <tbody>${piecesOf(last, side).map(row)}</tbody>
  </table>
  ${hasAdded ? html`<p class="hint">${t("record.added")}</p>` : nothing}`;
}
