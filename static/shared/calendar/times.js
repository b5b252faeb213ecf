// Instants, and how they read on a clock in the war's own time zone.

import { language, t } from "../../ui/i18n.js";

export const MINUTE_MS = 60_000;
/** Time for the declaration to reach the server, from which moment its notice counts. */
export const DELIVERY_MINUTES = 5;
const HOUR_MS = 60 * MINUTE_MS;
const DAY_MS = 24 * HOUR_MS;

/** "2026-10-25T02:30", as a date field has it. @param {number} ms @param {string} timeZone */
export const wallClock = (ms, timeZone) =>
  // Swedish writes dates the ISO way.
  new Date(ms).toLocaleString("sv", { timeZone }).slice(0, 16).replace(" ", "T");

/**
 * The instants at which the zone's clocks show this: none in the hour that is skipped in spring,
 * and two in the hour that is repeated in autumn.
 * @param {string} shown @param {string} timeZone
 */
export function instantsOf(shown, timeZone) {
  const asUtc = Date.parse(`${shown}Z`);
  if (Number.isNaN(asUtc)) return [];
  const offsetAt = (/** @type {number} */ ms) => Date.parse(`${wallClock(ms, timeZone)}Z`) - ms;
  const candidates = new Set([asUtc - DAY_MS, asUtc + DAY_MS].map((ms) => asUtc - offsetAt(ms)));
  return [...candidates].filter((ms) => wallClock(ms, timeZone) === shown);
}

/** "Sat 24 Oct, 14:30", with the offset where that alone is ambiguous. @param {number} ms @param {string} timeZone */
export function timeText(ms, timeZone) {
  const isRepeated = instantsOf(wallClock(ms, timeZone), timeZone).length > 1;
  return new Date(ms).toLocaleString(language(), {
    timeZone,
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
    hourCycle: "h23",
    timeZoneName: isRepeated ? "shortOffset" : undefined,
  });
}

/** "Sat 24 Oct, 14:30 (Europe/Prague)" @param {number} ms @param {string} timeZone */
export const zonedText = (ms, timeZone) => `${timeText(ms, timeZone)} (${timeZone})`;

/** "in 2 h 5 min" @param {number} leftMs */
export function countdown(leftMs) {
  const all = Math.ceil(leftMs / MINUTE_MS);
  if (all <= 0) return t("war.due");
  const parts = { hours: Math.floor(all / 60), minutes: all % 60 };
  return t(parts.hours ? "war.in_hours" : "war.in_minutes", parts);
}

/** @param {number} ms @param {number} minutes */
export const roundUp = (ms, minutes) => Math.ceil(ms / (minutes * MINUTE_MS)) * minutes * MINUTE_MS;

/** @param {number} all Minutes. */
export function lengthText(all) {
  const parts = { hours: Math.floor(all / 60), minutes: all % 60 };
  if (!parts.minutes) return t("war.hours", parts);
  return parts.hours
    ? `${t("war.hours", parts)} ${t("war.minutes", parts)}`
    : t("war.minutes", parts);
}
