// An enemy piece that was tapped: its figures, and where it can go and strike in its next half-turn.

import { iconButton } from "../../ui/controls.js";
import { joined, t } from "../../ui/i18n.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { select } from "../context.js";
import { cellsWithin, destinations, forecast, standing, strengthOf, whyStuck } from "../hints.js";
import { emblemAnd, pieceSummary } from "../panels/rows.js";
import { whyStopped } from "../spells.js";
import { isRegiment, isStanding, sideOf } from "../terms.js";
import { arithmetic, nameOf } from "../words.js";
import { memoized } from "./memoized.js";
import { afterPlan, attackOn, strikeCells } from "./threats.js";

/** @import { Standing } from "../browser-types.js" */
/** @import { Seated } from "../context.js" */
/** @import { Board } from "../hints.js" */
/** @import { Piece } from "../types.js" */

/** Undefined unless an enemy is selected. */
export const scouted = memoized((/** @type {Seated} */ { board, ui, side }) => {
  const piece = board.pieces[ui.selected ?? ""];
  return isStanding(piece) && piece.side !== side ? scout(board, piece) : undefined;
});

/** As the board is shown, before any plan. @param {Board} shown @param {Standing} enemy */
function scout(shown, { id, side }) {
  const board = sideOf(shown.halfTurn) === side ? shown : afterPlan(shown, []);
  const piece = /** @type {Standing} */ (board.pieces[id]);
  const range = whyStopped(piece, "cast") ? 0 : board.rulebook.troops[piece.kind].spell_range;
  const blows = standing(board).flatMap((target) => {
    const order = attackOn(board, piece, target);
    const blow = order && forecast(board, order).blow;
    return blow ? { target, blow } : [];
  });
  return {
    piece,
    blows,
    stuck: whyStuck(board, piece),
    moves: destinations(board, piece),
    strikes: strikeCells(board, piece),
    spells: range ? cellsWithin(board.map, piece.at, range) : [],
  };
}

/** "force 200 · guard 100 · speed 2 · shoots 5 cells". @param {Board} board @param {Piece} piece */
export function figures(board, piece) {
  if (!isStanding(piece)) return "";
  const { speed, shot_range, spell_range, defence } = board.rulebook.troops[piece.kind];
  const fresh =
    board.rulebook.settings.damage === "flat" ? defence : strengthOf(board, piece, "defence");
  return joined([
    isRegiment(piece) && t("advice.force", { force: strengthOf(board, piece, "attack") }),
    isRegiment(piece) && t("advice.guard", { guard: whyStopped(piece, "guard") ? 0 : fresh }),
    t("advice.speed", { speed }),
    shot_range && t("advice.shot_range", { range: shot_range }),
    spell_range && t("advice.spell_range", { range: spell_range }),
  ]);
}

/** @param {Seated} context */
export function enemyPanel(context) {
  const found = scouted(context);
  if (!found) return undefined;
  const { board, ui } = context;
  const { piece, blows, stuck, moves, strikes, spells } = found;
  const key = (/** @type {string} */ look, /** @type {string} */ text) =>
    html`<li><span class="key key-${look}"></span>${text}</li>`;
  const rows = blows.map(({ target, blow }) => {
    const name = joined([nameOf(board.pieces, target.id), target.at]);
    return html`<li class="item">${emblemAnd(board, target, name, arithmetic(blow, "forecast"))}</li>`;
  });
  return html`<div class="item chosen">
      ${pieceSummary(board, board.pieces[piece.id], html`<b>${figures(board, board.pieces[piece.id])}</b>`)}
      ${iconButton("close", t("plan.deselect"), () => select(ui, null), { look: "bare" })}
    </div>
    <ul class="keys map-${piece.side}">
      ${moves.length ? key("moves", t("advice.key.moves")) : nothing}
      ${strikes.length ? key("strikes", t("advice.key.strikes")) : nothing}
      ${spells.length ? key("spells", t("advice.key.spells")) : nothing}
    </ul>
    ${stuck ? html`<p class="hint">${t(`reason.${stuck}`)}</p>` : nothing}
    ${isRegiment(piece) ? html`<p class="hint">${t(blows.length ? "advice.can_strike" : "advice.strikes_nobody")}</p>` : nothing}
    <ul class="list">${rows}</ul>`;
}
