// The exact odds of a fight (R9, R15).

import { after, takerOf } from "./changes.js";
import { firstOf, sideOf, unitsOf } from "./land.js";

/** @import { Clash, Effect, Fighter, Land } from "../types.js" */

/**
 * @typedef {object} Odds One side's. Each chance is between 0 and 1.
 * @property {string} faction
 * @property {number} units
 * @property {number} divisor
 * @property {number} dice
 * @property {number[]} losses The chance of each number of units lost, from none to the most possible.
 * @property {number} expected Units lost.
 * @property {number} wiped_out
 * @property {number} captured That its nobles there are.
 * @property {number} takes That the stronghold falls to it.
 */

const FACES = 6;

/** @param {Fighter} fighter */
export const diceOf = ({ force, divisor }) => Math.floor(unitsOf(force) / divisor);

/** The binomial distribution, with all beyond `most` counted as `most`. @param {number} dice @param {number} chance @param {number} most */
function hitsOf(dice, chance, most) {
  const hits = Array.from({ length: Math.min(dice, most) + 1 }, (_, count) => Number(count === 0));
  for (let die = 0; die < dice; die += 1) {
    for (let count = hits.length - 1; count > 0; count -= 1) {
      const rising = hits[count - 1] * chance;
      hits[count] += rising;
      hits[count - 1] -= rising;
    }
  }
  return hits;
}

/**
 * @param {Land} land Before the order. @param {{effects: Effect[], clash: Clash}} course
 * @returns {Odds[]} The starter's first.
 */
export function oddsOf(land, { effects, clash }) {
  const fighters = [clash.starter, clash.other];
  const chance = (FACES + 1 - land.settings.hit_on) / FACES;
  const odds = fighters.map((fighter, side) => {
    const units = unitsOf(fighter.force);
    const losses = hitsOf(diceOf(fighters[1 - side]), chance, units);
    return {
      faction: fighter.force.faction,
      units,
      divisor: fighter.divisor,
      dice: diceOf(fighter),
      losses,
      expected: losses.reduce((sum, share, lost) => sum + share * lost, 0),
      wiped_out: losses[units] ?? 0,
      captured: 0,
      takes: 0,
    };
  });
  // What follows depends only on which sides have anyone left.
  for (const wiped of [0b00, 0b01, 0b10, 0b11]) {
    const isWiped = odds.map((_, side) => Boolean(wiped & (1 << side)));
    const [one, other] = odds.map(({ wiped_out }, side) =>
      isWiped[side] ? wiped_out : 1 - wiped_out,
    );
    /** @type {Effect[]} */
    const losses = fighters.map(({ force }, side) => ({
      type: "lost",
      district: clash.district,
      force: firstOf(force, isWiped[side] ? odds[side].units : 0),
    }));
    addAftermath(odds, after(land, [...effects, ...losses]), clash.district, one * other);
  }
  return odds;
}

/** @param {Odds[]} odds @param {Land} land After the losses. @param {string} id @param {number} chance */
function addAftermath(odds, land, id, chance) {
  const district = land.districts[id];
  const factions = odds.map(({ faction }) => faction);
  const left = factions.map((faction) => sideOf(land, faction, district));
  const taker = takerOf(land, district, factions);
  for (const [side, own] of odds.entries()) {
    const isBeaten = !unitsOf(left[side]) && unitsOf(left[1 - side]);
    if (isBeaten && Object.keys(left[side].nobles).length) own.captured += chance;
    if (taker === own.faction) own.takes += chance;
  }
}
