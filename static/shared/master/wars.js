// The server's wars, with a copy on this device so that the join codes show with no link.

import { request } from "../../sync/api.js";
import { keepNote, note } from "../../sync/store.js";

/** @import { Credential } from "../../sync/browser-types.js" */

/** @typedef {{id: string, name: string, founded_ms: number, codes: Record<string, string>, games: string[]}} War */
/** @typedef {{address: string, build: string, trust_url?: string, wars: War[], set_aside?: import("../../sync/types.js").KeptHistory[], fronts: Record<string, any>}} Lobby `fronts` are the ready maps. */

/** @returns {Promise<Lobby | undefined>} */
export const keptLobby = () => note("lobby");

/** @param {Credential} master @returns {Promise<Lobby>} */
export async function fetchLobby({ token }) {
  const lobby = await request("/api/wars", { token });
  await keepNote("lobby", lobby);
  return lobby;
}

/**
 * @param {Credential} master @param {string} route @param {object} body
 * @returns {Promise<War>}
 */
export async function found(master, route, body) {
  const war = await request(route, { token: master.token, body });
  await fetchLobby(master);
  return war;
}
