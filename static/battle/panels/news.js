// The entries of the log that the player has not read yet.

import { button } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { prefer, preference } from "../../ui/preferences.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { adviser } from "../adviser.js";
import { viewOf } from "../plans.js";
import { logEntries } from "./log.js";

/** @import { Seated } from "../context.js" */
/** @import { Game } from "../browser-types.js" */
/** @import { Entry } from "../types.js" */

/** @param {Game} game */
export function markRead(game) {
  const { log, moment } = viewOf(game);
  prefer(`read/${game.place}`, `${moment.takebacks} ${Object.keys(log).length}`);
}

/** @param {Game} game @returns {Entry[]} */
export function unread(game) {
  const { log, moment } = viewOf(game);
  const entries = Object.values(log);
  const [takebacks, read] = (preference(`read/${game.place}`) ?? "0 0").split(" ").map(Number);
  // Taking back shortens the log, so the stored count of read entries may be too high.
  const takenBack = entries.map(({ type }) => type).lastIndexOf("taken_back");
  return entries.slice(takebacks === moment.takebacks ? read : Math.min(read, takenBack));
}

/** @param {Seated} context */
export function news(context) {
  const { game } = context;
  const entries = unread(game);
  if (entries.length === 0) return nothing;
  const advice = adviser();
  if (advice) return advice.newsCard(context, entries);
  return html`<section class="card stack news" aria-label=${t("news.title")}>
    ${logEntries(viewOf(game), entries)}
    ${button(t("news.read"), () => markRead(game), { icon: "check", about: String(entries.length) })}
  </section>`;
}
