// What to call a ruling while it is in the outbox, or after it has been refused.

import { timeText } from "../../shared/calendar/times.js";
import { shownValue } from "../../shared/settings/fields.js";
import { joined, t } from "../../ui/i18n.js";
import { linesOf, withRemoved } from "../history.js";
import { viewOf } from "../orders.js";
import {
  districtName,
  entryTitle,
  factionName,
  nobleText,
  orderText,
  resultText,
} from "../words.js";
import { changesOf, isChanged } from "./stale.js";

/** @import { Realm } from "../browser-types.js" */
/** @import { Land, Ruling, View } from "../types.js" */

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

/** @param {Land} land @param {string} field @param {unknown} value @returns {string} */
function valueText(land, field, value) {
  if (field === "starts_ms") return startText(Number(value));
  if (value === undefined) return t(field === "at" ? "realm.captured" : "decree.none");
  if (Array.isArray(value)) return value.map((id) => districtName(land, id)).join(", ");
  if (["site", "category", "office"].includes(field)) return t(`realm.${field}.${value}`);
  if (["owner", "besieged_by", "faction"].includes(field)) return factionName(land, `${value}`);
  if (typeof value === "boolean" || (field in land.settings && typeof value === "string"))
    return t(`realm_editor.choice.${value}`);
  return field === "at" ? districtName(land, `${value}`) : `${shownValue(field, value)}`;
}

/** "Garrison: 3 → 5". @param {Land} land @param {string} field @param {unknown} was @param {unknown} now */
export function changeText(land, field, was, now) {
  const label =
    field in land.settings ? t(`realm_editor.setting.${field}`) : t(`decree.field.${field}`);
  return `${label}: ${valueText(land, field, was)} → ${valueText(land, field, now)}`;
}

/** @param {View} view @param {Ruling} ruling */
const changes = (view, ruling) =>
  changesOf(view, ruling)
    .filter(isChanged)
    .map(({ field, was, wanted }) => changeText(view.land, field, was, wanted));

/** "End impulse · Round 4 · Empire". @param {View} view @param {{round: number, faction: string}} impulse */
export const endText = ({ land }, { round, faction }) =>
  joined([t("realm.order.end"), t("stage.round", { round }), factionName(land, faction)]);

/** A noble may have been taken back, or not have been added yet. @param {Realm} realm @param {string} id */
function nameOfNoble(realm, id) {
  const sent = realm.commands.flatMap(({ command }) =>
    command.type === "set_noble" ? [command.noble] : [],
  );
  const noble = withRemoved(viewOf(realm)).land.nobles[id] ?? sent.find((one) => one.id === id);
  return noble?.name ?? t("decree.unknown_noble");
}

/** "Change the district · Ford · Garrison: 3 → 5". @param {Realm} realm @param {Ruling} ruling */
export function rulingText(realm, ruling) {
  const view = viewOf(realm);
  if (ruling.type === "set_purse")
    return joined([
      t("decree.set_noble"),
      nameOfNoble(realm, ruling.noble),
      ...changes(view, ruling),
    ]);
  if (ruling.type === "set_noble" && !ruling.was && !view.land.nobles[ruling.noble.id]) {
    const { noble, purse } = ruling;
    const money = purse && `${t("decree.field.purse")}: ${purse}`;
    return joined([t("decree.new_noble"), noble.name, nobleText(view.land, noble), money]);
  }
  return joined([t(`decree.${ruling.type}`), ...particulars(view, ruling)]);
}

/** @param {View} view @param {Ruling} ruling @returns {unknown[]} */
function particulars(view, ruling) {
  const { land } = view;
  switch (ruling.type) {
    case "choose_dice":
      return [t(ruling.real ? "decree.on" : "decree.off")];
    case "roll":
      return [ruling.dice?.join(" ") ?? t("decree.app_rolls")];
    case "take_back": {
      const entry = ruling.lines ? linesOf(view)[ruling.lines[0]]?.entry : view.log[ruling.entry];
      return [entry && entryTitle(withRemoved(view), entry)];
    }
    case "set_treasury":
      return [factionName(land, ruling.faction), ...changes(view, ruling)];
    case "set_district":
      return [
        (land.districts[ruling.district.id] ?? ruling.district).name,
        ...changes(view, ruling),
      ];
    case "set_noble":
      return [(land.nobles[ruling.noble.id] ?? ruling.noble).name, ...changes(view, ruling)];
    case "set_settings":
      return changes(view, ruling);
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
