// Opens an entry of the log to its arithmetic and the rules behind it (S9).

import { t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { redraw, toast } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";

/** @import { Line, View } from "../types.js" */
/** @typedef {typeof import("./citations.js")} Citations */

/**
 * What is open, with the code that explains it, which is loaded on the first tap. Not left to the
 * elements, which are reused for other entries as the log grows.
 * @type {WeakMap<object, Citations>}
 */
const opened = new WeakMap();

/** Undefined while the entry is closed. @param {object} entry */
export const citationsFor = (entry) => opened.get(entry);

/** A summary's click handler. @param {object} entry */
export const toggle = (entry) => async (/** @type {Event} */ event) => {
  event.preventDefault();
  try {
    if (!opened.delete(entry)) opened.set(entry, await import("./citations.js"));
    redraw();
  } catch {
    toast(t("refusal.no_link"));
  }
};

/** @param {View} view @param {Line} line @param {unknown} told @param {() => unknown} [inside] */
export function openableLine(view, line, told, inside) {
  const citations = citationsFor(line);
  return html`<details class="workings" ?open=${Boolean(citations)}>
    <summary class="item" @click=${toggle(line)}>${told}${icon(citations ? "up" : "down")}</summary>
    ${citations ? (inside?.() ?? citations.workings(view, line)) : nothing}
  </details>`;
}
