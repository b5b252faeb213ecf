// The land as a faction's waiting orders would leave it, so that he can plan on with no signal.

import { after, begun, settled } from "./changes.js";
import { judge } from "./judging.js";

/** @import { Land, Order } from "../types.js" */
/** @import { Verdict } from "./judging.js" */

/** @typedef {{round: number, order: Order}} Planned */

/**
 * @typedef {object} Outlook
 * @property {number} round The one that a new order is for.
 * @property {Land} land What that order would meet. A fight on the way has killed nobody.
 * @property {boolean} unsure There is such a fight.
 * @property {Map<Planned, Verdict & {unsure: boolean}>} verdicts None for an order that is late.
 */

/** That of the faction's open or next impulse. @param {Land} land @param {string} faction */
export function nextRound({ impulse, turn_order }, faction) {
  if (!impulse) return 1;
  return impulse.round + Number(turn_order.indexOf(faction) < turn_order.indexOf(impulse.faction));
}

/**
 * The first that has not closed, and that the faction has not ended.
 * @param {Land} land @param {string} faction @param {Planned[]} waiting @param {number} [earliest]
 */
export function roundToPlan(land, faction, waiting, earliest = 1) {
  const ended = waiting.filter(({ order }) => order.do === "end").map(({ round }) => round);
  let round = Math.max(earliest, nextRound(land, faction));
  while (ended.includes(round)) round += 1;
  return round;
}

/**
 * @param {Land} now @param {string} faction @param {Planned[]} waiting In their sequence.
 * @param {string[]} ambushes The districts that may have the standing order.
 * @returns {Outlook}
 */
export function outlookOf(now, faction, waiting, ambushes) {
  const planning = roundToPlan(now, faction, waiting);
  const rounds = [...new Set([planning, ...waiting.map(({ round }) => round)])]
    .filter((round) => round >= nextRound(now, faction))
    .sort((a, b) => a - b);
  /** @type {Outlook} */
  const outlook = { round: planning, land: now, unsure: false, verdicts: new Map() };
  let { land, unsure } = outlook;
  for (const round of rounds) {
    const isOpen = land.impulse?.faction === faction && land.impulse.round === round;
    if (!isOpen) land = begun(land, round, faction);
    for (const planned of waiting.filter((one) => one.round === round)) {
      const verdict = judge(land, faction, planned.order, ambushes);
      outlook.verdicts.set(planned, { ...verdict, unsure });
      if (verdict.why) continue;
      land = settled(after(land, verdict.effects), faction);
      unsure ||= Boolean(verdict.clash);
    }
    if (round === planning) Object.assign(outlook, { land, unsure });
  }
  return outlook;
}
