// A battle's rules and its position, on paper.

import { printSheet } from "../../shared/print/sheet.js";
import { positionSheet } from "./position.js";
import { rulesSheet } from "./rules.js";

/** @import { Game } from "../browser-types.js" */

/** @param {Parameters<typeof rulesSheet>} rules */
export const printRules = (...rules) => printSheet(rulesSheet(...rules));

/** The position as this device may see it. @param {Game} game */
export const printPosition = (game) => printSheet(positionSheet(game));
