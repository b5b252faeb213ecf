// What to call a ruling while it is in the outbox, or after it has been refused.

import { t } from "../../ui/i18n.js";
import { timeText } from "../../war/times.js";
import { districtName, factionName, joined, nobleName, orderText, resultText } from "../words.js";
import { merged } from "./rulings.js";

/** @import { District, Land, Noble, Ruling, Settings, View } from "../types.js" */
/** @typedef {District | Noble | Settings} Thing */

/** A realm has no time zone of its own, so times are this device's. */
export const ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;

/** @param {number} [ms] */
export const startText = (ms) => (ms ? timeText(ms, ZONE) : t("war.at_once"));

/** @param {View} view @param {string} id */
export const frontName = ({ fronts }, id) => fronts[id] || t(`front.${id}`);

/** "Ford · Empire – Horde". @param {View} view @param {number} number */
export function battleName({ battles, land }, number) {
  const { district = "", factions = [] } = battles[number]?.declared ?? {};
  return joined([
    districtName(land, district),
    factions.map((id) => factionName(land, id)).join(" – "),
  ]);
}

/** The fields in which two differ. @param {Thing} was @param {Thing} now */
export function differences(was, now) {
  const [old, next] = /** @type {Record<string, unknown>[]} */ ([was, now]);
  const plain = (/** @type {unknown} */ value) =>
    Array.isArray(value) ? [...value].sort().join() : value;
  return Object.keys({ ...old, ...next })
    .filter((field) => plain(old[field]) !== plain(next[field]))
    .map((field) => ({ field, was: old[field], now: next[field] }));
}

/** @param {Land} land @param {string} field @param {unknown} value @returns {string} */
function valueText(land, field, value) {
  if (value === undefined) return t(field === "at" ? "realm.captured" : "decree.none");
  if (Array.isArray(value)) return value.map((id) => districtName(land, id)).join(", ");
  if (["site", "category", "office"].includes(field)) return t(`realm.${field}.${value}`);
  if (["owner", "besieged_by", "faction"].includes(field)) return factionName(land, `${value}`);
  if (typeof value === "boolean" || field === "silent_side")
    return t(`realm_editor.choice.${value}`);
  return field === "at" ? districtName(land, `${value}`) : `${value}`;
}

/**
 * It is told against the land as it is now, which may not be as he saw it.
 * @param {Land} land @param {Thing | undefined} was @param {Thing} now
 */
function changes(land, was, now) {
  const label = (/** @type {string} */ field) =>
    "id" in now ? t(`decree.field.${field}`) : t(`realm_editor.setting.${field}`);
  return differences(was ?? now, now).map(
    ({ field, was, now }) =>
      `${label(field)}: ${valueText(land, field, was)} → ${valueText(land, field, now)}`,
  );
}

/** "Change the district · Ford · Garrison: 3 → 5". @param {View} view @param {Ruling} ruling */
export const rulingText = (view, ruling) =>
  joined([t(`decree.${ruling.type}`), ...particulars(view, ruling)]);

/** @param {View} view @param {Ruling} ruling @returns {unknown[]} */
function particulars(view, ruling) {
  const { land } = view;
  switch (ruling.type) {
    case "choose_dice":
      return [t(ruling.real ? "decree.on" : "decree.off")];
    case "roll":
      return [ruling.dice?.join(" ") ?? t("decree.app_rolls")];
    case "set_treasury":
      return [
        factionName(land, ruling.faction),
        `${land.treasuries[ruling.faction]} → ${ruling.amount}`,
      ];
    case "set_purse":
      return [
        nobleName(land, ruling.noble),
        `${land.purses[ruling.noble] ?? 0} → ${ruling.amount}`,
      ];
    case "set_district": {
      const district = merged(land.districts, ruling.district, ruling.only);
      return [district.name, ...changes(land, land.districts[district.id], district)];
    }
    case "set_noble": {
      const noble = merged(land.nobles, ruling.noble, ruling.only);
      return [noble.name, ...changes(land, land.nobles[noble.id], noble)];
    }
    case "set_settings":
      return changes(land, land.settings, ruling.settings);
    case "end":
      return [resultText(land, ruling)];
    case "declare":
      return [
        orderText(land, ruling.attack),
        frontName(view, ruling.front),
        startText(ruling.starts_ms),
      ];
    case "reschedule":
      return [battleName(view, ruling.battle), startText(ruling.starts_ms)];
    case "call_off":
      return [battleName(view, ruling.battle)];
    case "confirm":
      return [battleName(view, ruling.battle), ruling.losses.join(" – ")];
    default:
      return [];
  }
}
