// The rules, with this battle's settings and tables.

import { duration, hasText, t } from "../../ui/i18n.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { badge, terrainSwatch } from "../board/emblems.js";
import { KINDS } from "../original.js";
import { RULE_INDEX } from "../rule-index.js";
import {
  barredText,
  differenceLines,
  differencesTitle,
  troopNumbers,
  troopParams,
} from "../rule-words.js";
import { TERRAIN } from "../terms.js";

/** @import { Rulebook } from "../types.js" */

export const terrainLegend = () => html`<ul class="legend">
  ${Object.entries(TERRAIN).map(([letter, name]) => html`<li>${terrainSwatch(letter)}${t(`terrain.${name}`)}</li>`)}
</ul>`;

/** @param {Rulebook} rulebook */
export function rulesPage(rulebook) {
  const title = html`<b>${differencesTitle(rulebook)}</b>`;
  const differing = differenceLines(rulebook).length
    ? html`<details class="rule"><summary>${title}</summary>${differenceList(rulebook)}</details>`
    : html`<p>${title}</p>`;
  return html`${terrainLegend()} ${differing}
    ${RULE_INDEX.map(
      ({ section, rules }) => html`<h3>${t(`rules.section.${section}`)}</h3>
        <div>${rules.map((one) => rule(rulebook, one))}</div>`,
    )}`;
}

/** @param {Rulebook} rulebook */
export const differenceList = (rulebook) => html`<ul class="house-differences">
  ${differenceLines(rulebook).map(
    ({ what, value, original }) =>
      html`<li>${what}: <b>${value}</b>. <small>${original}</small></li>`,
  )}
</ul>`;

/** A rule's paragraphs, under these settings and tables. @param {Rulebook} rulebook @param {string} id */
export function ruleText(rulebook, id) {
  const { settings, ground } = rulebook;
  const params = {
    ...settings,
    ...troopParams(rulebook),
    sand_steps: ground.sand.max_steps ?? "∞",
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
  return html`<ul class="list">
    ${KINDS.map(
      (kind) => html`<li class="item">
        ${badge("initiator", kind)}
        <span class="lines">
          <strong>${t(`kind.${kind}`)}</strong>
          <span>${troopNumbers(troops[kind])}</span>
          <span>${barredText(troops[kind])}</span>
        </span>
      </li>`,
    )}
  </ul>`;
}
