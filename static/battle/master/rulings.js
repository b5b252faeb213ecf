// Sending a ruling through the outbox, and those that still wait there (S6).

import { isRuling, viewOf } from "../plans.js";

/** @import { Moment } from "../../sync/types.js" */
/** @import { Game } from "../browser-types.js" */
/** @import { Ruling, Side } from "../types.js" */

/**
 * The moment is fixed now, so that what he confirms is what he saw.
 * @param {Game} game @returns {(...commands: Ruling[]) => Promise<void>}
 */
export function rulingSender(game, moment = viewOf(game).moment) {
  return (...commands) => game.send(() => commands.map((command) => ({ command })), moment);
}

/** The rulings that the server has yet to answer. @param {Game} game */
export const queued = (game) => game.outbox.map(({ command }) => command).filter(isRuling);

/** Where the takings back in the outbox will leave the battle. @param {Game} game @returns {Moment} */
export const afterTakingsBack = (game) =>
  queued(game).reduce(
    (moment, one) =>
      one.type === "take_back"
        ? { turn: one.to ?? moment.turn - 1, takebacks: moment.takebacks + 1 }
        : moment,
    viewOf(game).moment,
  );

/** His latest verdict on a side's army as it now is, sent or not. @param {Game} game @param {Side} side */
export function verdictOn(game, side) {
  const { army, verdict } = viewOf(game).camps[side] ?? {};
  const unsent = queued(game).flatMap((one) =>
    one.type === "judge_army" && one.side === side && String(one.army) === String(army) ? one : [],
  );
  return unsent.at(-1) ?? verdict;
}
