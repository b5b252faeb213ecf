// The original rules, as the server has them, and how a battle's own differ. They are here so that
// a phone with no link can tell.

/** @import { Rulebook, Troop } from "./types.js" */

/** @typedef {Pick<Rulebook, "settings" | "troops">} Tables What house rules can change. */
/** @typedef {number | string | boolean | string[]} Value */
/** @typedef {{name: string, kind?: string}} Entry A setting, or with `kind` a cell of the troop table. */

/**
 * @param {number[]} numbers Men, speed, attack and defence.
 * @param {string[]} barred @param {Partial<Troop>} [more] @returns {Troop}
 */
const troop = ([men, speed, attack, defence], barred, more) => ({
  men,
  speed,
  attack,
  defence,
  barred: [...barred, "mountain"],
  shot_range: 0,
  spell_range: 0,
  storms_houses: true,
  ...more,
});

const STAYS_OUT = { storms_houses: false };

/** @type {Tables} */
export const ORIGINAL = {
  settings: {
    rounds: 10,
    deployment_seconds: 600,
    half_turn_seconds: 150,
    battle_seconds: 3600,
    damage: "pool",
    guard: "per_attack",
    defence: "melee_always",
    spell_clock: "by_round",
    commander_bonus_percent: 10,
    hold_rounds: 5,
    silent_side: "hold",
    dragon_uses: 3,
  },
  troops: {
    light_cavalry: troop([60, 5, 2, 3], ["house"], STAYS_OUT),
    heavy_cavalry: troop([60, 3, 3, 4], ["house", "swamp", "sand", "water"], STAYS_OUT),
    pikemen: troop([50, 2, 3, 3], ["swamp", "water"]),
    infantry: troop([70, 2, 2, 2], []),
    mages: troop([30, 5, 1, 1], [], { spell_range: 4 }),
    archers: troop([100, 2, 2, 1], [], { shot_range: 5, ...STAYS_OUT }),
    commander: troop([0, 3, 0, 0], []),
  },
};

export const KINDS = Object.keys(ORIGINAL.troops);
export const REGIMENT_KINDS = KINDS.filter((kind) => kind !== "commander");

/** The original names no figure for these, so theirs above is only the usual one. @param {Entry} entry */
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

/** @param {Tables} tables @param {Entry} entry */
export function differs(tables, entry, others = ORIGINAL) {
  const [one, other] = [tables, others].map((set) => [valueAt(set, entry)].flat().sort().join());
  return one !== other;
}
