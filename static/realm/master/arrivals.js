// When and how each order arrived, and what became of it: "I sent it in time" is settled here.

import { button } from "../../ui/controls.js";
import { joined, t } from "../../ui/i18n.js";
import { clockTime, lineTime } from "../../ui/log-line.js";
import { openDialog } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { LOG_PAGE } from "../context.js";
import { linesOf, withRemoved } from "../history.js";
import { beganIn, orderText } from "../words.js";
import { factionsOf, named, select } from "./fields.js";

/** @import { LogLine } from "../history.js" */
/** @import { Context } from "../context.js" */
/** @import { Given, Noted, View } from "../types.js" */

/** @typedef {{given: Given, at_ms?: number, how: string, fates: [string, number?][]}} Arrival */

/** @param {Extract<Noted, {given: Given}>} note */
function howText(note) {
  if (note.given.by_master) return t("realm_log.via.master");
  return "via" in note && note.via ? t(`realm_log.via.${note.via}`) : "";
}

/** What a line says became of its order. @param {LogLine} line @returns {[string, number?][]} */
function fatesIn({ note, entry, struck, at_ms }) {
  if (note?.type === "returned") return [[t(`realm_log.returned.${note.cause}`), at_ms]];
  if (note?.type === "withdrawn") return [[t(`realm_log.withdrawn.${note.by ?? "anyone"}`), at_ms]];
  if (note?.type === "admitted") return [[t("realm_log.admitted"), at_ms]];
  if (!entry) return [];
  // Any other order comes back as a draft, and has a line for that.
  /** @type {[string, number?][]} */
  const undone = struck && beganIn(entry) ? [[t("log.struck"), struck.at_ms]] : [];
  return [[t(entry.why ? "realm_log.failed" : "realm_log.ran"), at_ms], ...undone];
}

/** By the order's id, the earliest first. @param {View} view */
export function arrivalsOf(view) {
  /** @type {Map<string | undefined, Arrival>} */
  const found = new Map();
  for (const line of linesOf(view)) {
    const note = line.note?.type === "seat_vacated" ? undefined : line.note;
    const id = note?.given.id ?? line.entry?.id;
    if (note && !found.has(id))
      found.set(id, { given: note.given, at_ms: line.at_ms, how: howText(note), fates: [] });
    found.get(id)?.fates.push(...fatesIn(line));
  }
  return found;
}

/** For an order's line in the log. @param {Arrival} [arrival] */
export function arrivalText(arrival) {
  if (!arrival?.at_ms || arrival.given.by_master) return "";
  // An end's line is headed by the impulse that follows it.
  const key = arrival.given.order.do === "end" ? "realm_log.end_arrived" : "realm_log.arrived";
  return joined([t(key, { time: clockTime(arrival.at_ms) }), arrival.how]);
}

/** @param {View} view @param {Arrival} arrival */
function row({ land }, { given, at_ms, how, fates }) {
  const fate = (/** @type {[string, number?]} */ [text, ms]) =>
    html`<span>${joined([text, ms && clockTime(ms)])}</span>`;
  return html`<li class="item realm-entry"><span class="lines">
    <b>${lineTime(at_ms)}${orderText(land, given.order)}</b>
    <span class="hint">${joined([t("stage.round", { round: given.round }), how])}</span>
    ${fates.length ? fates.map(fate) : html`<span>${t("realm_log.waits")}</span>`}
  </span></li>`;
}

/** @param {Context} context */
function openArrivals(context) {
  let faction = context.faction ?? "";
  let shown = LOG_PAGE;
  function body() {
    const view = withRemoved(context.view);
    const all = [...arrivalsOf(view).values()].filter(({ given }) => given.faction === faction);
    const rows = all.slice(-shown).map((arrival) => row(view, arrival));
    return html`${select(t("decree.field.faction"), named(factionsOf(view.land)), faction, (id) => (faction = id))}
      ${all.length ? html`<ol class="list realm-arrivals">${rows.reverse()}</ol>` : html`<p class="hint">${t("realm_log.no_arrivals")}</p>`}
      ${all.length > shown ? button(t("realm.earlier"), () => (shown += LOG_PAGE)) : nothing}`;
  }
  openDialog({ title: () => t("realm_log.arrivals"), body });
}

/** @param {Context} context */
export const arrivalsButton = (context) =>
  button(t("realm_log.arrivals"), () => openArrivals(context), { icon: "phone" });
