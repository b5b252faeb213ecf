// Generated from the Python by `python -m scripts.generate`. Do not edit.

/** @import { Field } from "../shared/settings/fields.js" */

/** @type {Record<string, Field>} */
// biome-ignore format: a row to a line
export const SETTING_FIELDS = {
  spend_limit_base: { min: 0, max: 999, default: 4 },
  march_cost: { min: 0, max: 999, default: 1 },
  recruit_cost: { min: 0, max: 999, default: 1 },
  fight_cost: { min: 0, max: 999, default: 1 },
  fortress_cost: { min: 0, max: 999, default: 10 },
  city_cost: { min: 0, max: 999, default: 10 },
  repair_cost: { min: 0, max: 999, default: 5 },
  hit_on: { min: 1, max: 6, default: 5 },
  city_to_fortress: { choices: [true, false], default: false },
  impulse_seconds: { min: 0, max: 86400, default: 0 },
  silent_side: { choices: ["wait", "hold"], default: "wait" },
  notice_minutes: { min: 0, max: 10080, default: 120 },
  gap_minutes: { min: 0, max: 10080, default: 240 },
  ambush_seconds: { min: 0, max: 3600, default: 0 },
};
