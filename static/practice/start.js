// Starts a practice battle against the computer, and keeps the way back from it.

import { request } from "../sync/api.js";
import {
  credentials,
  forgetGame,
  isPractice,
  keepCredential,
  keepNote,
  note,
} from "../sync/store.js";
import { routeOf, troubleOf } from "../ui/home.js";
import { explain } from "../ui/i18n.js";
import { go, toast } from "../ui/screen.js";

/** @import { Settings, Side } from "../battle/types.js" */
/** @import { Credential } from "../sync/types.js" */

/**
 * @typedef {object} Wish The map and the rules are the master's to choose; a player names his game.
 * @property {string} [front] A ready map or a saved one. With none, a ready one by chance.
 * @property {Partial<Settings>} [settings]
 * @property {object} [troops]
 * @property {string} [game] The real game whose map and rules to play by.
 * @property {Side} [side]
 */
/** @typedef {{owner: Credential, wish: Wish, back: string}} Errand Who asked, for what, and from where. */

let starting = false;

/** @returns {Promise<Errand | undefined>} That of this device's latest practice battle. */
export const keptErrand = () => note("practice");

/**
 * Opens the battle, or says why it cannot. It never throws.
 * @param {Credential} credential The master's or a player's.
 * @param {Wish} [wish]
 * @param {string} [back] The address that the battle leads back to.
 */
export async function startPractice(credential, wish = {}, back = location.hash) {
  if (starting) return;
  starting = true;
  try {
    const seat = await request("/api/practice", { token: credential.token, body: wish });
    for (const { game = "" } of await credentials()) if (isPractice(game)) await forgetGame(game);
    await keepCredential({ ...seat, code: "" });
    await keepNote("practice", { owner: credential, wish, back });
    go(routeOf(seat), { replace: location.hash !== back });
  } catch (error) {
    toast(explain(troubleOf(error)));
  } finally {
    starting = false;
  }
}
