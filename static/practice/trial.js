// The master's practice battle, when he has not chosen a map for it.

import { keptLobby } from "../shared/master/wars.js";
import { offerPractice } from "./start.js";

/** @import { Credential } from "../sync/browser-types.js" */
/** @import { Wish } from "./start.js" */

/**
 * The map is drawn here, not by the server, so that playing again or changing sides keeps it.
 * @param {Credential} master @param {Wish} [rules]
 */
export async function tryBattle(master, rules = {}) {
  const fronts = Object.keys((await keptLobby())?.fronts ?? {});
  const front = fronts[Math.floor(Math.random() * fronts.length)];
  return offerPractice(master, { ...rules, front });
}
