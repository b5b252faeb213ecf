// How a battle's rules differ from the original ones. A phone with no link can tell.

import { ORIGINAL } from "./generated.js";

/** @import { Kind, Rulebook } from "./types.js" */

/** @typedef {Pick<Rulebook, "settings" | "troops">} Tables What house rules can change. */
/** @typedef {number | string | boolean | string[]} Value */
/** @typedef {{name: string, kind?: string}} Entry A setting, or with `kind` a cell of the troop table. */

export const KINDS = /** @type {Kind[]} */ (Object.keys(ORIGINAL.troops));
export const REGIMENT_KINDS = KINDS.filter((kind) => kind !== "commander");

/** The settings whose values the original gives in so many words. */
const STATED = [
  "deployment_seconds",
  "half_turn_seconds",
  "battle_seconds",
  "hold_rounds",
  "silent_side",
  "coin",
];
/** Those of which it says nothing, so that `ORIGINAL` has only the usual value. */
const UNSTATED = ["commander_bonus_percent", "dragon_uses", "dragon_dice", "hidden_limit"];

/**
 * Where a value of `ORIGINAL` comes from, as docs/rules/battle.md marks it.
 * @param {Entry} entry @returns {import("./rule-index.js").Origin}
 */
export function originOf({ name, kind }) {
  if (kind === "commander" || UNSTATED.includes(name)) return "house";
  // B10: the original both bans heavy cavalry from sand and gives it two cells there.
  if (kind) return kind === "heavy_cavalry" && name === "barred" ? "interpretation" : "original";
  return STATED.includes(name) ? "original" : "interpretation";
}

/** @param {Tables} tables @param {Entry} entry @returns {Value} */
export function valueAt({ settings, troops }, { name, kind }) {
  return /** @type {Record<string, Value>} */ (kind ? troops[kind] : settings)[name];
}

/** Where two sets of rules differ. @param {Tables} tables @returns {Entry[]} */
export function differences(tables, others = ORIGINAL) {
  const entries = [
    ...Object.keys(ORIGINAL.settings).map((name) => ({ name })),
    ...KINDS.flatMap((kind) => Object.keys(ORIGINAL.troops[kind]).map((name) => ({ name, kind }))),
  ];
  return entries.filter((entry) => differs(tables, entry, others));
}

/** Rules that an older build stored lack the newer settings. @param {Tables} tables @param {Entry} entry */
export function differs(tables, entry, others = ORIGINAL) {
  if (valueAt(tables, entry) === undefined) return false;
  const [one, other] = [tables, others].map((set) => [valueAt(set, entry)].flat().sort().join());
  return one !== other;
}
