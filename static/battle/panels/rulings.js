// The log's entries for what the master said and did.

import { t } from "../../ui/i18n.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { halfTurnName, nameOf, orderLine, sightText } from "../words.js";
import { emblemAnd } from "./rows.js";

/** @import { Entry, Report, Sight, View } from "../types.js" */

/** @param {string} text The master's own words. */
const quote = (text) => (text ? html`<blockquote>${text}</blockquote>` : nothing);

/** @param {View} view @param {Exclude<Entry, Report>} entry */
export function rulingEntry(view, entry) {
  const { pieces } = view;
  switch (entry.type) {
    case "taken_back":
      return html`<h3>${t("log.taken_back", { turn: halfTurnName(entry.half_turn) })}</h3>`;
    case "hidden_judged":
      return html`<h3>${t(entry.vetoed ? "log.vetoed" : "log.allowed")}</h3>
        <p>${orderLine(pieces, entry.order)}</p>
        ${quote(entry.answer)}`;
    case "answered":
      return html`<h3>${t("log.answered", { piece: nameOf(pieces, entry.piece) })}</h3>
        ${quote(entry.answer)}`;
    case "ruled":
      return html`<h3>${t(`log.${entry.on}`)}</h3>
        ${entry.sights.map((sight) => sightRow(view, sight))} ${quote(entry.reason)}`;
  }
}

/** The emblem tells whose "Commander A" it is. @param {View} view @param {Sight} sight */
function sightRow({ pieces }, sight) {
  const piece = "piece" in sight && pieces[sight.piece];
  const text = sightText(pieces, sight);
  return html`<p class="item">${piece ? emblemAnd(piece, text) : text}</p>`;
}
