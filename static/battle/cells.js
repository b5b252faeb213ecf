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

/** @param {Cell} cell @returns {{row: number, col: number}} Both from zero. */
export function locate(cell) {
  const digits = cell.search(/\d/);
  let col = 0;
  for (let i = 0; i < digits; i++) col = col * LETTERS + cell.charCodeAt(i) - BEFORE_A;
  return { row: Number(cell.slice(digits)) - 1, col: col - 1 };
}
