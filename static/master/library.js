// The master's own maps and house rules, with a copy on this device to show with no link.

import { request } from "../sync/api.js";
import { keepNote, note } from "../sync/store.js";

/** @import { BattleMap, Rulebook } from "../battle/types.js" */
/** @import { Credential } from "../sync/types.js" */

/** @typedef {{id: string, name: string, map: BattleMap}} SavedMap */
/** @typedef {{id: string, name: string, rulebook: Rulebook}} SavedRules */
/** @typedef {{maps: SavedMap[], rules: SavedRules[]}} Library */

// The server is silent until the whole file has reached it.
const UPLOAD_TIMEOUT_MS = 60_000;

/** @returns {Promise<Library>} */
export const keptLibrary = async () => (await note("library")) ?? { maps: [], rules: [] };

/**
 * These routes all answer with the whole library. Throws `RefusedError`.
 * @param {Credential} master @param {string} route @param {object} [body]
 * @returns {Promise<Library>}
 */
async function ask({ token }, route, body) {
  const library = await request(`/api/library${route}`, { token, body });
  await keepNote("library", library);
  return library;
}

/** @param {Credential} master */
export const fetchLibrary = (master) => ask(master, "");

/** @param {Credential} master @param {SavedMap} entry */
export const saveMap = (master, { id, name, map }) => ask(master, "/maps", { id, name, map });

/** @param {Credential} master @param {SavedRules} entry */
export const saveRules = (master, { id, name, rulebook }) =>
  ask(master, "/rules", { id, name, rulebook });

/** @param {Credential} master @param {string} id */
export const discard = (master, id) => ask(master, "/discard", { id });

/** @param {Credential} master @param {Blob} body @returns {Promise<string>} Its hash. */
export async function savePicture({ token }, body) {
  const options = { token, body, timeoutMs: UPLOAD_TIMEOUT_MS };
  return (await request("/api/library/pictures", options)).picture;
}
