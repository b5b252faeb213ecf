// Starts a practice battle against the computer, and keeps the way back from it.

import { isSite } from "../sync/site.js";
import { forgetPractices, keepCredential, keepNote, note } from "../sync/store.js";
import { routeOf, troubleOf } from "../ui/home.js";
import { explain, t } from "../ui/i18n.js";
import { closeDialog, go, redraw, toast } from "../ui/screen.js";
import { openChoice } from "./choice.js";
import { keepingOffer, progress } from "./keeping.js";
import { takeSeat } from "./seat.js";

/** @import { Credential } from "../sync/browser-types.js" */

/** @typedef {import("./seat.js").Wish} Wish */
/** @typedef {{owner: Credential, wish: Wish, back: string}} Session Who asked, for what, and from where. */

/** Some refusals tell what to do, in two sentences. */
const REFUSAL_MS = 8000;

let starting = false;
let isSlow = false;

/** @returns {Promise<Session | undefined>} That of this device's latest practice battle. */
export const keptSession = () => note("practice");

/**
 * Opens the battle, or says why it cannot. It never throws.
 * @param {Credential} credential The master's or a player's.
 * @param {Wish} [wish]
 * @param {string} [back] The address that the battle leads back to.
 * @returns Whether it has opened.
 */
export async function startPractice(credential, wish = {}, back = location.hash) {
  if (starting) return false;
  starting = true;
  try {
    const seat = await takeSeat(credential, wish, () => {
      isSlow = true;
      redraw();
    });
    await forgetPractices();
    await keepCredential({ ...seat, code: "" });
    await keepNote("practice", { owner: credential, wish, back });
    go(routeOf(seat), { replace: location.hash !== back });
    return true;
  } catch (error) {
    const { code, params } = troubleOf(error);
    closeDialog();
    toast(explain({ code, params: { ...params, name: t("practice.title") } }), REFUSAL_MS);
    return false;
  } finally {
    starting = isSlow = false;
  }
}

/**
 * Asks first for the level, or a puzzle.
 * @param {Credential} credential @param {Wish} wish @param {{onlyPuzzles?: boolean}} [choice]
 */
export function offerPractice(credential, wish, choice) {
  const mayKeep = credential.role !== "master" && !isSite();
  openChoice((puzzle) => startPractice(credential, { ...wish, puzzle }), {
    ...choice,
    wait: () => isSlow && progress(t("practice.starting")),
    more: mayKeep ? keepingOffer() : undefined,
  });
}
