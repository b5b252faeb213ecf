// Cells are named as in a spreadsheet: "a1" is the top left.

/** @import { Cell } from "./board/scene.js" */

const LETTERS = 26;
const BEFORE_A = "a".charCodeAt(0) - 1;

/** @param {number} col From zero. @returns {string} */
export function columnName(col) {
  const last = String.fromCharCode(BEFORE_A + 1 + (col % LETTERS));
  return col < LETTERS ? last : columnName(Math.floor(col / LETTERS) - 1) + last;
}

/** @param {number} row @param {number} col @returns {Cell} */
export function cellAt(row, col) {
  return `${columnName(col)}${row + 1}`;
}

/** @typedef {Readonly<{row: number, col: number}>} Place Both from zero. */

/** One tap's hints ask for the same hundred cells thousands of times. @type {Map<Cell, Place>} */
const places = new Map();

/** @param {Cell} cell */
export function locate(cell) {
  const place = places.get(cell) ?? parse(cell);
  places.set(cell, place);
  return place;
}

/** @param {Cell} cell @returns {Place} */
function parse(cell) {
  const digits = cell.search(/\d/);
  let col = 0;
  for (let i = 0; i < digits; i++) col = col * LETTERS + cell.charCodeAt(i) - BEFORE_A;
  return { row: Number(cell.slice(digits)) - 1, col: col - 1 };
}
