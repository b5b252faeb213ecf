// Choosing when a battle starts: the offered times, and what stands in the way of another.

import {
  clockOf,
  firstFreeMs,
  obstacleAt,
  offeredTimes,
  RUNNER_MINUTES,
} from "../shared/calendar/offers.js";
import {
  DELIVERY_MINUTES,
  instantsOf,
  lengthText,
  MINUTE_MS,
  roundUp,
  timeText,
  wallClock,
} from "../shared/calendar/times.js";
import { button, notice, segments } from "../ui/controls.js";
import { typed } from "../ui/fields.js";
import { language, t } from "../ui/i18n.js";
import { keyed } from "../vendor/lit-html/directives/keyed.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { battlesOf, isOff, nowOf, viewOf } from "./words.js";

/** @import { Calendar } from "../shared/calendar/offers.js" */
/** @import { Closures, Period, QuietHours } from "../sync/types.js" */
/** @import { War } from "./browser-types.js" */
/** @import { View } from "./types.js" */

const OFFERS = 3;

/** @param {View} view @param {number} [moving] A battle whose own time is no obstacle. @returns {Calendar} */
function calendarOf(view, moving) {
  const others = battlesOf(view).filter((one) => !isOff(one) && one.number !== moving);
  return { ...view.setup, taken_ms: others.map(({ starts_ms }) => starts_ms) };
}

/** @param {View} view */
export const limitsOf = ({ setup }) => ({
  notice: lengthText(setup.notice_minutes),
  gap: lengthText(setup.gap_minutes),
});

/** @param {QuietHours} quiet */
export const quietText = ({ from_minute, to_minute }) =>
  `${clockOf(from_minute)}–${clockOf(to_minute)}`;

/** @param {Period} period @param {string} zone */
export function periodText({ name, from_ms, to_ms }, zone) {
  const span = `${timeText(from_ms, zone)} – ${timeText(to_ms, zone)}`;
  return name ? `${name} (${span})` : span;
}

/** W9: when no battle may start from now on. @param {War} war */
export function closuresHint(war) {
  const { closures, time_zone } = viewOf(war).setup;
  /** @type {Partial<Closures>} */
  const { quiet, periods = [], ends_ms } = closures ?? {};
  const lines = [
    quiet && `${t("war.quiet")}: ${quietText(quiet)}`,
    ...periods
      .filter(({ to_ms }) => to_ms > nowOf(war))
      .map((period) => `${t("war.period")}: ${periodText(period, time_zone)}`),
    ends_ms && `${t("war.ends")}: ${timeText(ends_ms, time_zone)}`,
  ].filter(Boolean);
  return lines.length ? html`<p class="hint in-lines">${lines.join("\n")}</p>` : nothing;
}

/**
 * The first free time from `wantedMs` on, for a command that is sent now.
 * @param {War} war @param {number} wantedMs @param {number} [moving]
 */
export function nextFreeMs(war, wantedMs, moving) {
  const arrivesMs = nowOf(war) + (war.online ? DELIVERY_MINUTES : RUNNER_MINUTES) * MINUTE_MS;
  return firstFreeMs(calendarOf(viewOf(war), moving), wantedMs, arrivesMs);
}

/** "Sat 14:30" @param {number} ms @param {string} timeZone */
const shortText = (ms, timeZone) =>
  `${new Date(ms).toLocaleString(language(), { timeZone, weekday: "short" })} ${wallClock(ms, timeZone).slice(11)}`;

/**
 * The field `starts`. A time that looks barred can still be sent: this device's view may be old.
 * @param {War} war @param {{number: number, starts_ms: number}} [moved] The battle, if it has a time.
 */
export function timeField(war, moved) {
  const zone = viewOf(war).setup.time_zone;
  const calendar = () => calendarOf(viewOf(war), moved?.number);
  const offers = offeredTimes(calendar(), nowOf(war), OFFERS);
  /** What the field was last filled with. A new object draws a new field, whatever was typed. */
  let filled = {
    ms: moved?.starts_ms ?? offers[0] ?? nextFreeMs(war, 0) ?? roundUp(nowOf(war), 1),
  };
  /** @type {number | undefined} */
  let chosenMs = filled.ms;
  const fill = (/** @type {number} */ ms) => {
    filled = { ms };
    chosenMs = ms;
  };
  const hear = typed((shown) => {
    [chosenMs] = instantsOf(shown, zone);
  });

  function warning() {
    if (!chosenMs || chosenMs === moved?.starts_ms) return nothing;
    const obstacle = obstacleAt(calendar(), chosenMs, nowOf(war));
    if (!obstacle) return nothing;
    const free = nextFreeMs(war, chosenMs, moved?.number);
    const take =
      free && button(t("war.use_time", { time: timeText(free, zone) }), () => fill(free));
    const why = t(`war.obstacle.${obstacle.why}`, limitsOf(viewOf(war)));
    return notice("warn", html`<p role="status">${why}</p>${take ?? nothing}`);
  }
  /** @type {[number, string][]} */
  const choices = offers.map((ms) => [ms, shortText(ms, zone)]);
  const input =
    () => html`<input name="starts" type="datetime-local" value=${wallClock(filled.ms, zone)}
    min="2000-01-01T00:00" max="2099-01-01T00:00" required @input=${hear} />`;
  return () => html`<label>${t("war.starts", { zone })}${keyed(filled, input())}</label>
    ${offers.length ? segments(t("war.offers"), choices, chosenMs ?? 0, fill) : nothing}
    ${warning()} ${closuresHint(war)}`;
}
