// Asks for a seat in a new practice battle, of the server or of this device's own engine.

import { engineState, ownMaster } from "../shared/engine/index.js";
import { request } from "../sync/api.js";
import { isSite } from "../sync/site.js";
import { troubleOf } from "../ui/home.js";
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
 * @property {{map: object, rulebook: object}} [terms] From a practice pack.
 * @property {Side} [side]
 * @property {string} [puzzle] It takes the place of the rest, which is kept for the next battle.
 * @property {boolean} [onDevice] It is played in this device's engine, whatever the link.
 */

/**
 * Throws `RefusedError`.
 * @param {Credential} owner @param {Wish} wish
 * @param {() => void} willBeSlow Called if the engine is asked, which may have to start.
 * @returns {Promise<Credential>}
 */
export async function takeSeat(owner, { onDevice, puzzle, ...wish }, willBeSlow) {
  const body = puzzle ? { puzzle } : { ...wish, level: chosenLevel() };
  const ofServer = () => request("/api/practice", { token: owner.token, body });
  async function ofEngine() {
    willBeSlow();
    const real = wish.game && !puzzle ? await termsOf(wish.game, owner.role) : undefined;
    const own = real && { game: undefined, terms: real.terms, side: wish.side ?? real.side };
    const { token } = await ownMaster();
    return ownEngine.request("/api/practice", { token, body: { ...body, ...own } });
  }
  if (onDevice || isSite()) return ofEngine();
  const isMaster = owner.role === "master";
  // A browser that is too old for the engine is found out only by starting it.
  if (playsOnDevice() && !isMaster) return orElse(ofEngine, /^engine_/, ofServer);
  // The master's own maps are on the server, so he asks there first.
  return engineState().stage === "kept" ? orElse(ofServer, /^no_link$/, ofEngine) : ofServer();
}

/**
 * If both fail, it throws the first one's refusal.
 * @param {() => Promise<Credential>} first @param {RegExp} codes Of the refusals that lead on.
 * @param {() => Promise<Credential>} second
 */
const orElse = (first, codes, second) =>
  first().catch((error) => {
    if (!codes.test(troubleOf(error).code)) throw error;
    return second().catch(() => Promise.reject(error));
  });
