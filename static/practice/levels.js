// The computer's level in this device's practice battles. A newcomer meets the easiest.

import { prefer, preference } from "../ui/preferences.js";

/** @import { Level } from "../battle/types.js" */

/** @type {Level[]} */
export const LEVELS = ["easy", "normal", "hard"];

export const chosenLevel = () =>
  LEVELS.find((level) => level === preference("practice/level")) ?? LEVELS[0];

/** @param {Level} level */
export const chooseLevel = (level) => prefer("practice/level", level);

/** @param {Level} [level] @returns {Level | undefined} */
export const levelAbove = (level) => level && LEVELS[LEVELS.indexOf(level) + 1];
