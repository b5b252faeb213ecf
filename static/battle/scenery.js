// Turns the table into the scene that the board draws.

import { optionsOf } from "./commanding.js";
import { freeCells, pieceToPlace } from "./deploying.js";
import { isSeated } from "./desk.js";
import { dragon } from "./flier.js";
import { standing } from "./hints.js";
import { pictureAddress } from "./pictures.js";
import { viewOf } from "./plans.js";
import { DEPLOYMENT, isRegiment, labelOf, SIDES, sideOf } from "./terms.js";

/** @import { Arrow, Flash, Mark, Scene } from "./board/scene.js" */
/** @import { Seated, Table } from "./desk.js" */
/** @import { BattleMap, Cell, Line, Report, View } from "./types.js" */

/** A map with nothing on it. @param {BattleMap} map @returns {Scene} */
export const emptyScene = (map) => ({
  rows: map.rows,
  picture: map.picture && pictureAddress(map.picture),
  points: map.points,
  zones: SIDES.map((side) => ({ side, cells: map.zones[side] })),
  smoke: [],
  counters: [],
  marks: [],
  arrows: [],
  flashes: [],
});

/** @param {Table} table @returns {Scene} */
export function sceneOf(table) {
  const { board, desk } = table;
  const empty = emptyScene(board.map);
  const left = (/** @type {number} */ last) => last - board.halfTurn + 1;
  const deploying = isSeated(table) && table.halfTurn === DEPLOYMENT;
  const selected = deploying ? pieceToPlace(table)?.id : (desk.amendment?.piece ?? desk.selected);
  /** @type {Scene} */
  const scene = {
    ...empty,
    zones: (isSeated(table) ? table.halfTurn : board.halfTurn) <= DEPLOYMENT ? empty.zones : [],
    smoke: Object.entries(board.smoke).map(([cell, last]) => ({ cell, left: left(last) })),
    counters: standing(board).map((piece) => ({
      id: piece.id,
      side: piece.side,
      kind: piece.kind,
      label: labelOf(piece.id),
      at: piece.at,
      men: isRegiment(piece) ? piece.men : null,
      spells: Object.entries(piece.spells).map(([spell, last]) => ({ spell, left: left(last) })),
      wading: piece.wading.some((turn) => turn >= board.halfTurn),
      hidden: piece.shown_at !== undefined,
      selected: piece.id === selected,
    })),
    marks: isSeated(table) ? marksOf(table) : mastersMarks(table),
    arrows: arrowsOf(table),
    flashes: flashesOf(viewOf(table.game)),
  };
  return ((board.flier || desk.amendment?.flier) && dragon()?.overfly(scene, table)) || scene;
}

/** Where the enemy believes each hidden piece, and the cell being ruled on. @param {Table} table @returns {Mark[]} */
function mastersMarks({ board, desk: { amendment } }) {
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

/** @param {Seated} table @returns {Mark[]} */
function marksOf(table) {
  if (table.halfTurn < DEPLOYMENT) return [];
  /** @param {Cell} cell @returns {Mark} */
  const reachable = (cell) => ({ cell, kind: "reach" });
  if (table.halfTurn === DEPLOYMENT) return freeCells(table).map(reachable);
  const { moves = [], aims = [] } = optionsOf(table) ?? {};
  const targets = aims
    .filter(({ outcome }) => !outcome.reason)
    .map(({ cell, order, outcome: { blow } }) => {
      if (!blow) return { cell, kind: order.do === "cast" ? "spell" : "hit" };
      return blow.dead
        ? { cell, kind: "hit", text: `−${blow.dead}` }
        : { cell, kind: "futile", text: "0" };
    });
  return [...moves.map(reachable), .../** @type {Mark[]} */ (targets)];
}

/** @param {Table} table @returns {Arrow[]} */
function arrowsOf(table) {
  return table.steps.flatMap(({ seat, order, before, outcome }, index) => {
    const piece = before.pieces[order.piece];
    if (!piece?.at || order.do === "fly") return [];
    const to = outcome.end ?? order.to ?? order.cell ?? before.pieces[order.target ?? ""]?.at;
    return {
      from: piece.at,
      to: to ?? piece.at,
      kind: order.do,
      side: piece.side,
      number: index + 1,
      hidden: order.hidden ?? false,
      faint: outcome.reason !== undefined || (isSeated(table) && seat !== table.seat),
    };
  });
}

/** The half-turn that closed last. @param {View} view @returns {Flash[]} */
function flashesOf(view) {
  const { turn, takebacks } = view.moment;
  const last = Object.values(view.log).at(-1);
  if (last?.type !== "report") return [];
  return last.lines
    .flatMap((line) => flashesIn(view, last, line))
    .map((flash, index) => ({ ...flash, key: `${takebacks}/${turn}/${index}` }));
}

/** @param {View} view @param {Report} report @param {Line} line @returns {Omit<Flash, "key">[]} */
function flashesIn(view, report, line) {
  const side = sideOf(report.half_turn);
  const from = view.pieces[line.piece ?? ""]?.at ?? null;
  return line.sights.flatMap((sight) => {
    if (sight.type === "went") return { from: sight.start, to: sight.to, kind: "move", side };
    if (sight.type === "smoked") return { from, to: sight.cell, kind: "cast", side };
    if (sight.type === "reshaped" || sight.type === "flew") return [];
    const to = sight.type === "lost" ? sight.at : view.pieces[sight.piece]?.at;
    if (to && sight.type === "enchanted") return { from, to, kind: "cast", side };
    if (to && sight.type === "recounted")
      return { from, to, kind: "melee", side, text: `−${sight.was - sight.men}` };
    if (!to || sight.type !== "lost") return [];
    const text = sight.dead ? `−${sight.dead}` : "0";
    return { from, to, kind: line.do === "shoot" ? "shoot" : "melee", side, text };
  });
}
