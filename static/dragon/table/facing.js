// Which way a dragon looks until somebody turns it.

/** @import { Dragon, Point, Warrior } from "../types.js" */

export const TURN_DEGREES = 15;

/**
 * At the nearest enemy, or with none at the middle of the table, to a whole turn of the buttons.
 * @param {Pick<Dragon, "at" | "side">} dragon @param {Warrior[]} warriors @param {Point} size
 */
export function firstFacing({ at: [x, y], side }, warriors, [width, height]) {
  const offsets = warriors.flatMap((one) =>
    one.side === side ? [] : [[one.at[0] - x, one.at[1] - y]],
  );
  offsets.sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
  const [dx, dy] = offsets[0] ?? [width / 2 - x, height / 2 - y];
  const turns = Math.round((Math.atan2(dy, dx) * 180) / Math.PI / TURN_DEGREES);
  return (turns * TURN_DEGREES + 360) % 360;
}
