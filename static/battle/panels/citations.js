// What an open entry of the log shows: the facts, and the rules in full.

import { t } from "../../ui/i18n.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { explainLine } from "./explanations.js";
import { ruleText, ruleTitle } from "./rules.js";

/** @import { Line, View } from "../types.js" */

/** @param {View} view @param {Line} line */
export function workings(view, line) {
  const { facts, rules } = explainLine(view, line);
  const cited = (/** @type {string} */ id) =>
    html`<div class="cited"><p>${ruleTitle(id)}</p>${ruleText(view.setup.rulebook, id)}</div>`;
  return html`<div class="stack">
    ${facts.length ? html`<ul>${facts.map((fact) => html`<li>${fact}</li>`)}</ul>` : nothing}
    ${[...new Set(rules)].map(cited)}
  </div>`;
}

/** @param {View} view @param {string} id */
export const ruleBehind = (view, id) =>
  html`<strong>${id}. ${t(`rule.${id}.title`)}</strong>${ruleText(view.setup.rulebook, id)}`;
