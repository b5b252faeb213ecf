// The rules in full, with a war's own settings and tables.

import { badge } from "../battle/board/emblems.js";
import { ruleText, ruleTitle, terrainLegend } from "../battle/panels/rules.js";
import { RULE_INDEX } from "../battle/rule-index.js";
import { rulesSection } from "../dragon/battle/words.js";
import { t } from "../ui/i18n.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";

/** @import { Rulebook, Troop } from "../battle/types.js" */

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
      ${ofTheWar.map((one) => html`<section><h3>${one.id} ${one.title}</h3><p>${one.text}</p></section>`)}
      ${RULE_INDEX.map(({ section, rules }) => html`<h2>${t(`rules.section.${section}`)}</h2>${rules.map(rule)}`)}
      ${hasDragon ? rulesSection() : nothing}
    </div>`;
}

/** @param {Rulebook} rulebook */
export function troopTable({ troops }) {
  const columns = ["troops", "men", "speed", "attack", "defence", "range", "barred"];
  /** @param {[string, Troop]} entry */
  const row = ([
    kind,
    { men, speed, attack, defence, shot_range, spell_range, barred },
  ]) => html`<tr>
    <th><span class="named">${badge("initiator", kind)}${t(`kind.${kind}`)}</span></th>
    ${[men, speed, attack, defence, shot_range || spell_range].map((figure) => html`<td>${figure || "–"}</td>`)}
    <td>${barred.map((name) => t(`terrain.${name}`)).join(", ")}</td>
  </tr>`;
  return html`<table>
    <thead><tr>${columns.map((name) => html`<th>${t(`print.column.${name}`)}</th>`)}</tr></thead>
    <tbody>${Object.entries(troops).map(row)}</tbody>
  </table>`;
}
