// Starts a practice battle against the computer, and keeps the way back from it.

import { ownMaster } from "../shared/engine/index.js";
import { request } from "../sync/api.js";
import { isSite } from "../sync/site.js";
import { forgetPractices, keepCredential, keepNote, note } from "../sync/store.js";
import { routeOf, troubleOf } from "../ui/home.js";
import { explain, t } from "../ui/i18n.js";
import { closeDialog, go, redraw, toast } from "../ui/screen.js";
import { openChoice } from "./choice.js";
import { keepingOffer, progress } from "./keeping.js";
import { playsOnDevice } from "./kept.js";
import { chosenLevel } from "./levels.js";
import { ownEngine } from "./own-engine.js";
import { termsOf } from "./terms.js";

/** @import { Settings, Side } from "../battle/types.js" */
/** @import { Credential } from "../sync/browser-types.js" */

/**
 * @typedef {object} Wish The map and the rules are the master's to choose; a player names his game.
 * @property {string} [front] A ready map or a saved one. With none, a ready one by chance.
 * @property {Partial<Settings>} [settings]
 * @property {object} [troops]
 * @property {string} [game] The real game whose map and rules to play by.
 * @property {Side} [side]
 * @property {string} [puzzle] It takes the place of the rest, which is kept for the next battle.
 * @property {boolean} [onDevice] It is played in this device's engine, whatever the link.
 */
/** @typedef {{owner: Credential, wish: Wish, back: string}} Session Who asked, for what, and from where. */

let starting = false;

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
  redraw();
  try {
    const seat = await takeSeat(credential, wish);
    await forgetPractices();
    await keepCredential({ ...seat, code: "" });
    await keepNote("practice", { owner: credential, wish, back });
    go(routeOf(seat), { replace: location.hash !== back });
    return true;
  } catch (error) {
    const { code, params } = troubleOf(error);
    closeDialog();
    toast(explain({ code, params: { ...params, name: t("practice.title") } }));
    return false;
  } finally {
    starting = false;
  }
}

/** Throws `RefusedError`. @param {Credential} owner @param {Wish} wish @returns {Promise<Credential>} */
async function takeSeat(owner, { onDevice, puzzle, ...wish }) {
  const body = puzzle ? { puzzle } : { ...wish, level: chosenLevel() };
  if (!isForDevice(owner, onDevice)) return request("/api/practice", { token: owner.token, body });
  const real = wish.game && !puzzle ? await termsOf(wish.game, owner.role) : {};
  const own = { ...body, game: undefined, terms: real.terms };
  const side = puzzle ? undefined : (wish.side ?? real.side);
  const { token } = await ownMaster();
  return ownEngine.request("/api/practice", { token, body: { ...own, side } });
}

/** A server's master may name a map that only the server has. @param {Credential} owner @param {boolean} [onDevice] */
const isForDevice = ({ role }, onDevice) =>
  onDevice || (role === "master" ? isSite() : playsOnDevice());

/** Asks first for the level, or a puzzle. @param {Credential} credential @param {Wish} wish */
export function offerPractice(credential, wish) {
  const mayKeep = credential.role !== "master" && !isSite();
  openChoice((puzzle) => startPractice(credential, { ...wish, puzzle }), {
    wait: () =>
      starting && isForDevice(credential, wish.onDevice) && progress(t("practice.starting")),
    more: mayKeep ? keepingOffer() : undefined,
  });
}
