// How each kind of entry is stored and merged: maps, house rules and realms.

import { cellAt } from "../battle/cells.js";
import { SIDES } from "../battle/terms.js";
import { mend } from "../realm/mending.js";
import { MAX_NAME } from "../ui/fields.js";
import { merge, mergeWhole } from "./merge.js";

/** @import { BattleMap } from "../battle/types.js" */
/** @import { Settle } from "./merge.js" */
/** @import { Content, MapContent, Shelf } from "./types.js" */

/**
 * @typedef {object} Kind
 * @property {string} route Of its editor.
 * @property {(entry: any) => Content} contentOf The part of a server's entry that is edited.
 * @property {(base: any, mine: any, theirs: any, settle: Settle) => Content} merge
 * @property {(content: any) => string} nameOf
 * @property {(content: any, name: string) => Content} renamed
 */

/** @type {Pick<Kind, "nameOf" | "renamed">} */
const NAMED = { nameOf: ({ name }) => name, renamed: (content, name) => ({ ...content, name }) };

/** @type {Record<Shelf, Kind>} */
export const SHELVES = {
  maps: {
    ...NAMED,
    route: "#/maps",
    contentOf: ({ name, map }) => ({ name, map: withBothZones(map) }),
    merge: mergeMaps,
  },
  rules: {
    ...NAMED,
    route: "#/house-rules",
    // The server adds the terrain's table, which nobody edits.
    contentOf: ({ name, rulebook: { settings, troops } }) => ({
      name,
      rulebook: { settings, troops },
    }),
    merge,
  },
  realms: {
    route: "#/realm-editor",
    contentOf: ({ charter, fronts, rules }) => ({ charter, fronts, rules }),
    merge(base, mine, theirs, settle) {
      const sheet = structuredClone(merge(base, mine, theirs, settle));
      mend(sheet.charter);
      return sheet;
    },
    nameOf: ({ charter }) => charter.name,
    renamed: (sheet, name) => ({ ...sheet, charter: { ...sheet.charter, name } }),
  },
};

/** A saved or imported map may lack a zone. @param {BattleMap} map @returns {BattleMap} */
export const withBothZones = (map) => ({
  ...map,
  zones: { initiator: map.zones?.initiator ?? [], defender: map.zones?.defender ?? [] },
});

/** @param {string} name @param {string[]} taken */
export const isTaken = (name, taken) =>
  taken.some((other) => other.trim().toLowerCase() === name.trim().toLowerCase());

/** Forms list entries by name, so a repeated name gets a number. @param {string} wanted @param {string[]} taken */
export function unusedName(wanted, taken) {
  let name = wanted;
  for (let number = 2; isTaken(name, taken); number++) {
    const ending = ` ${number}`;
    name = [...wanted.trim()].slice(0, MAX_NAME - ending.length).join("") + ending;
  }
  return name;
}

/** @param {MapContent} base @param {MapContent} mine @param {MapContent} theirs @param {Settle} settle @returns {MapContent} */
function mergeMaps(base, mine, theirs, settle) {
  const all = [base, mine, theirs];
  const words = all.map(({ name, map }) => ({ name, picture: map.picture }));
  const { name, picture } = merge(words[0], words[1], words[2], settle);
  const grids = all.map(({ map: { rows, points, zones } }) => ({ rows, points, zones }));
  const sizes = new Set(grids.map(({ rows }) => `${rows.length} ${rows[0].length}`));
  // After a change of size, a cell's name may stand for other ground.
  const grid = mergeWhole(grids[0], grids[1], grids[2], (my, their) =>
    sizes.size > 1 ? settle(my, their) : mergeCells(grids[0], my, their, settle),
  );
  return { name, map: { ...grid, picture } };
}

/** @param {BattleMap} base @param {BattleMap} mine @param {BattleMap} theirs @param {Settle} settle @returns {BattleMap} */
function mergeCells(base, mine, theirs, settle) {
  const { terrain, points, sides } = merge(byCell(base), byCell(mine), byCell(theirs), settle);
  const zone = (/** @type {string} */ side) =>
    Object.keys(sides).filter((cell) => sides[cell] === side);
  return {
    rows: base.rows.map((line, row) =>
      [...line].map((_, col) => terrain[cellAt(row, col)]).join(""),
    ),
    points,
    zones: { initiator: zone("initiator"), defender: zone("defender") },
  };
}

/** @param {BattleMap} map */
const byCell = ({ rows, points, zones }) => ({
  terrain: Object.fromEntries(
    rows.flatMap((line, row) => [...line].map((letter, col) => [cellAt(row, col), letter])),
  ),
  points,
  sides: Object.fromEntries(SIDES.flatMap((side) => zones[side].map((cell) => [cell, side]))),
});
