// The dragon's shapes that the server does not know.

/** @import { Replica } from "../sync/replica.js" */
/** @import { Command, Line, View } from "./types.js" */

/** @typedef {Replica<View, Command>} Game */
/** @typedef {Partial<Line> & {entry: Line["entry"], number?: number}} NumberedLine With its key in the history. */
/**
 * @typedef {object} Frame What the screen gives to the drawn table, or to the miniatures' page.
 * @property {unknown} menu The menu's button.
 * @property {unknown} facts The link, and the count of what is unsent.
 * @property {unknown} troubles
 */

export {};
