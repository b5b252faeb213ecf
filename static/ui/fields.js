// The fields that the master's forms are made of.

import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { segments } from "./controls.js";

/** The server's limit on a name. */
export const MAX_NAME = 60;

/** @param {(text: string) => void} keep @returns A field's input handler. */
export const typed = (keep) => (/** @type {Event} */ event) =>
  keep(/** @type {HTMLInputElement} */ (event.target).value);

/**
 * One of a few choices, under a heading.
 * @template T
 * @param {string} label @param {[T, unknown][]} choices @param {T} chosen @param {(value: T) => unknown} choose
 */
export const choice = (label, choices, chosen, choose) =>
  html`<div class="choice"><span aria-hidden="true">${label}</span>${segments(label, choices, chosen, choose)}</div>`;

/** @param {string} label @param {(file: File) => unknown} take @param {string} [accept] */
export function fileButton(label, take, accept) {
  const chosen = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    if (input.files?.[0]) take(input.files[0]);
    input.value = "";
  };
  return html`<label class="file">${label}<input class="unseen" type="file" accept=${accept ?? nothing} @change=${chosen} /></label>`;
}
