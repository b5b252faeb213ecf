// The rules, with this battle's settings and tables.

import { duration, hasText, t } from "../../ui/i18n.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { badge, terrainSwatch } from "../board/emblems.js";
import { RULE_INDEX } from "../rule-index.js";
import { TERRAIN } from "../terms.js";

/** @import { Rulebook } from "../types.js" */

export const terrainLegend = () => html`<ul class="legend">
  ${Object.entries(TERRAIN).map(([letter, name]) => html`<li>${terrainSwatch(letter)}${t(`terrain.${name}`)}</li>`)}
</ul>`;

/** @param {Rulebook} rulebook */
export function rulesPage(rulebook) {
  return html`${terrainLegend()}
    ${RULE_INDEX.map(
      ({ section, rules }) => html`<h3>${t(`rules.section.${section}`)}</h3>
        <div>${rules.map((one) => rule(rulebook, one))}</div>`,
    )}`;
}

/** A rule's paragraphs, under these settings. @param {Rulebook} rulebook @param {string} id */
export function ruleText({ settings }, id) {
  const params = {
    ...settings,
    deployment: duration(settings.deployment_seconds * 1000),
    half_turn: duration(settings.half_turn_seconds * 1000),
  };
  const inForce = Object.entries(settings)
    .map(([name, value]) => `rule.${id}.${name}.${value}`)
    .filter(hasText);
  const paragraphs = [`rule.${id}.text`, ...inForce].flatMap((key) => t(key, params).split("\n"));
  return paragraphs.map((text) => html`<p>${text}</p>`);
}

/** @param {string} id */
export const ruleTitle = (id) => html`<b>${id}</b> ${t(`rule.${id}.title`)}`;

/** @param {Rulebook} rulebook @param {{id: string, origin: string[]}} rule */
function rule(rulebook, { id, origin }) {
  return html`<details class="rule">
    <summary>${ruleTitle(id)}</summary>
    ${ruleText(rulebook, id)}
    ${id === "B10" ? troopTable(rulebook) : nothing}
    <p class="hint">${origin.map((mark) => t(`rules.origin.${mark}`)).join(" · ")}</p>
  </details>`;
}

/** @param {Rulebook} rulebook */
function troopTable({ troops }) {
  const regiments = Object.entries(troops).filter(([kind]) => kind !== "commander");
  return html`<ul class="list">
    ${regiments.map(
      ([kind, { men, speed, attack, defence, barred }]) => html`<li class="item">
        ${badge("initiator", kind)}
        <span class="lines">
          <strong>${t(`kind.${kind}`)}</strong>
          <span>${t("men", { count: men })} · ${t("muster.numbers", { speed, attack, defence })}</span>
          <span>${t("rules.barred", { terrain: barred.map((name) => t(`terrain.${name}`)).join(", ") })}</span>
        </span>
      </li>`,
    )}
  </ul>`;
}
