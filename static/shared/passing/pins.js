// The PINs of the master and of each lent seat. Four digits cannot be hidden by hashing, so they
// are stored as they are.

import { rootOf } from "../../sync/ids.js";
import { changeNote, note, placeOf } from "../../sync/store.js";

/** @typedef {{pin: string, wrong: number, until_ms: number}} Lock `wrong` counts since it last opened. */

export const PIN_DIGITS = 4;
const FREE_GUESSES = 3;
const FIRST_WAIT_MS = 15_000;
const LONGEST_WAIT_MS = 300_000;

/** The master has one PIN, and a seat one for each war. @param {string} game @param {string} role */
const noteOf = (game, role) => `pin/${role === "master" ? role : placeOf(rootOf(game), role)}`;

/** @param {string} game @param {string} role */
export const hasPin = async (game, role) => Boolean(await note(noteOf(game, role)));

/** @param {string} game @param {string} role */
export const clearPin = (game, role) => changeNote(noteOf(game, role), () => undefined);

/**
 * The lock after a guess. With no lock yet, the guess becomes its PIN.
 * @param {Lock | undefined} lock @param {string} pin @param {number} nowMs @returns {Lock}
 */
export function afterGuess(lock, pin, nowMs) {
  if (lock && nowMs < lock.until_ms) return lock;
  if (!lock || lock.pin === pin) return { pin, wrong: 0, until_ms: 0 };
  const wrong = lock.wrong + 1;
  const waitMs = Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** (wrong - FREE_GUESSES));
  return { ...lock, wrong, until_ms: wrong < FREE_GUESSES ? 0 : nowMs + waitMs };
}

/**
 * One transaction, so that neither a reload nor a second tab gives a free guess.
 * @param {string} game @param {string} role @param {string} pin
 */
export async function guess(game, role, pin) {
  let verdict = { isRight: false, wrongBefore: 0, untilMs: 0 };
  await changeNote(noteOf(game, role), (/** @type {Lock | undefined} */ lock) => {
    const next = afterGuess(lock, pin, Date.now());
    verdict = { isRight: next.wrong === 0, wrongBefore: lock?.wrong ?? 0, untilMs: next.until_ms };
    return next;
  });
  return verdict;
}
