// The server's wars, with a copy on this device so that the join codes show with no link.

import { request } from "../../sync/api.js";
import { knownHoldings } from "../../sync/holdings.js";
import { rootOf } from "../../sync/ids.js";
import { isSite } from "../../sync/site.js";
import { changeNote, note } from "../../sync/store.js";

/** @import { Credential } from "../../sync/browser-types.js" */
/** @import { KeptHistory } from "../../sync/types.js" */

/** @typedef {{id: string, name: string, founded_ms: number, codes: Record<string, string>, games: string[]}} War */
/** @typedef {{address: string, address_chosen?: boolean, build: string, trust_url?: string, wars: War[], away?: Record<string, {device?: string}>, set_aside?: KeptHistory[], fronts: Record<string, any>}} Lobby `fronts` are the ready maps. */

/** @returns {Promise<Lobby | undefined>} */
export const keptLobby = () => note("lobby");

/** @param {Lobby | undefined} lobby @param {string} game */
export const warOf = (lobby, game) => lobby?.wars.find(({ games }) => games.includes(rootOf(game)));

/** @param {Lobby} lobby @param {War[]} newer */
const withWars = (lobby, newer) => ({
  ...lobby,
  wars: lobby.wars.map((war) => newer.find(({ id }) => id === war.id) ?? war),
});

/** @param {Credential} master @returns {Promise<Lobby>} */
export async function fetchLobby({ token }) {
  let lobby = await request("/api/wars", { token });
  await changeNote("lobby", (/** @type {Lobby | undefined} */ kept) => {
    // The server's codes for a war that this device referees may be out of date.
    const held = kept?.wars.filter(({ id }) => knownHoldings().some(({ war }) => war === id));
    if (!isSite()) lobby = withWars(lobby, held ?? []);
    return lobby;
  });
  return lobby;
}

/** As its referee now has it. @param {War} war */
export const keepWar = (war) => changeNote("lobby", (kept) => kept && withWars(kept, [war]));

/**
 * @param {Credential} master @param {string} route @param {object} body
 * @returns {Promise<War>}
 */
export async function found(master, route, body) {
  const war = await request(route, { token: master.token, body });
  await fetchLobby(master);
  return war;
}
