// What happened, and what became of each order (S9).

import { t } from "../../ui/i18n.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { dragon } from "../flier.js";
import { handoverEntry } from "../stand-in.js";
import { FLIER, sideOf } from "../terms.js";
import { halfTurnName, nameOf, orderText, sightText } from "../words.js";
import { emblemAnd } from "./rows.js";
import { rulingEntry } from "./rulings.js";
import { openableLine } from "./workings.js";

/** @import { Line, Logged, Report, Sight, View } from "../types.js" */

/** @param {View} view @param {Logged[]} entries */
export const logEntries = (view, entries) =>
  entries.map((entry) => html`<section class="entry">${body(view, entry)}</section>`);

/** The newest first. @param {View} view */
export function wholeLog(view) {
  const entries = Object.values(view.log).reverse();
  return entries.length ? logEntries(view, entries) : html`<p class="hint">${t("log.empty")}</p>`;
}

/** @param {View} view @param {Logged} entry */
function body(view, entry) {
  if (entry.type === "report") return report(view, entry);
  if (entry.type === "computer_seated") return handoverEntry(view, entry);
  if (entry.type === "answered" && view.setup.practice_for)
    return html`<p class="hint">${t("practice.no_master")}</p>`;
  return rulingEntry(view, entry);
}

/** @param {View} view @param {Report} entry */
function report(view, { half_turn, lines }) {
  return html`<h3 class=${sideOf(half_turn)}>${halfTurnName(half_turn, view)}</h3>
    ${lines.length ? nothing : html`<p class="hint">${t("log.stood")}</p>`}
    <ol class="list">
      ${lines.map((line) => html`<li>${line.piece === FLIER ? dragon()?.logLine(view, line, sideOf(half_turn)) : openableLine(view, line, told(view, line))}</li>`)}
    </ol>`;
}

/** @param {View} view @param {Line} line */
function told({ pieces, setup }, { piece = "", order, status, reason, sights, do: did }) {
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
  return emblemAnd(setup, pieces[piece], title, what, fate, ...seen);
}
