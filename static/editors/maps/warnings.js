// What would spoil a battle on a map.

import { REGIMENTS, SIDES, terrainAt } from "../../battle/terms.js";
import { zoneAt } from "./edits.js";
import { lastRoundToArrive, Marches } from "./marching.js";

/** @import { BattleMap, Cell, Side } from "../../battle/types.js" */
/** @import { Tables } from "../../battle/original.js" */

/**
 * @typedef {object} Warning
 * @property {string} about
 * @property {Cell} [cell] Where to look.
 * @property {Side} [side]
 * @property {string} [kind]
 * @property {number} [count]
 */

/**
 * A large maze takes seconds, so it yields often.
 * @param {BattleMap} map @param {Tables} rules @returns {Generator<void, Warning[]>}
 */
export function* findWarnings(map, rules) {
  const warnings = SIDES.flatMap((side) => ofZone(map, rules, side));
  if (map.points.length === 0) return [...warnings, { about: "no_points" }];
  if (map.points.length > REGIMENTS)
    return [...warnings, { about: "many_points", count: REGIMENTS }];
  for (const cell of map.points) {
    const side = zoneAt(map, cell);
    if (side) warnings.push({ about: "point_in_zone", cell, side });
    if (terrainAt(map, cell) === "house") warnings.push({ about: "point_in_house", cell });
  }
  const marches = new Marches(map, rules);
  for (const side of SIDES) {
    const round = lastRoundToArrive(rules.settings, side);
    if (round < 1) warnings.push({ about: "few_rounds", side });
    if (round < 1 || map.zones[side].length === 0) continue;
    for (const cell of map.points) {
      if (!(yield* marches.arrives(side, cell, round)))
        warnings.push({ about: "point_too_far", cell, side, count: round });
    }
  }
  return warnings;
}

/** As the server judges a zone: an army may be all of one kind. @param {BattleMap} map @param {Tables} rules @param {Side} side @returns {Warning[]} */
function ofZone(map, { troops }, side) {
  const zone = map.zones[side];
  if (zone.length < REGIMENTS)
    return [{ about: "zone_small", cell: zone[0], side, count: REGIMENTS }];
  for (const [kind, { barred }] of Object.entries(troops)) {
    const closed = zone.filter((cell) => barred.includes(terrainAt(map, cell)));
    const count = kind === "commander" ? 1 : REGIMENTS;
    if (zone.length - closed.length < count)
      return [{ about: "zone_barred", cell: closed[0], side, kind, count }];
  }
  return [];
}
