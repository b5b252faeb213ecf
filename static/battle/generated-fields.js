// Generated from the Python by `python -m scripts.generate`. Do not edit.

/** @import { Field } from "../shared/settings/fields.js" */

/** @type {Record<string, Field>} */
// biome-ignore format: a row to a line
export const SETTING_FIELDS = {
  rounds: { min: 1, max: 99, default: 10, group: "time" },
  deployment_seconds: { min: 1, max: 86400, default: 600, group: "time" },
  half_turn_seconds: { min: 1, max: 86400, default: 150, group: "time" },
  battle_seconds: { min: 1, max: 86400, default: 3600, group: "time" },
  damage: { choices: ["pool", "flat"], default: "pool", group: "fighting" },
  guard: { choices: ["shared", "per_attack"], default: "shared", group: "fighting" },
  defence: { choices: ["always", "melee_always", "ordered"], default: "always", group: "fighting" },
  spell_clock: { choices: ["from_cast", "by_round"], default: "from_cast" },
  commander_bonus_percent: { min: 0, max: 1000, default: 10, group: "fighting" },
  hold_rounds: { min: 1, max: 99, default: 5 },
  silent_side: { choices: ["wait", "hold"], default: "wait", group: "time" },
  dragon_uses: { min: 1, max: 99, default: 3 },
  corners: { choices: ["open", "closed"], default: "open", group: "fighting" },
  hidden_limit: { min: 0, max: 20, default: 20, group: "master" },
  hidden_orders: { choices: ["run", "wait"], default: "run", group: "master" },
  coin: { choices: ["app", "real"], default: "app", group: "master" },
  dragon_dice: { choices: ["app", "real"], default: "app", group: "master" },
};

/** @type {Record<string, Field>} */
// biome-ignore format: a row to a line
export const TROOP_FIELDS = {
  men: { min: 0, max: 9999 },
  speed: { min: 0, max: 12 },
  attack: { min: 0, max: 99 },
  defence: { min: 0, max: 99 },
  shot_range: { min: 0, max: 20, default: 0 },
  spell_range: { min: 0, max: 20, default: 0 },
  storms_houses: { choices: [true, false], default: true },
};
