// The wars that this device referees itself (S13). Their requests and sockets go to its engine.

import { read } from "./database.js";
import { OWN_PRACTICE } from "./ids.js";
import { isSite } from "./site.js";
import { credentialFor, note } from "./store.js";

/** @import { Holding, Tablet } from "./browser-types.js" */

/** What is posted to every tab when a war comes or goes. */
export const REFEREE_CHANGED = "referee";

/** @type {Holding[]} */
let known = [];
/** @type {() => Promise<Tablet>} */
let loadTablet;
/** @type {() => Promise<Tablet>} */
let loadPractice;

/** The engine lies above sync, and players never load it. @param {typeof loadTablet} load */
export function provideTablet(load) {
  loadTablet = load;
}

/** The way to a practice battle that this device referees. @param {typeof loadPractice} load */
export function providePractice(load) {
  loadPractice = load;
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

/** Undefined unless this device holds a war, is a site's master, or plays this game itself. */
export async function tablet(game = "") {
  if (game.startsWith(OWN_PRACTICE)) return loadPractice();
  const referees = (await holdings()).length || (isSite() && (await credentialFor("", "master")));
  return referees ? loadTablet() : undefined;
}
