// How the master's changes to the table are sent. An edit carries only what he changed (S6).

import { randomId } from "../../sync/store.js";
import { outlook } from "./outlook.js";

/** @import { Game } from "../browser-types.js" */
/** @import { Command, Figure, Traits } from "../types.js" */
/** @import { Table } from "./outlook.js" */

const SLOT = "change/";

/**
 * Each builds on the one before, so an ability aimed after a refused change is refused too.
 * @param {Game} game
 */
export const lastChange = (game) =>
  game.outbox.filter(({ slot }) => slot?.startsWith(SLOT)).at(-1)?.slot;

/** @param {Game} game @param {(table: Table) => Command[]} write Sees every earlier tap. */
export const change = (game, write) =>
  game.send(() => {
    const commands = write(outlook(game));
    const slots = [lastChange(game), ...commands.map(() => SLOT + randomId())];
    return commands.map((command, n) => ({ command, builds_on: slots[n], slot: slots[n + 1] }));
  });

/** What a figure has now in place of these traits. @param {Figure} figure @param {Traits} like @returns {Traits} */
export function traitsOf(figure, like) {
  const all = Object.entries({ cover: "by_walls", ...figure });
  return Object.fromEntries(all.filter(([name]) => name in like));
}

/** @param {Figure} shown @param {Traits} to @returns {Command} */
export const amendment = (shown, to) => ({
  type: "amend",
  figure: shown.id,
  was: traitsOf(shown, to),
  to,
});

/** @param {Game} game @param {Figure} shown As it was on the screen. @param {Traits} to */
export const amend = (game, shown, to) => change(game, () => [amendment(shown, to)]);
