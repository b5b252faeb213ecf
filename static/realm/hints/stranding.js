// R3: abroad a noble pays from his purse, and he can fill it only at home.

import { after, settled } from "./changes.js";
import { isHome } from "./land.js";

/** @import { Effect, Land, Order } from "../types.js" */

/** @typedef {{noble: string, left: number, needed: number}} Stranding */

/**
 * What the purse would hold and what the way home would cost, if the order leaves its noble short.
 * One who is short already is warned again only as he spends the price of his last march.
 * @param {Land} land @param {Order} order @param {Effect[]} effects Those of its verdict.
 * @returns {Stranding | undefined}
 */
export function strandingBy(land, order, effects) {
  if (!("noble" in order) || effects.length === 0) return undefined;
  const { noble } = order;
  const later = settled(after(land, effects), land.nobles[noble].faction);
  const [had, left, needed] = [land.purses[noble], later.purses[noble], fareHome(later, noble)];
  const { march_cost } = land.settings;
  const isNews = had >= fareHome(land, noble) || (had >= march_cost && left < march_cost);
  return left < needed && isNews ? { noble, left, needed } : undefined;
}

/** By the fewest marches. With no way home, the price of one. @param {Land} land @param {string} noble */
function fareHome(land, noble) {
  const { faction, at = "" } = land.nobles[noble];
  const reached = new Map([[at, 0]]);
  for (const [id, marches] of reached) {
    const district = land.districts[id];
    if (isHome(land, faction, district)) return marches * land.settings.march_cost;
    for (const next of district.borders) if (!reached.has(next)) reached.set(next, marches + 1);
  }
  return land.settings.march_cost;
}
