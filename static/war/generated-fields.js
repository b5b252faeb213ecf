// Generated from the Python by `python -m scripts.generate`. Do not edit.

/** @import { Field } from "../shared/settings/fields.js" */

/** @type {Record<string, Field>} */
// biome-ignore format: a row to a line
export const CALENDAR_FIELDS = {
  notice_minutes: { min: 0, max: 10080, default: 120 },
  gap_minutes: { min: 0, max: 10080, default: 240 },
};

/** @type {Record<string, Field>} */
// biome-ignore format: a row to a line
export const OPTION_FIELDS = {
  reveal: { choices: ["after_battle", "after_war"], default: "after_battle" },
  losses_carry_over: { choices: [true, false], default: false },
  recovery_percent: { min: 0, max: 100, default: 50 },
  commanders_sit_out: { choices: [true, false], default: false },
};
