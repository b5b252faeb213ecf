// What the server would make of an order, before any die is rolled.

import { built, repaired } from "./building.js";
import { ambush, attack, hasLocked, sortie } from "./clashes.js";
import { Failure, need } from "./failure.js";
import { areFriends, isHome, isLocked, isSheltered, isStronghold } from "./land.js";

/** @import { Clash, District, Effect, Land, Noble, NobleOrder, Order } from "../types.js" */

/** @typedef {{amount: number, purse?: string}} Cost With no purse, the treasury pays. */
/** @typedef {{effects: Effect[], cost?: Cost, clash?: Clash}} Course */
/** @typedef {Course & {why?: string}} Verdict One that fails only for money still has its cost and its clash. */

/**
 * @param {Land} land In the faction's impulse. @param {string} faction @param {Order} order
 * @param {string[]} [ambushes] The districts that have the standing order.
 * @returns {Verdict}
 */
export function judge(land, faction, order, ambushes = []) {
  try {
    return paidFor(land, faction, courseOf(land, faction, order, ambushes));
  } catch (error) {
    if (error instanceof Failure) return { effects: [], why: error.why };
    throw error;
  }
}

/** R1. @param {Land} land */
export const leftToSpend = ({ impulse }) => (impulse ? impulse.limit - impulse.spent : 0);

/** @param {Land} land @param {string} faction @param {Cost} cost */
export const meansFor = (land, faction, { purse }) =>
  purse ? land.purses[purse] : land.treasuries[faction];

/** @param {Land} land @param {string} faction @param {Course} course @returns {Verdict} */
function paidFor(land, faction, course) {
  const { cost, effects } = course;
  if (!cost) return course;
  const failed = { ...course, effects: [] };
  if (cost.amount > meansFor(land, faction, cost)) return { ...failed, why: "cannot_pay" };
  if (cost.amount > leftToSpend(land)) return { ...failed, why: "over_limit" };
  return { ...course, effects: [{ type: "paid", faction, ...cost }, ...effects] };
}

/** R3: the treasury pays only if he is at home in all of the districts. @param {Land} land @param {Noble} noble @param {number} amount @param {District[]} districts @returns {Cost} */
const costTo = (land, { id, faction }, amount, ...districts) =>
  districts.every((district) => isHome(land, faction, district))
    ? { amount }
    : { amount, purse: id };

/** @param {Land} land @param {string} faction @param {Order} order @param {string[]} ambushes @returns {Course} */
function courseOf(land, faction, order, ambushes) {
  if (order.do === "end") return { effects: [] };
  if ("district" in order) {
    const district = land.districts[order.district];
    need(district?.owner === faction, "not_yours");
    if (order.do === "recruit") return recruit(land, district);
    return fight(land, sortie(land, district), { amount: land.settings.fight_cost });
  }
  const noble = land.nobles[order.noble];
  need(noble?.faction === faction, "not_yours");
  need(noble.at, "captured");
  need(!order.at || order.at === noble.at, "not_there");
  need(!isLocked(land, noble.at, { nobles: { [noble.id]: 0 } }), "locked");
  return command(land, noble, land.districts[noble.at], order, ambushes);
}

/** @param {Land} land @param {Noble} noble @param {District} district @param {NobleOrder} order @param {string[]} ambushes @returns {Course} */
function command(land, noble, district, order, ambushes) {
  const { fight_cost, city_cost, fortress_cost, repair_cost } = land.settings;
  const here = (/** @type {number} */ amount) => costTo(land, noble, amount, district);
  switch (order.do) {
    case "march":
      return march(land, noble, district, order.to, ambushes);
    case "attack": {
      const clash = attack(land, noble.faction, district, order.against);
      const cost = clash.fight === "sortie" ? { amount: fight_cost } : here(fight_cost);
      return fight(land, clash, cost);
    }
    case "siege":
      return siege(land, noble, district);
    case "load":
      return load(land, noble, district, order.amount);
    case "take":
      return take(land, noble, district, order.units);
    case "build": {
      const cost = here(order.what === "city" ? city_cost : fortress_cost);
      return { effects: [built(land, noble, district, order)], cost };
    }
    case "repair":
      return { effects: [repaired(land, noble, district)], cost: here(repair_cost) };
  }
}

/** R13. @param {Land} land @param {Clash} clash @param {Cost} cost @returns {Course} */
function fight(land, clash, cost) {
  need(!hasLocked(land, clash), "locked");
  return { effects: [], cost, clash };
}

/** R2. @param {Land} land @param {District} district @returns {Course} */
function recruit(land, district) {
  const { id, garrison } = district;
  need(isStronghold(district), "no_stronghold");
  need(!district.besieged_by, "besieged");
  need(!land.impulse?.recruited.includes(id), "recruited");
  need(!isLocked(land, id, { garrison }), "locked");
  const cost = { amount: land.settings.recruit_cost };
  return { effects: [{ type: "recruited", district: id }], cost };
}

/** R3. @param {Land} land @param {Noble} noble @param {District} district @param {number} amount @returns {Course} */
function load(land, { id, faction }, district, amount) {
  need(isHome(land, faction, district), "abroad");
  need(-land.purses[id] <= amount && amount <= land.treasuries[faction], "cannot_pay");
  return { effects: [{ type: "loaded", faction, noble: id, amount }] };
}

/** R3. @param {Land} land @param {Noble} noble @param {District} district @param {number} units @returns {Course} */
function take(land, noble, { id, owner, garrison }, units) {
  need(owner === noble.faction, "not_yours");
  need(!isLocked(land, id, { garrison }), "locked");
  need(-noble.units <= units && units <= garrison, "too_few_units");
  return { effects: [{ type: "took", noble: noble.id, district: id, units }] };
}

/** R4. @param {Land} land @param {Noble} noble @param {District} start @param {string} to @param {string[]} ambushes @returns {Course} */
function march(land, noble, start, to, ambushes) {
  need(start.borders.includes(to), "no_border");
  need(!(start.besieged_by && areFriends(land, noble.faction, start.owner)), "besieged");
  const goal = land.districts[to];
  return {
    effects: [{ type: "marched", noble: noble.id, start: start.id, to }],
    cost: costTo(land, noble, land.settings.march_cost, start, goal),
    clash: ambushes.includes(to) ? ambush(land, noble, goal) : undefined,
  };
}

/** R11. @param {Land} land @param {Noble} noble @param {District} district @returns {Course} */
function siege(land, { faction, units }, district) {
  need(isStronghold(district), "no_stronghold");
  need(!areFriends(land, faction, district.owner), "no_enemy");
  need(units, "no_units");
  need(isSheltered(land, district), "not_sheltered");
  need(!district.besieged_by, "already_besieged");
  return { effects: [{ type: "siege_laid", district: district.id, faction }] };
}
