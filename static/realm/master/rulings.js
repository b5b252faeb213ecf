// Sending a ruling through the outbox, and the land as it will be once it has arrived (S6).

import { reasonField } from "../../shared/master/reason.js";
import { submitted } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { closeDialog, openDialog, redraw } from "../../ui/screen.js";
import { html } from "../../vendor/lit-html/lit-html.js";
import { viewOf } from "../orders.js";
import { factionName } from "../words.js";

/** @import { Realm } from "../browser-types.js" */
/** @import { Command, Decree, Land, Ruling } from "../types.js" */

const OF_FACTIONS = ["give", "withdraw", "set_ambush", "answer_ambush"];

/** @param {Command} command @returns {command is Ruling} */
export const isRuling = (command) => !OF_FACTIONS.includes(command.type);

/**
 * The moment is fixed now, so that what he confirms is what he saw.
 * @param {Realm} realm @returns {(...commands: Command[]) => Promise<void>}
 */
export function rulingSender(realm, moment = viewOf(realm).moment) {
  return (...commands) => realm.send(() => commands.map((command) => ({ command })), moment);
}

/** What the server has yet to answer. @param {Realm} realm */
export const queued = (realm) => realm.outbox.map(({ command }) => command);

/** Reflects his queued rulings, so that he can undo them with no link. @param {Realm} realm */
export function isPaused(realm) {
  const { clock } = viewOf(realm);
  const last = queued(realm)
    .filter(({ type }) => ["pause", "resume", "take_back"].includes(type))
    .at(-1);
  if (last) return last.type !== "resume";
  // A wait for dice or for a fortress's owner ends by itself.
  return clock.state === "paused" && !["dice", "ambush"].includes(clock.cause);
}

/** @param {Command} command @returns {command is Extract<Command, {type: "give"}>} */
export const isEnd = (command) => command.type === "give" && command.order.do === "end";

/** His end is on its way, or waits behind a fight's dice. @param {Realm} realm */
export function isEnding(realm) {
  const { land, camps } = viewOf(realm);
  const { faction = "", round } = land.impulse ?? {};
  const held = camps[faction]?.held.filter((one) => one.by_master && one.order.do === "end") ?? [];
  return [...queued(realm).filter(isEnd), ...held].some(
    (one) => one.faction === faction && one.round === round,
  );
}

/** The impulse is fixed now, so that he never ends the one after it. @param {Realm} realm */
export function impulseEnder(realm) {
  const { faction = "", round = 0 } = viewOf(realm).land.impulse ?? {};
  const rule = rulingSender(realm);
  return () => rule({ type: "give", faction, round, order: { do: "end" } });
}

/** With his queued changes, so that with no link a second does not undo the first. @param {Realm} realm */
export const amendedLand = (realm) => queued(realm).reduce(amend, viewOf(realm).land);

/**
 * What a ruling would make of a district or a noble now.
 * @template {{id: string}} T @param {Record<string, T>} all @param {T} wanted @param {string[]} [only]
 * @returns {T}
 */
function merged(all, wanted, only) {
  if (!only || !all[wanted.id]) return wanted;
  const changes = only.map((field) => [field, wanted[/** @type {keyof T} */ (field)]]);
  return { ...all[wanted.id], ...Object.fromEntries(changes) };
}

/** @param {Land} land @param {Command} command @returns {Land} */
function amend(land, command) {
  switch (command.type) {
    case "set_treasury":
      return { ...land, treasuries: { ...land.treasuries, [command.faction]: command.amount } };
    case "set_purse":
      return { ...land, purses: { ...land.purses, [command.noble]: command.amount } };
    case "set_noble": {
      const noble = merged(land.nobles, command.noble, command.only);
      const purses = { ...land.purses, [noble.id]: command.purse ?? land.purses[noble.id] ?? 0 };
      return { ...land, nobles: { ...land.nobles, [noble.id]: noble }, purses };
    }
    case "set_settings":
      return { ...land, settings: command.settings };
    case "set_district": {
      const district = merged(land.districts, command.district, command.only);
      const others = Object.values(land.districts).map((other) => {
        const borders = other.borders.filter((id) => id !== district.id);
        if (district.borders.includes(other.id)) borders.push(district.id);
        return [other.id, { ...other, borders }];
      });
      return { ...land, districts: { ...Object.fromEntries(others), [district.id]: district } };
    }
    default:
      return land;
  }
}

/**
 * @typedef {object} Form
 * @property {string} title
 * @property {string} verb
 * @property {() => unknown} fields
 * @property {(given: FormData) => Decree[]} write
 * @property {(reason: string) => boolean} [isReady]
 * @property {() => string[]} [readers] The factions whose secret the reason is. With none, all read it.
 * @property {() => unknown} [stored] Runs once the ruling is in the outbox.
 */

/** Asks for a ruling with its reason. @param {Realm} realm @param {Form} form */
export function openRulingForm(realm, { title, verb, fields, write, isReady, readers, stored }) {
  const rule = rulingSender(realm);
  const justification = { reason: "" };
  const send = submitted((given) => {
    closeDialog();
    const reason = justification.reason.trim();
    rule(...write(given).map((decree) => ({ ...decree, reason })))
      .then(stored)
      .then(redraw);
  });
  function audience() {
    const factions = readers?.()
      .map((id) => factionName(viewOf(realm).land, id))
      .join(", ");
    return factions ? t("decree.reason_secret", { factions }) : t("decree.reason_public");
  }
  openDialog({
    title: () => title,
    body: () => html`<form class="stack realm-decree" @submit=${send} @input=${redraw}>
      ${fields()} ${reasonField(justification)} <p class="hint">${audience()}</p>
      <button class="primary" ?disabled=${isReady?.(justification.reason.trim()) === false}>${verb}</button>
    </form>`,
  });
}
