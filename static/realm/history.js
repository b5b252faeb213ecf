// The log joined with its history: times, lines that were taken back, and notes.

/** @import { Entry, Line, View } from "./types.js" */

/**
 * @typedef {Partial<Line> & {number: number, index?: number}} LogLine
 *   A line with its entry. It has an `index` while that entry is in the log.
 */

/** The earliest first. @param {View} view @returns {LogLine[]} */
export function linesOf({ log, history }) {
  // A view that an earlier release stored on this device has no history.
  /** @type {Partial<Line>[]} */
  const lines = history ? Object.values(history) : Object.values(log).map(() => ({}));
  let next = 0;
  return lines.map((line, number) => {
    if (line.entry || line.note) return { ...line, number };
    const index = next++;
    return { ...line, number, index, entry: log[index] };
  });
}

/** Those whose entries are in the log. @param {View} view */
export const standingLines = (view) =>
  /** @type {(LogLine & {index: number, entry: Entry})[]} */ (
    linesOf(view).filter(({ index }) => index !== undefined)
  );

/** For names only: the view with the nobles and districts that a taking back removed. @param {View} view @returns {View} */
export function withRemoved(view) {
  const effects = Object.values(view.history ?? {}).flatMap(({ entry }) => entry?.effects ?? []);
  const [nobles, districts] = [{ ...view.land.nobles }, { ...view.land.districts }];
  for (const effect of effects.reverse()) {
    if (effect.type === "noble_set") nobles[effect.noble.id] ??= effect.noble;
    if (effect.type === "district_set") districts[effect.district.id] ??= effect.district;
  }
  return { ...view, land: { ...view.land, nobles, districts } };
}
