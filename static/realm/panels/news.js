// What must not be missed, however long the phone was away: it stays until it is dismissed.

import { button } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { prefer, preference } from "../../ui/preferences.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { areFriends } from "../hints/index.js";
import { entryTitle } from "../words.js";
import { entryLines } from "./log.js";

/** @import { Context } from "../context.js" */
/** @import { Effect, Entry } from "../types.js" */

const MOST_SHOWN = 5;

/** @param {Context} context */
const bookmark = ({ realm }) => `realm_read:${realm.place}`;

/** How many entries of the log have been dismissed. @param {Context} context */
function readSoFar(context) {
  const [count = 0, takebacks = 0] = (preference(bookmark(context)) ?? "0").split(" ").map(Number);
  const { log, moment } = context.view;
  if (takebacks === moment.takebacks) return count;
  // Each taking back leaves an entry where it cut the log, and those after it are new.
  const cuts = Object.values(log).flatMap(({ what }, index) =>
    what === "taken_back" ? index : [],
  );
  return Math.min(count, ...cuts.slice(takebacks - moment.takebacks));
}

/** @param {Context} context @param {Entry} entry */
function isNews({ view: { land }, faction, master }, entry) {
  const own = master ? undefined : faction;
  const concerns = (/** @type {string | undefined} */ other) =>
    !own || areFriends(land, own, other);
  /** @param {Effect} effect */
  function isNotable(effect) {
    if (effect.type === "fought") return effect.throws.some((side) => concerns(side.faction));
    if (effect.type === "lost") return concerns(effect.force.faction);
    if (effect.type === "siege_laid") return concerns(land.districts[effect.district]?.owner);
    return effect.type === "changed" && effect.how === "fell";
  }
  if (entry.why) return master ? entry.by_master : entry.faction === own;
  return entry.effects.some(isNotable);
}

/** The latest first. @param {Context} context @param {number} [since] */
export const unread = (context, since = 0) =>
  Object.values(context.view.log)
    .slice(Math.max(since, readSoFar(context)))
    .filter((entry) => isNews(context, entry))
    .reverse();

/** @param {Context} context @param {boolean} isBusy Then only entries since the panel was switched are shown. */
export function news(context, isBusy) {
  const { view, faction, master, logLengthAtSwitch } = context;
  const entries = unread(context, isBusy ? logLengthAtSwitch : 0);
  if (entries.length === 0) return nothing;
  const shown = entries.slice(0, isBusy || master || !faction ? 1 : MOST_SHOWN);
  const more = unread(context).length - shown.length;
  const dismiss = () =>
    prefer(bookmark(context), `${Object.keys(view.log).length} ${view.moment.takebacks}`);
  return html`<section class="card stack realm-news" role="status">
    ${shown.map(
      (entry) =>
        html`<p class="lines"><span class="hint">${entryTitle(view, entry)}</span>${entryLines(view, entry)}</p>`,
    )}
    ${more ? html`<p class="hint">${t("realm.more_news", { more })}</p>` : nothing}
    ${button(t("news.dismiss"), dismiss, { about: String(entries.length) })}
  </section>`;
}
