// The wars that this device referees itself (S13). Their requests and sockets go to its engine.

import { note } from "./store.js";

/** @import { Holding, Tablet } from "./browser-types.js" */

/** What is posted to every tab when a war comes or goes. */
export const REFEREE_CHANGED = "referee";

/** @type {Holding[]} */
let known = [];
/** @type {() => Promise<Tablet>} */
let loadTablet;

/** The engine lies above sync, and players never load it. @param {typeof loadTablet} load */
export function provideTablet(load) {
  loadTablet = load;
}

/** As last read, for drawing. */
export const knownHoldings = () => known;

/** Read each time, since another tab may have changed them. */
export async function holdings() {
  known = (await note("holdings").catch(() => known)) ?? [];
  return known;
}

/** Undefined unless this device holds a war. */
export const tablet = async () => ((await holdings()).length ? loadTablet() : undefined);
