// The orders that are worth judging for a noble or a site.

import { areFriends, enemiesIn } from "./land.js";

/** @import { District, Land, Noble, Order } from "../types.js" */

/**
 * A `load` or a `take` stands for any amount: it is the least step that may be possible.
 * @param {Land} land @param {Noble} noble @returns {Order[]}
 */
export function ordersForNoble(land, { id, faction, at }) {
  if (!at) return [];
  const district = land.districts[at];
  const he = { noble: id, at };
  // The defenders fight as one, under the owner's name.
  const sides = enemiesIn(land, faction, district).map((enemy) =>
    areFriends(land, enemy, district.owner) ? district.owner : enemy,
  );
  /** @type {Order[]} */
  const orders = [...new Set(sides)].map((against) => ({ ...he, do: "attack", against }));
  if (orders.length === 0) orders.push({ ...he, do: "attack" });
  orders.push(
    { ...he, do: "siege" },
    { ...he, do: "repair" },
    { ...he, do: "build", what: "fortress" },
    { ...he, do: "build", what: "city" },
  );
  if (land.factions[faction].empire) {
    orders.push({ ...he, do: "build", what: "city", category: "church" });
  }
  orders.push(
    { ...he, do: "take", units: district.garrison ? 1 : -1 },
    { ...he, do: "load", amount: land.treasuries[faction] ? 1 : -1 },
  );
  for (const to of district.borders) orders.push({ ...he, do: "march", to });
  return orders;
}

/** @param {District} district @returns {Order[]} */
export const ordersForSite = ({ id }) => [
  { do: "recruit", district: id },
  { do: "sortie", district: id },
];
