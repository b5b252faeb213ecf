// Opens a line of the log to its arithmetic and the rules behind it (S9).

import { t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { redraw } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { groundsOfLine, groundsOfRuling } from "./grounds.js";
import { ruleText, ruleTitle } from "./rules.js";

/** @import { Entry, Line, Report, View } from "../types.js" */
/** @import { Grounds } from "./grounds.js" */

/** Not left to the elements, which are reused for other lines as the log grows. */
const opened = new WeakSet();

/** @param {View} view @param {Line} line @param {unknown} told */
export const openableLine = (view, line, told) =>
  openable(view, line, told, () => groundsOfLine(view, line));

/** @param {View} view @param {Exclude<Entry, Report>} entry */
export function openableRuling(view, entry) {
  const label = html`<span class="lines hint">${t("why.title")}</span>`;
  return openable(view, entry, label, () => groundsOfRuling(view, entry));
}

/** @param {View} view @param {object} subject @param {unknown} summary @param {() => Grounds} grounds */
function openable(view, subject, summary, grounds) {
  const isOpen = opened.has(subject);
  const toggle = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (!opened.delete(subject)) opened.add(subject);
    redraw();
  };
  return html`<details class="workings" ?open=${isOpen}>
    <summary class="item" @click=${toggle}>${summary}${icon(isOpen ? "up" : "down")}</summary>
    ${isOpen ? workings(view, grounds()) : nothing}
  </details>`;
}

/** @param {View} view @param {Grounds} grounds */
function workings({ setup }, { facts, rules }) {
  return html`<div class="stack">
    ${facts.length ? html`<ul>${facts.map((fact) => html`<li>${fact}</li>`)}</ul>` : nothing}
    ${[...new Set(rules)].map(
      (id) => html`<div class="cited"><p>${ruleTitle(id)}</p>${ruleText(setup.rulebook, id)}</div>`,
    )}
  </div>`;
}
