// Taking the realm back to any entry of its log (S5), and ending the game.

import { iconButton, notice } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { viewOf } from "../orders.js";
import { entryText, resultText } from "../words.js";
import { blazon, factionsOf, toggles } from "./fields.js";
import { openDecree } from "./rulings.js";

/** @import { Realm, View } from "../types.js" */
/** @import { Table } from "../table.js" */

const MOST_LISTED = 6;

/** What taking an entry back would undo, that entry first. @param {View} view @param {number} entry */
export function undone(view, entry) {
  const entries = Object.values(view.log).slice(entry);
  const more = entries.length - MOST_LISTED;
  return html`<ul class="realm-undone">
    ${entries.slice(0, MOST_LISTED).map((one) => html`<li>${entryText(view, one)}</li>`)}
    ${more > 0 ? html`<li>${t("decree.and_more", { more })}</li>` : nothing}
  </ul>`;
}

/** @param {Realm} realm @param {number} entry */
export function openTakeBack(realm, entry, verb = t("decree.take_back")) {
  const view = viewOf(realm);
  const wasOver = view.land.result ? html`<p class="hint">${t("decree.reopen_text")}</p>` : nothing;
  openDecree(realm, {
    title: verb,
    verb,
    fields: () => html`<strong>${t("decree.undone")}</strong> ${undone(view, entry)}
      <p>${t("decree.take_back_text")}</p> ${wasOver}`,
    write: () => [{ type: "take_back", entry }],
  });
}

/** The last entry that can be undone, or -1. @param {View} view */
export const lastEntry = ({ log }) =>
  Object.values(log)
    .map(({ what }) => what !== "taken_back")
    .lastIndexOf(true);

/** @param {Table} table @param {number} index */
export const besideEntry = ({ realm, view }, index) =>
  index > lastEntry(view)
    ? nothing
    : iconButton("undo", t("decree.take_back_here"), () => openTakeBack(realm, index));

/** @param {Realm} realm */
export function openEnding(realm) {
  const { land } = viewOf(realm);
  /** @type {string[]} */
  let winners = [];
  /** @type {[string, unknown][]} */
  const factions = factionsOf(land).map((faction) => [faction.id, blazon(faction)]);
  const verb = t("decree.end");
  const fields = () => html`<p>${t("decree.end_text")}</p>
    ${toggles(t("ending.winner"), factions, winners, (chosen) => (winners = chosen))}
    <p><strong>${resultText(land, { winners })}</strong></p>
    ${Object.keys(land.locks).length ? notice("warn", t("decree.end_unsettled")) : nothing}`;
  openDecree(realm, { title: verb, verb, fields, write: () => [{ type: "end", winners }] });
}
