// What happened, and what became of each order (S9).

import { t } from "../../ui/i18n.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { sideOf } from "../terms.js";
import { halfTurnName, nameOf, orderLine, orderText, sightText } from "../words.js";
import { emblemAnd } from "./rows.js";
import { openableLine } from "./workings.js";

/** @import { Entry, Line, Report, Sight, View } from "../types.js" */

/** @param {View} view @param {Entry[]} entries */
export const logEntries = (view, entries) =>
  entries.map((entry) => html`<section class="entry">${body(view, entry)}</section>`);

/** The newest first. @param {View} view */
export function wholeLog(view) {
  const entries = Object.values(view.log).reverse();
  return entries.length ? logEntries(view, entries) : html`<p class="hint">${t("log.empty")}</p>`;
}

/** @param {string} text The master's own words. */
const quote = (text) => (text ? html`<blockquote>${text}</blockquote>` : nothing);

/** @param {View} view @param {Entry} entry */
function body(view, entry) {
  const { pieces } = view;
  switch (entry.type) {
    case "report":
      return report(view, entry);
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

/** @param {View} view @param {Report} entry */
function report(view, { half_turn, lines }) {
  return html`<h3 class=${sideOf(half_turn)}>${halfTurnName(half_turn)}</h3>
    ${lines.length ? nothing : html`<p class="hint">${t("log.stood")}</p>`}
    <ol class="list">
      ${lines.map((line) => html`<li>${openableLine(view, line, told(view, line))}</li>`)}
    </ol>`;
}

/** @param {View} view @param {Line} line */
function told({ pieces }, { piece = "", order, status, reason, sights, do: did }) {
  const isOwnMove = (/** @type {Sight} */ sight) => sight.type === "went" && sight.piece === piece;
  const repeatsOrder = (/** @type {Sight} */ sight) =>
    isOwnMove(sight) || (order && (sight.type === "enchanted" || sight.type === "smoked"));
  const seen = sights
    .filter((sight) => !repeatsOrder(sight))
    .map((sight) => sightText(pieces, sight));
  if (!(piece in pieces))
    return html`<span class="lines">${seen.map((text) => html`<span>${text}</span>`)}</span>`;
  const went = sights.find(isOwnMove);
  const cell = went?.type === "went" ? went.to : "";
  const what = order ? orderText(pieces, order) : t(`did.${did}`, { cell });
  const fate =
    status &&
    html`<span class="fate ${status}">
    ${t(`fate_of_order.${status}`, { cell, reason: reason ? t(`reason.${reason}`) : "" })}
  </span>`;
  const title = order?.hidden
    ? `${nameOf(pieces, piece)} · ${t("plan.hidden")}`
    : nameOf(pieces, piece);
  return emblemAnd(pieces[piece], title, what, fate, ...seen);
}
