// S6: an edit that would overwrite a value that its author had not seen is put to him.

import { button } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { html } from "../../vendor/lit-html/lit-html.js";

export const CLASHED = "edit_clashed";

/** @param {string} now @param {string} yours */
export const bothValues = (now, yours) =>
  html`<p>${t("edit.now", { now })}<br />${t("edit.yours", { yours })}</p>`;

/**
 * @param {() => unknown} leave @param {() => unknown} insist
 * @param {string} about The edit and the value that it would overwrite.
 */
export const clashButtons = (leave, insist, about) => [
  button(t("edit.leave"), leave, { about }),
  button(t("edit.insist"), insist, { look: "primary", about }),
];
