// How every log shows a line's time, and a line that was taken back.

import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { t, timeOfDay } from "./i18n.js";

/** "14:32:05", after the date if it is not today's. Seconds settle who was in time. @param {number} ms */
export function clockTime(ms) {
  const time = new Date(ms);
  const ofDay = `${timeOfDay(ms)}:${String(time.getSeconds()).padStart(2, "0")}`;
  if (time.toDateString() === new Date().toDateString()) return ofDay;
  const day = time.toLocaleDateString(document.documentElement.lang, {
    day: "numeric",
    month: "short",
  });
  return `${day} ${ofDay}`;
}

/**
 * Goes first in a line or its heading, and floats to the far edge.
 * @param {number | null} [ms] @param {string | null} [by] The second master who ruled it.
 */
export const lineTime = (ms, by) =>
  ms
    ? html`<time class="line-time" datetime=${new Date(ms).toISOString()}>${clockTime(ms)}</time>
      ${by ? html`<span class="line-time signature">${by}</span>` : nothing}`
    : nothing;

/**
 * A line that was taken back. The words below it are for screen readers too, which skip a strike.
 * @param {unknown} line
 * @param {{at_ms?: number | null, reason?: string, by?: string | null}} [takingBack]
 */
export function struckLine(line, { at_ms, reason, by } = {}) {
  const struck = at_ms ? t("log.struck_at", { time: clockTime(at_ms) }) : t("log.struck");
  const when = by ? `${struck} (${by})` : struck;
  return html`<div class="struck-line">
    <del>${line}</del>
    <p class="hint">${reason ? t("log.struck_because", { when, reason }) : when}</p>
  </div>`;
}
