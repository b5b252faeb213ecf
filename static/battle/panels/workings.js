// Opens a line of the log to its arithmetic and the rules behind it (S9).

import { icon } from "../../ui/icons.js";
import { redraw } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { groundsOfLine } from "./grounds.js";
import { ruleText, ruleTitle } from "./rules.js";

/** @import { Line, View } from "../types.js" */
/** @import { Grounds } from "./grounds.js" */

/** Not left to the elements, which are reused for other lines as the log grows. */
const opened = new WeakSet();

/** @param {View} view @param {Line} line @param {unknown} told @param {() => unknown} [inside] */
export function openableLine(
  view,
  line,
  told,
  inside = () => workings(view, groundsOfLine(view, line)),
) {
  const isOpen = opened.has(line);
  const toggle = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (!opened.delete(line)) opened.add(line);
    redraw();
  };
  return html`<details class="workings" ?open=${isOpen}>
    <summary class="item" @click=${toggle}>${told}${icon(isOpen ? "up" : "down")}</summary>
    ${isOpen ? inside() : nothing}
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
