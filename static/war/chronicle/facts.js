// What the chronicle tells, worked out from the war's view and its battles' replays.

import { tally } from "../../battle/replay/report.js";
import { isRegiment } from "../../battle/terms.js";
import { sum } from "../map/strength.js";
import { battlesOf, frontsHeld, partyOf } from "../words.js";

/** @import { Side, View as Frame } from "../../battle/types.js" */
/** @import { Engagement, Party, Toll, View } from "../types.js" */

/**
 * @typedef {object} Chapter
 * @property {Engagement} battle
 * @property {Frame[]} [frames] Missing while its replay is not on this device.
 */
/** @typedef {{piece: string, halfTurn: number, text: string, answer?: string}} Request */

/** Those that took place, in order. @param {View} view */
export const foughtBattles = (view) =>
  battlesOf(view).filter(({ dispatch: { ending } }) => ending && ending.by !== "cancelled");

/** The same for every reader, since a chronicle gets passed around. @param {Engagement} battle */
export const eyesFor = ({ sealed }) => (sealed ? "public" : "all");

/** @param {Engagement} battle @param {Side} side @returns {Party} */
export const partyIn = ({ initiator }, side) =>
  (side === "initiator") === (initiator === "red") ? "red" : "blue";

/** A battle that release 0.1 ended has no tolls but in its replay. @param {Chapter} chapter @param {Party} party @returns {Toll[]} */
export function tollsOf({ battle, frames = [] }, party) {
  if (battle.tolls) return battle.tolls[party];
  return Object.values(frames.at(-1)?.pieces ?? {})
    .filter((piece) => isRegiment(piece) && partyIn(battle, piece.side) === party)
    .map(({ id, kind, name }) => {
      const { lost, left } = tally(frames, id);
      return { regiment: { kind, name, men: lost + left }, left };
    });
}

/** The master may have added men, which is no gain to count against losses. @param {Toll} toll */
export const lostOf = ({ regiment, left }) => Math.max(0, regiment.men - left);

/** @param {View} view @param {Engagement} battle @param {Party} party */
export const fallenOf = (view, { dispatch }, party) =>
  Object.entries(dispatch.fallen).filter(([seat]) => partyOf(view, seat) === party);

/** @param {View} view @param {Chapter[]} chapters @param {Party} party */
export function totalsOf(view, chapters, party) {
  const tolls = chapters.flatMap((chapter) => tollsOf(chapter, party));
  return {
    fronts: frontsHeld(view, party),
    victories: chapters.filter(({ battle }) => battle.dispatch.ending?.winner === party).length,
    men: sum(tolls.map(lostOf)),
    regiments: tolls.filter(({ left }) => left === 0).length,
    commanders: chapters.flatMap(({ battle }) => fallenOf(view, battle, party)).length,
  };
}

/** What the sides wrote to the master, and his answers. @param {Frame} frame @returns {Request[]} */
export function requestsIn(frame) {
  const entries = Object.values(frame.log);
  const answers = entries.flatMap((entry) => (entry.type === "answered" ? entry : []));
  return entries.flatMap((entry) => {
    if (entry.type !== "report") return [];
    const halfTurn = entry.half_turn;
    return entry.lines.flatMap(({ order }) => {
      if (order?.do !== "request") return [];
      const { piece, text } = order;
      const given = answers.filter((one) => one.half_turn === halfTurn && one.piece === piece);
      return { piece, halfTurn, text, answer: given.at(-1)?.answer };
    });
  });
}
