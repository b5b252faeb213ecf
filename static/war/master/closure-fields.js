// The fields for quiet hours, closed periods and the game's end (W9).

import { clockOf, minuteOf } from "../../shared/calendar/offers.js";
import { instantsOf, wallClock } from "../../shared/calendar/times.js";
import { button, iconButton } from "../../ui/controls.js";
import { MAX_NAME } from "../../ui/fields.js";
import { t } from "../../ui/i18n.js";
import { repeat } from "../../vendor/lit-html/directives/repeat.js";
import { html } from "../../vendor/lit-html/lit-html.js";
import { checked } from "./fields.js";

/** @import { Closures, Period } from "../../sync/types.js" */

const USUAL_QUIET = { from_minute: 23 * 60, to_minute: 8 * 60 };
/** The server's limit. */
const MOST_PERIODS = 20;

/** A time that the clocks skip is read as the hour after. @param {unknown} shown @param {string} zone @returns {number} */
function instantOf(shown, zone) {
  const hourBefore = () => new Date(Date.parse(`${shown}Z`) - 3_600_000).toISOString().slice(0, 16);
  return instantsOf(String(shown), zone)[0] ?? instantsOf(hourBefore(), zone)[0] + 3_600_000;
}

/** @param {string} label @param {string} name @param {string} value */
const timeOfDayField = (label, name, value) =>
  html`<label>${label}<input name=${name} type="time" value=${value} required /></label>`;

/** @param {string} label @param {string} name @param {number | undefined} ms @param {string} zone */
const instantField = (label, name, ms, zone) =>
  html`<label>${label}<input name=${name} type="datetime-local" value=${ms ? wallClock(ms, zone) : ""}
    min="2000-01-01T00:00" max="2099-01-01T00:00" required /></label>`;

/** A disabled fieldset is hidden, unchecked and left out of the form's data. @param {string} label @param {boolean} isOn @param {unknown} fields */
function optional(label, isOn, fields) {
  const toggle = (/** @type {Event} */ event) => {
    const box = /** @type {HTMLInputElement} */ (event.target);
    box
      .closest(".war-optional")
      ?.querySelector("fieldset")
      ?.toggleAttribute("disabled", !box.checked);
  };
  return html`<div class="war-optional">
    <label><input type="checkbox" ?checked=${isOn} @change=${toggle} />${label}</label>
    <fieldset aria-label=${label} ?disabled=${!isOn}>${fields}</fieldset>
  </div>`;
}

/** @param {Partial<Closures>} closures @param {string} zone */
export function closureFields({ quiet, ends_ms }, zone) {
  const { from_minute, to_minute } = quiet ?? USUAL_QUIET;
  const hours = checked(
    ([from, to]) => (from === to ? t("war.quiet.empty") : ""),
    html`${timeOfDayField(t("war.from"), "quiet-from", clockOf(from_minute))}
      ${timeOfDayField(t("war.until"), "quiet-to", clockOf(to_minute))}`,
  );
  const end = instantField(t("war.ends.hint"), "ends", ends_ms, zone);
  return html`<div class="war-pair top">
    ${optional(t("war.quiet"), Boolean(quiet), hours)} ${optional(t("war.ends"), Boolean(ends_ms), end)}
  </div>`;
}

/** @param {Period[]} periods @param {string} zone @returns {() => unknown} Draws the list. */
export function periodFields(periods, zone) {
  /** @type {Partial<Period>[]} */
  let rows = periods;
  const row = (/** @type {Partial<Period>} */ period, /** @type {number} */ index) => {
    const label = `${t("war.period")} ${index + 1}`;
    const remove = () => (rows = rows.filter((one) => one !== period));
    const span = checked(
      ([from, to]) => (to <= from ? t("war.period.empty") : ""),
      html`${instantField(t("war.from"), "period-from", period.from_ms, zone)}
        ${instantField(t("war.until"), "period-to", period.to_ms, zone)}`,
    );
    return html`<fieldset class="card war-period" aria-label=${label}>
      <label>${label}<input name="period-name" maxlength=${MAX_NAME} value=${period.name ?? ""}
        placeholder=${t("war.period.example")} autocomplete="off" /></label>
      ${iconButton("trash", t("muster.fewer", { kind: label }), remove, { look: "bare" })}
      ${span}
    </fieldset>`;
  };
  const add = () => (rows = [...rows, {}]);
  return () => html`${repeat(rows, (period) => period, row)}
    ${button(t("war.period.add"), add, { icon: "plus", disabled: rows.length >= MOST_PERIODS })}`;
}

/** @param {FormData} given @param {string} zone @returns {Closures} */
export function closuresIn(given, zone) {
  const [from, to] = ["period-from", "period-to"].map((name) => given.getAll(name));
  const minuteIn = (/** @type {string} */ name) => minuteOf(String(given.get(name)));
  return {
    quiet: given.has("quiet-from")
      ? { from_minute: minuteIn("quiet-from"), to_minute: minuteIn("quiet-to") }
      : undefined,
    periods: given.getAll("period-name").map((name, index) => ({
      from_ms: instantOf(from[index], zone),
      to_ms: instantOf(to[index], zone),
      name: String(name).trim(),
    })),
    ends_ms: given.has("ends") ? instantOf(given.get("ends"), zone) : undefined,
  };
}
