// Who would fight whom, and with how many dice (R9–R14).

import { need } from "./failure.js";
import {
  ambushersOf,
  areFriends,
  defendersOf,
  enemiesIn,
  forceOf,
  isLocked,
  isSheltered,
  sideOf,
  unitsOf,
} from "./land.js";

/** @import { Clash, District, Fight, Fighter, Force, Land, Noble } from "../types.js" */

/** @param {Force} force @returns {Fighter} */
const inFull = (force) => ({ force, divisor: 1 });

/** R12. @param {District} district @param {Force} force @returns {Fighter} */
const underWalls = ({ site }, force) => ({ force, divisor: site === "city" ? 2 : 3 });

/** @param {District} district @param {Fight} fight @param {Fighter} starter @param {Fighter} other @returns {Clash} */
const clash = ({ id }, fight, starter, other) => ({ district: id, fight, starter, other });

/** @param {Land} land @param {Clash} clash */
export const hasLocked = (land, { district, starter, other }) =>
  [starter, other].some(({ force }) => isLocked(land, district, force));

/** @param {Land} land @param {string} faction @param {District} district @param {string} [against] */
export function attack(land, faction, district, against) {
  const own = forceOf(land, faction, district);
  need(unitsOf(own), "no_units");
  const enemy = against ?? obviousEnemy(land, faction, district);
  need(land.turn_order.includes(enemy) && !areFriends(land, faction, enemy), "no_enemy");
  let target = sideOf(land, enemy, district);
  need(unitsOf(target), "no_enemy");
  if (areFriends(land, enemy, district.owner) && isSheltered(land, district)) {
    const isFresh = land.impulse?.sieges.includes(district.id);
    need(district.besieged_by === faction && !isFresh, "needs_siege");
    return clash(district, "assault", underWalls(district, own), inFull(target));
  }
  if (against) {
    target = forceOf(land, against, district);
    need(unitsOf(target), "no_enemy");
  }
  if (areFriends(land, faction, district.owner) && district.besieged_by === enemy) {
    return clash(district, "sortie", inFull(own), underWalls(district, target));
  }
  return clash(district, "field", inFull(own), inFull(target));
}

/** @param {Land} land @param {District} district */
export function sortie(land, district) {
  need(district.besieged_by, "not_besieged");
  const besieger = underWalls(district, forceOf(land, district.besieged_by, district));
  return clash(district, "sortie", inFull(defendersOf(land, district)), besieger);
}

/** R14: what a fortress with the standing order does as he enters. @param {Land} land @param {Noble} intruder @param {District} district */
export function ambush(land, { id, faction, units }, district) {
  if (district.site !== "fortress" || district.besieged_by) return undefined;
  const party = ambushersOf(land, district);
  if (areFriends(land, faction, district.owner) || !units || !unitsOf(party)) return undefined;
  const army = underWalls(district, { faction, garrison: 0, nobles: { [id]: units } });
  const sprung = clash(district, "ambush", inFull(party), army);
  return hasLocked(land, sprung) ? undefined : sprung;
}

/** @param {Land} land @param {string} faction @param {District} district */
function obviousEnemy(land, faction, district) {
  const { owner } = district;
  if (owner && !areFriends(land, faction, owner) && unitsOf(defendersOf(land, district))) {
    return owner;
  }
  const enemies = enemiesIn(land, faction, district);
  need(enemies.length, "no_enemy");
  need(enemies.length === 1, "which_enemy");
  return enemies[0];
}
