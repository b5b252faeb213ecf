// Joins the log with its history: the times, and the lines that only the history has (S9).

/** @import { Entry, SeatNote, Told, View } from "../types.js" */
/** @typedef {Partial<Told> & {entry: Entry | SeatNote}} Happening */

/** The oldest first. A replay's step has no history, and so no times. @param {View} view @returns {Happening[]} */
export function historyLines({ log, history = {} }) {
  const standing = Object.values(log);
  const told = Object.values(history);
  if (told.length === 0) return standing.map((entry) => ({ entry }));
  let next = 0;
  return told.map((one) => ({ ...one, entry: one.entry ?? standing[next++] }));
}

/**
 * When and why a line was struck, and the view in which to read it: the log and the pieces as
 * they were before that taking back.
 * @param {View} view @param {Happening[]} all @param {number} struckBy
 */
export function takingBack(view, all, struckBy) {
  const since = all.filter(({ entry }) => entry.type === "taken_back").slice(struckBy - 1);
  const [{ at_ms, entry }] = since;
  const pieces = Object.assign({ ...view.pieces }, ...since.map((one) => one.cleared).reverse());
  const stood = all.filter(({ struck_by = struckBy }) => struck_by >= struckBy);
  const log = stood.flatMap(({ entry }) => (entry.type === "report" ? [entry] : []));
  return { at_ms, reason: "reason" in entry ? entry.reason : "", past: { ...view, pieces, log } };
}
