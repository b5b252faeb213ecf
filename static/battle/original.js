// How a battle's rules differ from the original ones. A phone with no link can tell.

import { ORIGINAL } from "./generated.js";

/** @import { Kind, Rulebook } from "./types.js" */

/** @typedef {Pick<Rulebook, "settings" | "troops">} Tables What house rules can change. */
/** @typedef {number | string | boolean | string[]} Value */
/** @typedef {{name: string, kind?: string}} Entry A setting, or with `kind` a cell of the troop table. */

export const KINDS = /** @type {Kind[]} */ (Object.keys(ORIGINAL.troops));
export const REGIMENT_KINDS = KINDS.filter((kind) => kind !== "commander");

/** The original names no figure for these, so `ORIGINAL` has only the usual one. @param {Entry} entry */
export const isUnstated = ({ name }) => ["commander_bonus_percent", "dragon_uses"].includes(name);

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
