// The times at which a battle could start (B1, B2, W9). The referee decides; this only foresees.

import { MINUTE_MS, roundUp, wallClock } from "./times.js";

/** @import { Closures, QuietHours } from "../../sync/types.js" */

/**
 * @typedef {object} Calendar
 * @property {string} time_zone
 * @property {number} notice_minutes
 * @property {number} gap_minutes
 * @property {Closures} [closures]
 * @property {number[]} taken_ms When the other battles start.
 */
/**
 * @typedef {object} Obstacle
 * @property {"ended" | "too_soon" | "closed" | "quiet" | "too_close"} why
 * @property {number} [next_ms] The next time that is worth trying.
 */

/** Time for a runner to carry a declaration from a camp with no signal. */
export const RUNNER_MINUTES = 30;
const DAY_MINUTES = 24 * 60;
const STEP_MINUTES = 15;
/** Each offered time is at least this long after the one before. */
const APART_MINUTES = 90;

/** @param {string} clock "23:30" */
export const minuteOf = (clock) => Number(clock.slice(0, 2)) * 60 + Number(clock.slice(3, 5));

/** "23:30" @param {number} minute */
export const clockOf = (minute) => new Date(minute * MINUTE_MS).toISOString().slice(11, 16);

/** Zero outside them. @param {QuietHours} quiet @param {number} ms @param {string} timeZone */
function quietMinutesLeft({ from_minute, to_minute }, ms, timeZone) {
  const untilEnd = (/** @type {number} */ from) => (to_minute - from + DAY_MINUTES) % DAY_MINUTES;
  const left = untilEnd(minuteOf(wallClock(ms, timeZone).slice(11)));
  return left <= untilEnd(from_minute) ? left : 0;
}

/** @param {Calendar} calendar @param {number} ms @param {number} nowMs @returns {Obstacle | undefined} */
export function obstacleAt(calendar, ms, nowMs) {
  const { quiet, periods = [], ends_ms = Infinity } = calendar.closures ?? {};
  if (ms >= ends_ms) return { why: "ended" };
  const noticeEndsMs = nowMs + calendar.notice_minutes * MINUTE_MS;
  if (ms < noticeEndsMs) return { why: "too_soon", next_ms: roundUp(noticeEndsMs, 1) };
  const period = periods.find(({ from_ms, to_ms }) => from_ms <= ms && ms < to_ms);
  if (period) return { why: "closed", next_ms: roundUp(period.to_ms, 1) };
  const left = quiet && quietMinutesLeft(quiet, ms, calendar.time_zone);
  // In short steps, since the clocks may change during the night.
  if (left) return { why: "quiet", next_ms: ms + Math.min(left, STEP_MINUTES) * MINUTE_MS };
  const gapMs = calendar.gap_minutes * MINUTE_MS;
  const near = calendar.taken_ms.find((takenMs) => Math.abs(ms - takenMs) < gapMs);
  return near ? { why: "too_close", next_ms: roundUp(near + gapMs, 1) } : undefined;
}

/**
 * The first whole minute from `fromMs` on that nothing bars. Undefined if the game ends first.
 * @param {Calendar} calendar @param {number} fromMs @param {number} nowMs
 */
export function firstFreeMs(calendar, fromMs, nowMs) {
  /** @type {number | undefined} */
  let ms = roundUp(fromMs, 1);
  while (ms !== undefined) {
    const obstacle = obstacleAt(calendar, ms, nowMs);
    if (!obstacle) break;
    ms = obstacle.next_ms;
  }
  return ms;
}

/**
 * Up to `count` free times, of which even the first leaves time for a runner.
 * @param {Calendar} calendar @param {number} nowMs @param {number} count
 */
export function offeredTimes(calendar, nowMs, count) {
  const offers = [];
  let fromMs = nowMs + (calendar.notice_minutes + RUNNER_MINUTES) * MINUTE_MS;
  while (offers.length < count) {
    const free = firstFreeMs(calendar, roundUp(fromMs, STEP_MINUTES), nowMs);
    if (free === undefined) break;
    offers.push(free);
    fromMs = roundUp(free + APART_MINUTES * MINUTE_MS, 60);
  }
  return offers;
}
