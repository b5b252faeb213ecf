// How the replay and the projector tell of a realm.

import { t } from "../../ui/i18n.js";
import { lineTime } from "../../ui/log-line.js";
import { html } from "../../vendor/lit-html/lit-html.js";
import { entryLines } from "../panels/log.js";
import { entryTitle, factionName } from "../words.js";

/** @import { Entry, Land, View } from "../types.js" */

/** "Round 2 · Empire". @param {Land} land */
export function stageName(land) {
  const { impulse, result } = land;
  if (result) return t("record.the_end");
  if (!impulse) return t("record.at_start");
  return `${t("stage.round", { round: impulse.round })} · ${factionName(land, impulse.faction)}`;
}

/** @param {View} view @param {Entry} entry @param {number} [at_ms] */
export const told = (view, entry, at_ms) =>
  html`<div class="realm-told"><b>${lineTime(at_ms)}${entryTitle(view, entry)}</b>${entryLines(view, entry)}</div>`;
