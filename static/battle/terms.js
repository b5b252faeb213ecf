// The battle's constants and its numbering of half-turns, as on the server.

/** @import { Standing } from "./browser-types.js" */
/** @import { BattleMap, Cell, Piece, Side, Spell, Terrain, View } from "./types.js" */

import { locate } from "./cells.js";

/** @type {Side[]} */
export const SIDES = ["initiator", "defender"];
/** @type {Spell[]} */
export const SPELLS = ["smoke", "silence", "blindness", "protection", "root"];
/** The id by which the dragon is ordered. It is not among the pieces. */
export const FLIER = "flier";
export const REGIMENTS = 5;
export const MOST_KINDS = 4;

/** @type {Record<string, Terrain>} */
export const TERRAIN = {
  ".": "plain",
  H: "house",
  S: "swamp",
  ":": "sand",
  "~": "water",
  "=": "ford",
  "^": "mountain",
  P: "pass",
  T: "copse",
};

// Half-turns are counted from 1. The two stages before round 1 carry on the count backwards.
export const MUSTER = -1;
export const DEPLOYMENT = 0;

export const roundOf = (/** @type {number} */ halfTurn) => Math.ceil(halfTurn / 2);

/** @param {number} halfTurn @returns {Side} */
export const sideOf = (halfTurn) => (halfTurn % 2 ? "initiator" : "defender");

/** @param {Side} [side] @returns {Side} */
export const enemyOf = (side) => (side === "initiator" ? "defender" : "initiator");

/** @param {number} round @param {Side} side */
export const halfTurnOf = (round, side) => 2 * round - (side === "initiator" ? 1 : 0);

/** @param {View} view @param {string} seat */
export const sideOfSeat = (view, seat) =>
  SIDES.find((side) => view.setup.seats[side].includes(seat));

/** Undefined off the map. @param {BattleMap} map @param {Cell} cell */
export function terrainAt(map, cell) {
  const { row, col } = locate(cell);
  return TERRAIN[map.rows[row]?.[col]];
}

export const isRegiment = (/** @type {Piece} */ piece) => piece.kind !== "commander";

/** @param {Piece | undefined} piece @returns {piece is Standing} */
export const isStanding = (piece) => piece?.at !== undefined;

/** A regiment's slot or a commander's letter: "I3" is the initiator's third regiment. */
export const labelOf = (/** @type {string} */ id) => id.slice(1);

/** @param {Side} side @param {string | number} label */
export const pieceId = (side, label) => `${side[0].toUpperCase()}${label}`;
