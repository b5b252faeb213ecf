// The orders that are worth judging for a noble or a site.

import { areFriends, enemiesIn, isSheltered } from "./land.js";

/** @import { District, Land, Noble, Order } from "../types.js" */

/**
 * A `load` or a `take` stands for any amount: it is the least step that may be possible.
 * @param {Land} land @param {Noble} noble @returns {Order[]}
 */
export function ordersForNoble(land, { id, faction, at }) {
  if (!at) return [];
  const district = land.districts[at];
  const he = { noble: id, at };
  const defends = (/** @type {string} */ enemy) => areFriends(land, enemy, district.owner);
  // Sheltered defenders fight as one, under the owner's name.
  const sides = new Set(
    enemiesIn(land, faction, district).map((enemy) =>
      defends(enemy) && isSheltered(land, district) ? (district.owner ?? enemy) : enemy,
    ),
  );
  /** @type {Order[]} */
  const orders = [...sides].map((against) => ({ ...he, do: "attack", against }));
  // With no name, an attack is on all the defenders.
  if (sides.size === 0 || [...sides].filter(defends).length > 1) {
    orders.unshift({ ...he, do: "attack" });
  }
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
