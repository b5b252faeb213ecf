// The log, and an entry of it with its dice and arithmetic (S9).

import { button } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { LOG_PAGE } from "../table.js";
import {
  beganIn,
  diceText,
  effectText,
  entryNotes,
  entryTitle,
  factionName,
  fightTitle,
  whyText,
} from "../words.js";

/** @import { Table } from "../table.js" */
/** @import { Effect, Entry, Land, View } from "../types.js" */

/** @param {Land} land @param {Extract<Effect, {type: "fought"}>} fought */
function throws(land, fought) {
  /** @param {number} die */
  const face = (die) => html`<b class="realm-die ${die >= fought.hit_on ? "hit" : ""}">${die}</b> `;
  return html`<b>${fightTitle(land, fought)}</b>
    ${fought.throws.map(
      ({ faction, units, divisor, dice, hits }) => html`<span class="realm-throw">
        <span>${factionName(land, faction)}: ${diceText(units, divisor)}</span>
        <span>${dice.map(face)} ${t("realm.hits", { count: hits })}</span>
      </span>`,
    )}`;
}

/** All that an entry says under its heading. @param {View} view @param {Entry} entry */
export function entryLines({ land }, entry) {
  /** @param {Effect} effect */
  function line(effect) {
    if (effect.type === "fought") return throws(land, effect);
    const text = effectText(land, effect);
    const isGrave = ["changed", "captured", "siege_laid"].includes(effect.type);
    return text ? html`<span class=${isGrave ? "sum" : ""}>${text}</span>` : nothing;
  }
  return html`${entry.why ? html`<span class="fate failed">${t("fate_of_order.failed", { reason: whyText(entry.why) })}</span>` : nothing}
    ${entry.effects.map(line)} ${entryNotes(entry).map((note) => html`<span class="hint">${note}</span>`)}`;
}

/** The latest first. @param {Table} table */
export function log(table) {
  const { view, master } = table;
  const entries = Object.values(view.log);
  if (entries.length === 0) return html`<p class="hint">${t("log.empty")}</p>`;
  /** @param {Entry} entry @param {number} index */
  const row = (entry, index) => html`<li class="item realm-entry ${beganIn(entry) ? "began" : ""}">
    <span class="lines"><b>${entryTitle(view, entry)}</b>${entryLines(view, entry)}</span>
    ${master?.besideEntry(table, index)}
  </li>`;
  const first = Math.max(0, entries.length - table.logShown);
  const rows = entries.slice(first).map((entry, index) => row(entry, first + index));
  const showMore = () => {
    table.logShown += LOG_PAGE;
  };
  return html`<ol class="list realm-log">${rows.reverse()}</ol>
    ${first ? button(t("realm.earlier"), showMore) : nothing}`;
}
