// Whether this device is being passed round. It is stored, so it holds in every tab and after a
// restart. main.js reads the note and listens on the channel, both by this name.

import { changeNote } from "../../sync/store.js";

/** @typedef {{role: string, name: string}} Seat */
/**
 * @typedef {object} Passed
 * @property {string} war
 * @property {string} game The one that the master had open.
 * @property {Seat[]} seats
 * @property {string} [last] The role that had the tablet last.
 * @property {Record<string, string>} [games] By role, the game that it went on to.
 */

const NAME = "passed";

/** Every tab chooses its screen again, this one too. @param {Passed | undefined} passed */
export async function setPassed(passed) {
  await changeNote(NAME, () => passed);
  const tabs = new BroadcastChannel(NAME);
  tabs.postMessage("");
  tabs.close();
}

/** So that the seat comes back to this game, and the curtain offers the next seat. @param {string} role @param {string} game */
export const noteTurn = (role, game) =>
  changeNote(
    NAME,
    (/** @type {Passed | undefined} */ passed) =>
      passed && { ...passed, last: role, games: { ...passed.games, [role]: game } },
  );
