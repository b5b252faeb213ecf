// Taking the realm back to any entry of its log (S5), and ending the game.

import { iconButton, notice } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { standingLines } from "../history.js";
import { viewOf } from "../orders.js";
import { entryText, resultText } from "../words.js";
import { blazon, factionsOf, toggles } from "./fields.js";
import { openRulingForm, queued } from "./rulings.js";

/** @import { Realm } from "../browser-types.js" */
/** @import { Decree, View } from "../types.js" */
/** @import { Context } from "../context.js" */
/** @typedef {ReturnType<typeof standingLines>[number]} Undoable */

const MOST_LISTED = 6;

/** What can be taken back, less what he has taken back with no link. @param {Realm} realm */
export function undoable(realm) {
  const cuts = queued(realm).flatMap((one) => (one.type === "take_back" ? [one] : []));
  const isCut = (/** @type {Undoable} */ { number, index }) =>
    cuts.some(({ entry, lines }) =>
      lines ? lines[0] <= number && number <= lines[1] : entry <= index,
    );
  return standingLines(viewOf(realm)).filter(
    (line) => line.entry.what !== "taken_back" && !isCut(line),
  );
}

/** What taking that entry of the log back would undo. @param {Realm} realm @param {number} entry */
export const undoneFrom = (realm, entry) => undoable(realm).filter(({ index }) => index >= entry);

/** It names the lines that he is shown, so that it undoes no others. @param {View} view @param {Undoable[]} lines @returns {Decree} */
export const takingBack = ({ history }, lines) => ({
  type: "take_back",
  entry: lines[0].index,
  lines: history && [lines[0].number, lines[lines.length - 1].number],
});

/** @param {View} view @param {Undoable[]} lines */
export function undoneList(view, lines) {
  const list = (/** @type {Undoable[]} */ some) => html`<ul class="realm-undone">
    ${some.map(({ entry }) => html`<li>${entryText(view, entry)}</li>`)}
  </ul>`;
  const rest = lines.slice(MOST_LISTED);
  return html`<strong>${t("decree.undone")}</strong> ${list(lines.slice(0, MOST_LISTED))}
    ${rest.length ? html`<details><summary>${t("decree.and_more", { more: rest.length })}</summary>${list(rest)}</details>` : nothing}`;
}

/** @param {Realm} realm @param {number} entry */
export function openTakeBack(realm, entry, verb = t("decree.take_back")) {
  const view = viewOf(realm);
  const lines = undoneFrom(realm, entry);
  const wasOver = view.land.result ? html`<p class="hint">${t("decree.reopen_text")}</p>` : nothing;
  openRulingForm(realm, {
    title: verb,
    verb,
    fields: () => html`${undoneList(view, lines)} <p>${t("decree.take_back_text")}</p> ${wasOver}`,
    write: () => [takingBack(view, lines)],
  });
}

/** Gives each line of the log that can be taken back its button. @param {Context} context */
export function besideEntries({ realm }) {
  const entries = new Map(undoable(realm).map(({ number, index }) => [number, index]));
  return (/** @type {{number: number}} */ { number }) => {
    const entry = entries.get(number);
    if (entry === undefined) return nothing;
    const open = () => openTakeBack(realm, entry);
    return iconButton("undo", t("decree.take_back_here"), open, { about: String(number) });
  };
}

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
  openRulingForm(realm, { title: verb, verb, fields, write: () => [{ type: "end", winners }] });
}
