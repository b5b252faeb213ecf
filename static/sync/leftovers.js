// Sends what was queued in a war's other games, such as a declaration written before a battle.

import { rootOf } from "./ids.js";
import { Replica } from "./replica.js";
import { gamesWithOutbox } from "./store.js";

/** @import { Credential, Keeper } from "./browser-types.js" */

/**
 * @param {Credential} credential @param {string} shown The game on the screen, which sends its own.
 * @param {(game: string) => Keeper} [copyOf] The master's.
 * @returns A function that stops it.
 */
export async function sendLeftovers(credential, shown, copyOf) {
  const waiting = await gamesWithOutbox(credential.role);
  const replicas = waiting
    .filter((game) => game !== shown && rootOf(game) === rootOf(shown))
    .map((game) => new Replica(credential, game, copyOf?.(game)));
  for (const replica of replicas)
    await replica.open(() => replica.outbox.length || replica.close());
  return () => {
    for (const replica of replicas) replica.close();
  };
}
