// A battle's settings and troop table, in words.

import { shownValue } from "../shared/settings/fields.js";
import { joined, t } from "../ui/i18n.js";
import { ORIGINAL } from "./generated.js";
import { differences, originOf, REGIMENT_KINDS, valueAt } from "./original.js";

/** @import { Entry, Tables, Value } from "./original.js" */
/** @import { Troop } from "./types.js" */

/** @param {string[]} words */
const listed = (words) => words.join(", ") || t("rules.none");

/** @param {string[]} names */
export const terrainList = (names) => listed(names.map((name) => t(`terrain.${name}`)));

/** @param {Entry} entry */
export const entryName = ({ name, kind }) => t(kind ? `rules.troop.${name}` : `setting.${name}`);

/** @param {Entry} entry @param {Value} value */
export function valueText({ name }, value) {
  if (Array.isArray(value)) return terrainList(value);
  if (typeof value === "boolean") return t(value ? "rules.yes" : "rules.no");
  return typeof value === "string"
    ? t(`setting.${name}.${value}`)
    : String(shownValue(name, value));
}

/** "Original: 60" @param {Entry} entry */
export function originalText(entry) {
  const value = valueText(entry, valueAt(ORIGINAL, entry));
  const keys = {
    original: "rules.originally",
    interpretation: "rules.as_read",
    house: "rules.usually",
  };
  return t(keys[originOf(entry)], { value });
}

/** @param {Tables} tables */
export const differenceLines = (tables) =>
  differences(tables).map((entry) => ({
    what: (entry.kind ? `${t(`kind.${entry.kind}`)} · ` : "") + entryName(entry),
    value: valueText(entry, valueAt(tables, entry)),
    original: originalText(entry),
  }));

/** @param {Tables} tables */
export function differencesTitle(tables) {
  const count = differences(tables).length;
  return count ? t("rules.differences", { count }) : t("rules.as_original");
}

/** Empty if it neither shoots nor casts. @param {Troop} troop */
export function rangesText({ shot_range, spell_range }) {
  const ranges = [
    shot_range && t("rules.shoots", { range: shot_range }),
    spell_range && t("rules.casts", { range: spell_range }),
  ];
  return ranges.filter(Boolean).join(", ");
}

/** "60 men · speed 5, attack 2, defence 3", and its ranges. @param {Troop} troop */
export function troopNumbers(troop) {
  const { men, speed, attack, defence } = troop;
  if (!men) return t("rules.speed", { speed });
  const numbers = t("muster.numbers", { speed, attack, defence });
  return joined([t("men", { count: men }), numbers, rangesText(troop)]);
}

/** @param {Troop} troop */
export const barredText = ({ barred }) =>
  barred.length ? t("rules.barred", { terrain: terrainList(barred) }) : t("rules.unbarred");

/** What the rules' texts say of the troops. @param {Tables} tables */
export function troopParams({ troops }) {
  /** @param {"shot_range" | "spell_range"} range */
  const having = (range) =>
    REGIMENT_KINDS.filter((kind) => troops[kind][range]).map(
      (kind) => `${t(`kind.${kind}`)} (${troops[kind][range]})`,
    );
  const keptOut = REGIMENT_KINDS.filter((kind) => !troops[kind].storms_houses);
  return {
    shooters: listed(having("shot_range")),
    casters: listed(having("spell_range")),
    kept_out: listed(keptOut.map((kind) => t(`kind.${kind}`))),
    commander_speed: troops.commander.speed,
    commander_barred: terrainList(troops.commander.barred),
  };
}
