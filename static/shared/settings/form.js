// The form for any system's settings: a row for each, with its name, explanation and control.

import { segments } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { isTime, shownValue, storedValue } from "./fields.js";
import { valueAfter } from "./typing.js";

/** @import { Field, Value } from "./fields.js" */

/** @typedef {{label: string, about?: string, choiceText?: (choice: Value) => string}} Words */
/** @typedef {Field & Words & {name: string}} Setting */

/** @param {Record<string, Field>} fields @param {(name: string) => Words} wordsOf @returns {Setting[]} */
export const worded = (fields, wordsOf) =>
  Object.entries(fields).map(([name, field]) => ({ ...field, ...wordsOf(name), name }));

/** @param {Setting} setting @param {unknown} control And any notes under it. */
export const settingRow = ({ name, label, about }, control, isMarked = false) =>
  html`<div class="setting ${isMarked ? "marked" : ""}" id="${name}-field" data-about=${name} tabindex="-1">
    <div><strong id="${name}-name">${label}</strong><p class="hint" id="${name}-about">${about}</p></div>
    ${control}
  </div>`;

/**
 * The rows of a form that `settingsFrom` reads. What an older build stored may lack a value.
 * @param {Setting[]} settings @param {Record<string, Value>} [values]
 */
export const settingsFields = (settings, values = {}) =>
  html`<div class="settings">
    ${settings.map((one) => settingRow(one, formControl(one, values[one.name] ?? one.default)))}
  </div>`;

/** @param {Setting[]} settings @param {FormData} given @returns {any} The system's `Settings`. */
export function settingsFrom(settings, given) {
  const entries = settings.map(({ name, choices }) => {
    const text = given.get(name);
    return [
      name,
      choices ? choices.find((one) => `${one}` === text) : storedValue(name, Number(text)),
    ];
  });
  return Object.fromEntries(entries);
}

/** @param {Setting} setting @param {Value | undefined} value */
function formControl({ name, min, max, choices, choiceText = String }, value) {
  const option = (/** @type {Value} */ choice) =>
    html`<option value=${choice} ?selected=${choice === value}>${choiceText(choice)}</option>`;
  return choices
    ? html`<select name=${name} aria-labelledby="${name}-name" aria-describedby="${name}-about">${choices.map(option)}</select>`
    : html`<input name=${name} type="number" min=${shownValue(name, min)} max=${shownValue(name, max)}
        step=${isTime(name) ? "any" : nothing} value=${shownValue(name, value)} required
        aria-labelledby="${name}-name" aria-describedby="${name}-about" />`;
}

/** On its way to "2.5" a field holds "2.", which must not be rewritten as "2". */
let lastTyped = { name: "", number: 0, text: "" };

/**
 * A control that takes effect at once, and only with a value that the server takes.
 * @param {Setting} setting @param {Value} value @param {(value: Value) => void} put
 * @param {Map<string, string>} mistyped What stands in the fields that hold anything else.
 */
export function liveControl(setting, value, put, mistyped) {
  const { name, label, min = 0, max = Infinity, choices, choiceText = String } = setting;
  if (choices) {
    /** @type {[Value, string][]} */
    const offered = choices.map((choice) => [choice, choiceText(choice)]);
    return segments(label, offered, value, put);
  }
  const isWrong = mistyped.has(name);
  const typed = (/** @type {Event} */ event) => {
    const text = /** @type {HTMLInputElement} */ (event.target).value;
    const pattern = isTime(name) ? /^\s*\d+([.,]\d*)?\s*$/ : /^\s*\d+\s*$/;
    const number = pattern.test(text)
      ? storedValue(name, Number(text.replace(",", ".")))
      : Number.NaN;
    const isRight = number >= min && number <= max;
    put(valueAfter(event, value, isRight ? number : undefined));
    if (!isRight) mistyped.set(name, text);
    else lastTyped = { name, number, text };
  };
  const isAsTyped = lastTyped.name === name && lastTyped.number === value;
  const text = isAsTyped ? lastTyped.text : String(shownValue(name, value));
  const fault = isTime(name)
    ? t("house_rules.minutes", { max: max / 60 })
    : t("house_rules.between", { min, max });
  return html`<input name=${name} inputmode=${isTime(name) ? "decimal" : "numeric"} autocomplete="off" aria-invalid=${isWrong}
      aria-labelledby="${name}-name" aria-describedby="${name}-about"
      .value=${mistyped.get(name) ?? text} @input=${typed} />
    ${isWrong ? html`<p class="setting-fault" role="alert">${fault}</p>` : nothing}`;
}
