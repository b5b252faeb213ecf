// The log, an entry of it with its dice and arithmetic (S9), and the master's changes to a faction.

import { button } from "../../ui/controls.js";
import { joined, t } from "../../ui/i18n.js";
import { lineTime, struckLine } from "../../ui/log-line.js";
import { prefer, preference } from "../../ui/preferences.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { LOG_PAGE } from "../context.js";
import { linesOf, standingLines, withRemoved } from "../history.js";
import {
  beganIn,
  diceText,
  effectText,
  entryNotes,
  entryTitle,
  factionName,
  fightTitle,
  orderText,
  whyText,
} from "../words.js";

/** @import { LogLine } from "../history.js" */
/** @import { Context } from "../context.js" */
/** @import { Effect, Entry, Land, Noted, View } from "../types.js" */

const MOST_CHANGES = 3;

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
  const skipped = entry.skipped?.map((id) => factionName(land, id)).join(", ");
  const notes = [...entryNotes(entry), ...(skipped ? [t("realm_log.skipped", { skipped })] : [])];
  return html`${entry.why ? html`<span class="fate failed">${t("fate_of_order.failed", { reason: whyText(entry.why) })}</span>` : nothing}
    ${entry.effects.map(line)} ${notes.map((note) => html`<span class="hint">${note}</span>`)}`;
}

/** A heading and a remark. None for an order's coming and going. @param {Land} land @param {Noted} note */
export function noteTexts(land, note) {
  if (note.type === "seat_vacated") {
    return [
      t("realm_log.vacated", { faction: factionName(land, note.seat) }),
      t(note.keeps_plans ? "realm_log.orders_stay" : "realm_log.orders_dropped"),
    ];
  }
  if (note.type !== "admitted") return [];
  const { faction, round, order } = note.given;
  return [
    `${t("realm_log.admitted")}: ${orderText(land, order)}`,
    joined([
      factionName(land, faction),
      t("stage.round", { round }),
      t(`realm_log.returned.${note.cause}`),
    ]),
  ];
}

/** @param {View} view @param {LogLine} line @param {string} [arrival] */
function lineBody(view, { at_ms, entry, note, struck, by }, arrival) {
  const [heading, remark = arrival] = note ? noteTexts(view.land, note) : [];
  const title =
    entry?.what === "taken_back" ? t("realm_log.taken_back") : entry && entryTitle(view, entry);
  const body = html`<span class="lines"><b>${lineTime(at_ms, by)}${title ?? heading}</b>
    ${entry ? entryLines(view, entry) : nothing}
    ${remark ? html`<span class="hint">${remark}</span>` : nothing}
  </span>`;
  return struck ? struckLine(body, struck) : body;
}

/** The latest first. @param {Context} context */
export function log(context) {
  const { master } = context;
  const view = withRemoved(context.view);
  const lines = linesOf(view).filter(({ note }) => !note || noteTexts(view.land, note).length);
  const [arrivals, undoer] = [master?.arrivalsOf(view), master?.besideEntries(context)];
  /** @param {LogLine} line */
  function row(line) {
    const { entry, struck } = line;
    return html`<li class="item realm-entry ${entry && !struck && beganIn(entry) ? "began" : ""}">
      ${lineBody(view, line, master?.arrivalText(arrivals?.get(entry?.id)))} ${undoer?.(line)}
    </li>`;
  }
  const showMore = () => {
    context.logShown += LOG_PAGE;
  };
  const rows = lines.slice(-context.logShown).map(row).reverse();
  return html`${master?.arrivalsButton(context)}
    ${rows.length ? html`<ol class="list realm-log">${rows}</ol>` : html`<p class="hint">${t("log.empty")}</p>`}
    ${lines.length > rows.length ? button(t("realm.earlier"), showMore) : nothing}`;
}

/** @param {Effect} effect @param {string} faction */
function touches(effect, faction) {
  if (effect.type === "money_set") return effect.faction === faction;
  if (effect.type === "noble_set")
    return [effect.was?.faction, effect.noble.faction].includes(faction);
  return (
    effect.type === "district_set" && [effect.was?.owner, effect.district.owner].includes(faction)
  );
}

/** @param {Context} context */
const bookmark = ({ realm }) => `realm_changes_read:${realm.place}`;

/**
 * The number of the last line that was read. Lines from before this device's first look at the
 * history count as read, so that a new phone is not shown every past change.
 * @param {Context} context
 */
function lastRead(context) {
  const key = bookmark(context);
  if (preference(key) === null) prefer(key, String(linesOf(context.view).length - 1));
  return Number(preference(key));
}

/** The master's changes to this faction that have not been dismissed, the earliest first. @param {Context} context */
export function unreadChanges(context) {
  const { view, faction, master } = context;
  if (master || !faction || !view.history) return [];
  const readUpTo = lastRead(context);
  return standingLines(view).filter(
    ({ number, entry }) => number > readUpTo && entry.effects.some((one) => touches(one, faction)),
  );
}

/** Tells a faction of them. Only those that were shown are dismissed. @param {Context} context */
export function masterChanges(context) {
  const unread = unreadChanges(context);
  if (unread.length === 0) return nothing;
  const shown = unread.slice(0, MOST_CHANGES);
  const last = String(shown[shown.length - 1].number);
  const more = unread.length - shown.length;
  return html`<section class="card stack realm-news realm-changes" role="status" data-about=${last}>
    ${shown.map(
      ({ at_ms, entry, by }) => html`<p class="lines">
        <b>${lineTime(at_ms, by)}${entryTitle(context.view, entry)}</b>${entryLines(context.view, entry)}
      </p>`,
    )}
    ${more ? html`<p class="hint">${t("decree.and_more", { more })}</p>` : nothing}
    ${button(t("news.dismiss"), () => prefer(bookmark(context), last))}
  </section>`;
}
