// The fields for a realm's settings, each explained.

import { t } from "../ui/i18n.js";
import { html } from "../vendor/lit-html/lit-html.js";

/** @import { Settings } from "./types.js" */

const PRICE = { min: 0, max: 999 };
const MINUTES = { min: 0, max: 10_080 };

/** The server's bounds or choices, so that the browser can point at the field. */
const FIELDS = {
  spend_limit_base: PRICE,
  march_cost: PRICE,
  recruit_cost: PRICE,
  fight_cost: PRICE,
  fortress_cost: PRICE,
  city_cost: PRICE,
  repair_cost: PRICE,
  hit_on: { min: 1, max: 6 },
  city_to_fortress: [false, true],
  impulse_seconds: { min: 0, max: 86_400 },
  silent_side: ["wait", "hold"],
  notice_minutes: MINUTES,
  gap_minutes: MINUTES,
};

/** @param {Settings} settings */
export function settingsFields(settings) {
  return Object.entries(FIELDS).map(([name, allowed]) => {
    const value = settings[/** @type {keyof Settings} */ (name)];
    const option = (/** @type {string | boolean} */ choice) =>
      html`<option value=${choice} ?selected=${choice === value}>${t(`realm_editor.choice.${choice}`)}</option>`;
    const field = Array.isArray(allowed)
      ? html`<select name=${name}>${allowed.map(option)}</select>`
      : html`<input name=${name} type="number" min=${allowed.min} max=${allowed.max} value=${value} required />`;
    return html`<label class="realm-setting"><strong>${t(`realm_editor.setting.${name}`)}</strong>
      <span class="hint">${t(`realm_editor.setting.${name}.about`)}</span>${field}</label>`;
  });
}

/** @param {FormData} fields @returns {Settings} */
export function settingsFrom(fields) {
  const entries = Object.entries(FIELDS).map(([name, allowed]) => {
    const given = fields.get(name);
    return [
      name,
      Array.isArray(allowed) ? allowed.find((one) => `${one}` === given) : Number(given),
    ];
  });
  return Object.fromEntries(entries);
}
