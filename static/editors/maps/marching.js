// Whether a side can get a regiment to a cell in time, if no enemy is in its way.

import { locate } from "../../battle/cells.js";
import { destinations, isBarred } from "../../battle/hints.js";
import { REGIMENT_KINDS } from "../../battle/original.js";
import { TERRAIN, terrainAt } from "../../battle/terms.js";

/** @import { Tables } from "../../battle/original.js" */
/** @import { Standing } from "../../battle/browser-types.js" */
/** @import { BattleMap, Cell, Ground, Kind, Settings, Side } from "../../battle/types.js" */

/**
 * The ground that slows a march, which no house rule changes. There is no battle yet to send its
 * table, so tests/static/editors/test_map_editor.py holds this to the server's.
 * @type {Record<string, Partial<Ground>>}
 */
const SLOW = { sand: { max_steps: 2 }, water: { waded: true }, ford: { waded: true } };
const OPEN = { waded: false, blocks_shots: false, shelters: false, high: false };
const ground = Object.fromEntries(
  Object.values(TERRAIN).map((name) => [name, { ...OPEN, ...SLOW[name] }]),
);

/**
 * B30: the last round in which a side can take the points and still hold them long enough. Enemy
 * half-turns are counted, and the defender's first comes only in the next round.
 * @param {Settings} settings @param {Side} side
 */
export const lastRoundToArrive = ({ rounds, hold_rounds }, side) =>
  rounds - hold_rounds + (side === "initiator" ? 1 : 0);

/** Leaves out each kind that another can follow everywhere and as fast. @param {Tables} rules */
function bestMarchers({ troops }) {
  const kinds = REGIMENT_KINDS.slice().sort(
    (a, b) =>
      troops[b].speed - troops[a].speed || troops[a].barred.length - troops[b].barred.length,
  );
  /** @param {Kind} kind @param {string} faster */
  const trails = (kind, faster) =>
    troops[faster].barred.every((name) => troops[kind].barred.includes(name));
  return kinds.filter((kind, index) => !kinds.slice(0, index).some((one) => trails(kind, one)));
}

/** Every kind's marches over one map. Its searches yield often, so that a caller can pause them. */
export class Marches {
  /** @param {BattleMap} map @param {Tables} rules */
  constructor(map, { settings, troops }) {
    const rulebook = { settings, troops, ground };
    this.board = { map, rulebook, halfTurn: 1, pieces: {}, smoke: {} };
    /** The moves of a kind from a cell, once worked out. @type {Map<string, Cell[]>} */
    this.moves = new Map();
  }

  /** @param {Side} side @param {Cell} goal @param {number} lastRound @returns {Generator<void, boolean>} */
  *arrives(side, goal, lastRound) {
    for (const kind of bestMarchers(this.board.rulebook)) {
      if (yield* this.search(kind, this.board.map.zones[side], goal, lastRound)) return true;
    }
    return false;
  }

  /**
   * A*, counted in rounds.
   * @param {Kind} kind @param {Cell[]} zone @param {Cell} goal @param {number} lastRound
   * @returns {Generator<void, boolean>}
   */
  *search(kind, zone, goal, lastRound) {
    const { map, rulebook } = this.board;
    const barred = (/** @type {Cell} */ cell) => isBarred(this.board, regiment(kind, cell), cell);
    if (barred(goal)) return false;
    const end = locate(goal);
    /** The rounds spent before a regiment can march on from each cell. @type {Map<Cell, number>} */
    const spent = new Map();
    /** The cells to march on from, with the earliest arrival by way of each. @type {Map<Cell, number>} */
    const open = new Map();
    /** @param {Cell} cell @param {number} rounds */
    const offer = (cell, rounds) => {
      if (rounds >= (spent.get(cell) ?? Infinity)) return;
      spent.set(cell, rounds);
      const { row, col } = locate(cell);
      const steps = Math.max(Math.abs(row - end.row), Math.abs(col - end.col));
      const earliest = rounds + (steps && steps / rulebook.troops[kind].speed);
      if (earliest <= lastRound) open.set(cell, earliest);
    };
    for (const cell of zone) if (!barred(cell)) offer(cell, 0);
    while (open.size > 0 && !open.has(goal)) {
      const [from] = [...open].reduce((best, one) => (one[1] < best[1] ? one : best));
      open.delete(from);
      for (const to of this.movesFrom(kind, from)) {
        const wades = to !== goal && ground[terrainAt(map, to)].waded;
        offer(to, (spent.get(from) ?? 0) + (wades ? 2 : 1));
      }
      yield;
    }
    return open.has(goal);
  }

  /** @param {Kind} kind @param {Cell} cell */
  movesFrom(kind, cell) {
    const key = `${kind} ${cell}`;
    const moves = this.moves.get(key) ?? destinations(this.board, regiment(kind, cell));
    this.moves.set(key, moves);
    return moves;
  }
}

/** @param {Kind} kind @param {Cell} at @returns {Standing} */
const regiment = (kind, at) => ({
  id: "I1",
  side: "initiator",
  kind,
  at,
  men: 1,
  spells: {},
  wading: [],
  defending: true,
});
