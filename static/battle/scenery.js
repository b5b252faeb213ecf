// Turns the screen's context into the scene that the board draws.

import { optionsOf } from "./commanding.js";
import { isSeated } from "./context.js";
import { freeCells, pieceToPlace } from "./deploying.js";
import { dragon } from "./flier.js";
import { standing } from "./hints.js";
import { pictureAddress } from "./pictures.js";
import { DEPLOYMENT, isRegiment, isStanding, labelOf, SIDES } from "./terms.js";

/** @import { Arrow, Counter, Mark, Scene } from "./board/scene.js" */
/** @import { Seated, Context } from "./context.js" */
/** @import { Board } from "./hints.js" */
/** @import { BattleMap, Cell } from "./types.js" */

/** A map with nothing on it. @param {BattleMap} map @returns {Scene} */
export const emptyScene = (map) => ({
  rows: map.rows,
  picture: map.picture && pictureAddress(map.picture),
  points: map.points,
  zones: SIDES.map((side) => ({ side, cells: map.zones[side] ?? [] })),
  smoke: [],
  counters: [],
  marks: [],
  arrows: [],
});

/** @param {Board} board @param {number} last */
const halfTurnsLeft = (board, last) => last - board.halfTurn + 1;

/** @param {Board} board @param {string | null} [selected] @returns {Counter[]} */
export const countersOf = (board, selected) =>
  standing(board).map((piece) => ({
    id: piece.id,
    side: piece.side,
    kind: piece.kind,
    label: labelOf(piece.id),
    at: piece.at,
    men: isRegiment(piece) ? piece.men : null,
    spells: Object.entries(piece.spells).map(([spell, last]) => ({
      spell,
      left: halfTurnsLeft(board, last),
    })),
    wading: piece.wading.some((turn) => turn >= board.halfTurn),
    hidden: piece.shown_at !== undefined,
    selected: piece.id === selected,
  }));

/** @param {Context} context @returns {Scene} */
export function sceneOf(context) {
  const { board, ui } = context;
  const empty = emptyScene(board.map);
  const deploying = isSeated(context) && context.halfTurn === DEPLOYMENT;
  const selected = deploying ? pieceToPlace(context)?.id : (ui.amendment?.piece ?? ui.selected);
  /** @type {Scene} */
  const scene = {
    ...empty,
    zones: (isSeated(context) ? context.halfTurn : board.halfTurn) <= DEPLOYMENT ? empty.zones : [],
    smoke: Object.entries(board.smoke).map(([cell, last]) => ({
      cell,
      left: halfTurnsLeft(board, last),
    })),
    counters: countersOf(board, selected),
    marks: isSeated(context) ? marksOf(context) : mastersMarks(context),
    arrows: arrowsOf(context),
  };
  return ((board.flier || ui.amendment?.flier) && dragon()?.overfly(scene, context)) || scene;
}

/** Where the enemy believes each hidden piece, and the cell being ruled on. @param {Context} context @returns {Mark[]} */
function mastersMarks({ board, ui: { amendment } }) {
  const cell = amendment?.piece ? amendment.to : amendment?.cell;
  /** @type {Mark[]} */
  const decoys = standing(board).flatMap(({ id, shown_at }) =>
    shown_at ? { cell: shown_at, kind: "futile", text: `${labelOf(id)}?` } : [],
  );
  // A commander's tag would cover that of the regiment he rides with.
  const marks = decoys.filter(
    (one, index) => decoys.findIndex(({ cell }) => cell === one.cell) === index,
  );
  return cell ? [...marks, { cell, kind: "hit" }] : marks;
}

/** What a blow would kill. @param {Cell} cell @param {number} dead @returns {Mark} */
export const blowMark = (cell, dead) =>
  dead ? { cell, kind: "hit", text: `−${dead}` } : { cell, kind: "futile", text: "0" };

/** @param {Seated} context @returns {Mark[]} */
function marksOf(context) {
  if (context.halfTurn < DEPLOYMENT) return [];
  /** @param {Cell} cell @returns {Mark} */
  const reachable = (cell) => ({ cell, kind: "reach" });
  if (context.halfTurn === DEPLOYMENT) return freeCells(context).map(reachable);
  const { moves = [], aims = [] } = optionsOf(context) ?? {};
  const targets = aims
    .filter(({ outcome }) => !outcome.reason)
    .map(({ cell, order, outcome: { blow } }) => {
      if (!blow) return { cell, kind: order.do === "cast" ? "spell" : "hit" };
      return blowMark(cell, blow.dead);
    });
  return [...moves.map(reachable), .../** @type {Mark[]} */ (targets)];
}

/** @param {Context} context @returns {Arrow[]} */
function arrowsOf(context) {
  return context.steps.flatMap(({ seat, order, before, outcome }, index) => {
    // An overridden order never runs, so it starts at its piece, not where the senior sends that.
    const { pieces } = outcome.reason === "overridden" ? context.board : before;
    const piece = pieces[order.piece];
    if (!piece?.at || order.do === "fly") return [];
    const target = [before, context.board]
      .map((one) => one.pieces[order.target ?? ""])
      .find(isStanding);
    const to = outcome.end ?? order.to ?? order.cell ?? target?.at;
    return {
      from: piece.at,
      to: to ?? piece.at,
      kind: order.do,
      side: piece.side,
      number: index + 1,
      hidden: order.hidden ?? false,
      faint: outcome.reason !== undefined || (isSeated(context) && seat !== context.seat),
    };
  });
}
