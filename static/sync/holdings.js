// The wars that this device referees itself (S13). Their requests and sockets go to its engine.

import { read } from "./database.js";
import { isSite } from "./site.js";
import { credentialFor, note } from "./store.js";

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

/** With no server, that is every war that the device has. @returns {Promise<Holding[]>} */
const siteHoldings = () => read(["copies"], (tx) => tx.objectStore("copies").getAll());

/** Read each time, since another tab may have changed them. */
export async function holdings() {
  known = (await (isSite() ? siteHoldings() : note("holdings")).catch(() => known)) ?? [];
  return known;
}

/** Undefined unless this device holds a war, or is a site's master. */
export async function tablet() {
  const referees = (await holdings()).length || (isSite() && (await credentialFor("", "master")));
  return referees ? loadTablet() : undefined;
}
