// The shape of a practice pack, which server/library_files/pack.py reads.

/** @import { Tables } from "../battle/original.js" */
/** @import { BattleMap } from "../battle/types.js" */

/** @typedef {{name: string, map: BattleMap}} NamedMap */
/** @typedef {{rules: {name: string, rulebook: Tables}, maps: NamedMap[]}} Pack As it is read. */

export const PACK_ROUTE = "#/practice";
export const MOST_MAPS = 20;
export const MAX_BYTES = 512 * 1024;

/** It takes nothing but what it names, and no picture. @param {Tables & {name: string}} set @param {NamedMap[]} maps */
export const packOf = ({ name, settings, troops }, maps) => ({
  format: "macromap-practice",
  version: 1,
  rules: { name, settings, troops },
  maps: maps.map(({ name, map: { rows, points, zones } }) => ({
    name,
    map: { rows, points, zones },
  })),
});
