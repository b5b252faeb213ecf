// How the land changes: by an order's effects, by itself (R11, R15, R16) and by a new impulse (R1, R2).

import {
  areFriends,
  categoryOf,
  defendersOf,
  factionsIn,
  forceOf,
  isSheltered,
  isStronghold,
  peopleOf,
  unitsOf,
} from "./land.js";

/** @import { District, Effect, Impulse, Land } from "../types.js" */

/** @param {Land} land @param {Effect[]} effects Those that a hint can foresee. */
export function after(land, effects) {
  if (effects.length === 0) return land;
  const copy = structuredClone(land);
  for (const effect of effects) apply(copy, effect);
  return copy;
}

/** @param {Land} land @param {Effect} effect */
function apply(land, effect) {
  const { districts, nobles, treasuries, purses } = land;
  const impulse = /** @type {Impulse} */ (land.impulse);
  switch (effect.type) {
    case "began":
      land.impulse = effect.impulse;
      treasuries[effect.impulse.faction] += effect.income;
      break;
    case "paid":
      if (effect.purse) purses[effect.purse] -= effect.amount;
      else treasuries[effect.faction] -= effect.amount;
      impulse.spent += effect.amount;
      break;
    case "loaded":
      treasuries[effect.faction] -= effect.amount;
      purses[effect.noble] += effect.amount;
      break;
    case "took":
      districts[effect.district].garrison -= effect.units;
      nobles[effect.noble].units += effect.units;
      break;
    case "recruited":
      districts[effect.district].garrison += 1;
      impulse.recruited.push(effect.district);
      break;
    case "marched":
      nobles[effect.noble].at = effect.to;
      break;
    case "changed": {
      const { district, site, owner, category } = effect;
      Object.assign(districts[district], { site, owner, category, besieged_by: undefined });
      break;
    }
    case "siege_laid":
      districts[effect.district].besieged_by = effect.faction;
      impulse.sieges.push(effect.district);
      break;
    case "siege_ended":
      districts[effect.district].besieged_by = undefined;
      break;
    case "lost":
      districts[effect.district].garrison -= effect.force.garrison;
      for (const [id, units] of Object.entries(effect.force.nobles)) nobles[id].units -= units;
  }
}

/** Who takes a stronghold that has no defender. @param {Land} land @param {District} district @param {string[]} firstClaims */
export function takerOf(land, district, firstClaims) {
  if (!isStronghold(district) || unitsOf(defendersOf(land, district))) return undefined;
  const present = factionsIn(land, district);
  const claims = [...firstClaims, district.besieged_by ?? "", ...present];
  return claims.find((faction) => present.includes(faction));
}

/** Empty strongholds fall, and sieges end. @param {Land} land @param {string[]} firstClaims */
export const settled = (land, ...firstClaims) =>
  after(
    land,
    Object.values(land.districts).flatMap((district) => settling(land, district, firstClaims)),
  );

/** @param {Land} land @param {District} district @param {string[]} firstClaims @returns {Effect[]} */
function settling(land, district, firstClaims) {
  const { id, besieged_by: besieger } = district;
  const owner = takerOf(land, district, firstClaims);
  if (owner) {
    const isDamaged = district.site === "fortress" && peopleOf(land, owner).damages_fortresses;
    const site = isDamaged ? "damaged_fortress" : district.site;
    const category = categoryOf(land, owner);
    return [{ type: "changed", how: "fell", district: id, site, owner, category }];
  }
  if (!besieger) return [];
  const isThere = unitsOf(forceOf(land, besieger, district)) > 0;
  const isEnemy = !areFriends(land, besieger, district.owner);
  const holds = isThere && isEnemy && isSheltered(land, district);
  return holds ? [] : [{ type: "siege_ended", district: id, faction: besieger }];
}

/** The land as a faction's impulse begins. @param {Land} before @param {number} round @param {string} faction */
export function begun(before, round, faction) {
  const land = settled(before);
  const own = Object.values(land.districts).filter(({ owner }) => owner === faction);
  const limit = own.filter(({ site }) => site === "city").length + land.settings.spend_limit_base;
  const income = own.filter((district) => isStronghold(district) && !district.besieged_by).length;
  const impulse = { round, faction, limit, spent: 0, recruited: [], sieges: [], fights: [] };
  return after(land, [{ type: "began", impulse, income }]);
}
