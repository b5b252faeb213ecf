// What the board draws. It is all data: the board knows no rules.

/** @typedef {string} Cell A name such as "a1", the top left. Columns go a–z, then aa. */
/** @typedef {"initiator" | "defender"} Side */

/**
 * @typedef {object} Counter
 * @property {string} id
 * @property {Side} side
 * @property {string} kind A troop kind, or "commander".
 * @property {string} label One character: a regiment's slot, or a commander's letter.
 * @property {Cell} at
 * @property {number | null} men Null for a commander.
 * @property {{spell: string, left: number}[]} spells
 * @property {boolean} wading
 * @property {boolean} hidden The enemy sees it somewhere else.
 * @property {boolean} selected
 */

/**
 * @typedef {object} Mark A hint on a cell, for the selected piece.
 * @property {Cell} cell
 * @property {"reach" | "hit" | "futile" | "spell"} kind "futile": in range, but nobody would die.
 * @property {string} [text] A few characters, such as "−20".
 */

/**
 * @typedef {object} Arrow A queued order. One with no direction has `from` equal to `to`.
 * @property {Cell} from
 * @property {Cell} to
 * @property {"move" | "melee" | "shoot" | "cast" | "duel" | "defend" | "request"} kind
 * @property {Side} side
 * @property {number} number Its place in the sequence.
 * @property {boolean} hidden
 * @property {boolean} faint Someone else's order, or one that is expected to fail.
 */

/**
 * @typedef {object} Scene
 * @property {string[]} rows A letter a cell: . plain, H house, S swamp, : sand, ~ water, = ford,
 *   ^ mountain, P pass, T copse.
 * @property {string} [picture] The address of an image to stretch under the grid.
 * @property {Cell[]} points
 * @property {{side: Side, cells: Cell[]}[]} zones
 * @property {{cell: Cell, left: number}[]} smoke
 * @property {Counter[]} counters
 * @property {Mark[]} marks
 * @property {Arrow[]} arrows
 * @property {unknown} [underfoot] SVG to draw under the marks and the counters.
 * @property {unknown} [traces] SVG to draw between the counters and the arrows.
 * @property {unknown} [overhead] SVG to draw over the arrows.
 */

export {};
