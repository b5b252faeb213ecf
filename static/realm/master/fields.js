// The fields that the master's dialogs are made of.

import { button } from "../../ui/controls.js";
import { MAX_NAME, typed } from "../../ui/fields.js";
import { t } from "../../ui/i18n.js";
import { redraw } from "../../ui/screen.js";
import { html } from "../../vendor/lit-html/lit-html.js";
import { emblem } from "../map/index.js";

/** @import { Faction, Land } from "../types.js" */

/**
 * @template {string | undefined} T
 * @param {string} label @param {[T, string][]} options @param {T} chosen @param {(value: T) => unknown} choose
 */
export function select(label, options, chosen, choose) {
  const change = (/** @type {Event} */ { target }) => {
    choose(options[/** @type {HTMLSelectElement} */ (target).selectedIndex][0]);
    redraw();
  };
  return html`<label>${label}<select @change=${change}>
    ${options.map(([value, text]) => html`<option value=${value ?? ""} .selected=${value === chosen}>${text}</option>`)}
  </select></label>`;
}

/** @param {{id: string, name: string}[]} things @returns {[string, string][]} */
export const named = (things) => things.map(({ id, name }) => [id, name]);

/** @template T @param {[T, string][]} options @returns {[T | undefined, string][]} */
export const orNone = (options, none = t("decree.none")) => [[undefined, none], ...options];

/** In turn order. @param {Land} land */
export const factionsOf = (land) => land.turn_order.map((id) => land.factions[id]);

/** @template {{name: string}} T @param {Record<string, T>} things */
export const byName = (things) =>
  Object.values(things).sort((a, b) => a.name.localeCompare(b.name));

/** @param {string} name @param {(name: string) => unknown} set */
export const nameField = (name, set) => html`<label>${t("decree.field.name")}
  <input required pattern=".*\\S.*" maxlength=${MAX_NAME} autocomplete="off" .value=${name} @input=${typed(set)} />
</label>`;

/** @param {Faction} faction */
export const blazon = (faction) =>
  html`<span class="realm-blazon">${emblem(faction)}<span>${faction.name}</span></span>`;

/**
 * Any number of choices.
 * @param {string} label @param {[string, unknown][]} options @param {string[]} chosen
 * @param {(chosen: string[]) => unknown} choose
 */
export function toggles(label, options, chosen, choose) {
  const toggle = (/** @type {string} */ id) =>
    choose(chosen.includes(id) ? chosen.filter((one) => one !== id) : [...chosen, id]);
  return html`<div class="row" role="group" aria-label=${label}>
    ${options.map(([id, text]) => button(text, () => toggle(id), { pressed: chosen.includes(id) }))}
  </div>`;
}
