// The fields for a battle's settings.

import { t } from "../../ui/i18n.js";
import { html } from "../../vendor/lit-html/lit-html.js";

/** @import { Settings } from "../types.js" */

/** @type {Record<string, string[]>} */
export const CHOICES = {
  damage: ["pool", "flat"],
  guard: ["shared", "per_attack"],
  defence: ["always", "melee_always", "ordered"],
  spell_clock: ["from_cast", "by_round"],
  silent_side: ["wait", "hold"],
};

/** The server's bounds, so that the browser can point at the field. @param {string} name */
export function boundsOf(name) {
  if (name.endsWith("_seconds")) return [1, 86_400];
  return name.endsWith("_percent") ? [0, 1000] : [1, 99];
}

/** @param {Settings} defaults */
export function settingsFields(defaults) {
  return Object.entries(defaults).map(([name, value]) => {
    const [min, max] = boundsOf(name);
    const option = (/** @type {string} */ choice) =>
      html`<option value=${choice} ?selected=${choice === value}>${t(`setting.${name}.${choice}`)}</option>`;
    const field = CHOICES[name]
      ? html`<select name=${name}>${CHOICES[name].map(option)}</select>`
      : html`<input name=${name} type="number" min=${min} max=${max} value=${value} required />`;
    return html`<label>${t(`setting.${name}`)}${field}</label>`;
  });
}

/** @param {FormData} fields @param {Settings} defaults */
export function settingsFrom(fields, defaults) {
  const read = (/** @type {string} */ name) =>
    CHOICES[name] ? fields.get(name) : Number(fields.get(name));
  return Object.fromEntries(Object.keys(defaults).map((name) => [name, read(name)]));
}
