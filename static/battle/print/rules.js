// The rules in full, with a war's own settings and tables.

import { t } from "../../ui/i18n.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { badge } from "../board/emblems.js";
import { dragon } from "../flier.js";
import { differenceList, ruleText, ruleTitle, terrainLegend } from "../panels/rules.js";
import { RULE_INDEX } from "../rule-index.js";
import { differencesTitle, rangesText, terrainList } from "../rule-words.js";

/** @import { Rulebook, Troop } from "../types.js" */

/**
 * @param {string} title @param {Rulebook} rulebook
 * @param {{id: string, title: string, text: string}[]} [ofTheWar] They come first.
 */
export function rulesSheet(title, rulebook, ofTheWar = [], hasDragon = false) {
  const rule = (/** @type {{id: string}} */ { id }) =>
    html`<section><h3>${ruleTitle(id)}</h3>${ruleText(rulebook, id)}</section>`;
  return html`<h1>${t("rules.title")} · ${title}</h1>
    ${troopTable(rulebook)} ${terrainLegend()}
    <div class="columns">
      <section><h3>${differencesTitle(rulebook)}</h3>${differenceList(rulebook)}</section>
      ${ofTheWar.map((one) => html`<section><h3>${one.id} ${one.title}</h3><p>${one.text}</p></section>`)}
      ${RULE_INDEX.map(({ section, rules }) => html`<h2>${t(`rules.section.${section}`)}</h2>${rules.map(rule)}`)}
      ${hasDragon ? dragon()?.rulesSection() : nothing}
    </div>`;
}

/** @param {Rulebook} rulebook */
export function troopTable({ troops }) {
  const columns = ["troops", "men", "speed", "attack", "defence", "range", "barred"];
  /** @param {[string, Troop]} entry */
  const row = ([kind, troop]) => html`<tr>
    <th><span class="named">${badge("initiator", kind)}${t(`kind.${kind}`)}</span></th>
    ${[troop.men, troop.speed, troop.attack, troop.defence, rangesText(troop)].map((figure) => html`<td>${figure || "–"}</td>`)}
    <td>${terrainList(troop.barred)}</td>
  </tr>`;
  return html`<table>
    <thead><tr>${columns.map((name) => html`<th>${t(`print.column.${name}`)}</th>`)}</tr></thead>
    <tbody>${Object.entries(troops).map(row)}</tbody>
  </table>`;
}
