// What happened, and what became of each order (S9).

import { t } from "../../ui/i18n.js";
import { lineTime, struckLine } from "../../ui/log-line.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { adviser } from "../adviser.js";
import { dragon } from "../flier.js";
import { handoverEntry } from "../stand-in.js";
import { FLIER, sideOf } from "../terms.js";
import { halfTurnName, nameWithSide, orderLine, orderText, sightText } from "../words.js";
import { historyLines, takingBack } from "./history.js";
import { emblemBeside } from "./rows.js";
import { rulingEntry } from "./rulings.js";
import { openableLine } from "./workings.js";

/** @import { Entry, Line, Order, Report, Sight, View } from "../types.js" */
/** @import { Happening } from "./history.js" */

/** @param {View} view @param {Entry[]} entries Some of the view's log. */
export function logEntries(view, entries) {
  const byEntry = new Map(historyLines(view).map((one) => [one.entry, one]));
  return entries.map((entry) => section(view, byEntry.get(entry) ?? { entry }));
}

/** The newest first, with what was taken back. @param {View} view */
export function wholeLog(view) {
  const all = historyLines(view);
  if (all.length === 0) return html`<p class="hint">${t("log.empty")}</p>`;
  const drawn = all.map((one) => {
    if (!one.struck_by) return section(view, one);
    const { past, ...explanation } = takingBack(view, all, one.struck_by);
    return struckLine(section(past, one), explanation);
  });
  return drawn.reverse();
}

/** @param {View} view @param {Happening} happening */
const section = (view, happening) =>
  html`<section class="entry timed">${lineTime(happening.at_ms, happening.by)}${body(view, happening)}</section>`;

/** @param {View} view @param {Happening} happening */
function body(view, { entry, left_over = [], struck_by }) {
  if (entry.type === "report") return report(view, entry, left_over, Boolean(struck_by));
  if (entry.type === "computer_seated") return handoverEntry(view, entry);
  if (entry.type === "answered" && view.setup.practice_for)
    return html`<p class="hint">${t("practice.no_master")}</p>`;
  return rulingEntry(view, entry);
}

/** @param {View} view @param {Report} entry @param {Order[]} leftOver @param {boolean} isStruck */
function report(view, { half_turn, lines }, leftOver, isStruck) {
  // The board of a line that was taken back cannot be worked out from the present one.
  const causeOf = (/** @type {Line} */ line) =>
    isStruck ? undefined : adviser()?.causeOfLine(view, line)?.text;
  return html`<h3 class=${sideOf(half_turn)}>${halfTurnName(half_turn, view)}</h3>
    ${lines.length ? nothing : html`<p class="hint">${t("log.stood")}</p>`}
    <ol class="list">
      ${lines.map((line) => html`<li>${line.piece === FLIER ? dragon()?.logLine(view, line, sideOf(half_turn)) : openableLine(view, line, told(view, line, causeOf(line)))}</li>`)}
      ${leftOver.map((order) => html`<li class="item">${unrun(view, order)}</li>`)}
    </ol>`;
}

/** @param {View} view @param {Order} order */
function unrun({ pieces }, order) {
  const fate = html`<span class="hint">${t("log.left_over")}</span>`;
  const piece = pieces[order.piece];
  return piece
    ? emblemBeside(
        piece,
        nameWithSide(pieces, order.piece),
        orderText(pieces, order, nameWithSide),
        fate,
      )
    : html`<span class="lines"><span>${orderLine(pieces, order, nameWithSide)}</span>${fate}</span>`;
}

/** @param {View} view @param {Line} line @param {string} [cause] */
function told({ pieces }, { piece = "", order, status, reason, sights, do: did }, cause) {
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
  const what = order ? orderText(pieces, order, nameWithSide) : t(`did.${did}`, { cell });
  const fate =
    status &&
    html`<span class="fate ${status}">
    ${t(`fate_of_order.${status}`, { cell, reason: reason ? t(`reason.${reason}`) : "" })}
  </span>`;
  const title = order?.hidden
    ? `${nameWithSide(pieces, piece)} · ${t("plan.hidden")}`
    : nameWithSide(pieces, piece);
  return emblemBeside(pieces[piece], title, what, fate, cause, ...seen);
}
