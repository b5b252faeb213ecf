// A real game's map and rules, from its last known view, for a practice battle on this device.
// server/practice/founding.py chooses the same from the game itself.

import { sideOfSeat } from "../battle/terms.js";
import { placeOf, snapshot } from "../sync/store.js";
import { battlesOf, partyOf } from "../war/words.js";

/** @import { Side, View } from "../battle/types.js" */
/** @import { View as WarView } from "../war/types.js" */

/** @param {string} game @param {string} role @returns {Promise<{terms?: object, side?: Side}>} */
export async function termsOf(game, role) {
  /** @type {View | WarView | undefined} */
  const view = (await snapshot(placeOf(game, role)))?.view;
  if (!view) return {};
  const { rulebook } = view.setup;
  if (!("battles" in view))
    return { terms: { map: view.setup.map, rulebook }, side: sideOfSeat(view, role) };
  const { fronts } = view.setup;
  const coming = battlesOf(view).find(({ stage }) => stage === "declared");
  const all = Object.values(fronts);
  const { map } = coming ? fronts[coming.front] : all[Math.floor(Math.random() * all.length)];
  const party = partyOf(view, role);
  const defends = coming && party && party !== coming.initiator;
  return { terms: { map, rulebook }, side: defends ? "defender" : "initiator" };
}
