// What the forms that found a game have in common.

import { MAX_NAME } from "../../ui/fields.js";
import { t } from "../../ui/i18n.js";
import { html } from "../../vendor/lit-html/lit-html.js";

/**
 * @template Available What the lobby has to choose from.
 * @typedef {object} FoundingForm
 * @property {string} route
 * @property {string} title The key of a text, as `about` is.
 * @property {string} about
 * @property {(available: Available) => unknown} fields
 * @property {(available: Available, fields: FormData) => object} read The request's body.
 */

export const PARTIES = ["red", "blue"];

/** Left empty, it takes the name that it shows. @param {string} label @param {string} name @param {string} [usual] */
export const nameField = (label, name, usual = "") =>
  html`<label>${label}<input name=${name} maxlength=${MAX_NAME} placeholder=${usual} autocomplete="off" /></label>`;

/** @param {FormData} fields @param {string} name @param {string} usual */
export const nameIn = (fields, name, usual) => String(fields.get(name)).trim() || usual;

/** @param {FormData} fields */
export const sideNamesIn = (fields) =>
  Object.fromEntries(
    PARTIES.map((party) => [party, nameIn(fields, party, t(`founding.${party}.usual`))]),
  );

export const sideNameFields = () =>
  PARTIES.map((party) => nameField(t(`founding.${party}`), party, t(`founding.${party}.usual`)));
