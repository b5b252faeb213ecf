// A map takes quick taps on different cells, but a finger that bounces on one cell means one tap.

/** @import { Cell } from "./scene.js" */

const DOUBLE_TAP_MS = 650;
/** In cells. A bounce may cross a cell's edge, or find the map moved by the first tap. */
const MOST_STRAY = 0.4;

/** @type {{cell: Cell, x: number, y: number, atMs: number} | undefined} The last tap that counted. */
let last;

/** @param {MouseEvent} event @param {Cell} cell @param {number} cellPx */
export function isSecondTap({ x, y, timeStamp: atMs }, cell, cellPx) {
  if (last && Math.abs(atMs - last.atMs) < DOUBLE_TAP_MS) {
    const strayPx = Math.hypot(x - last.x, y - last.y);
    if (cell === last.cell || strayPx < MOST_STRAY * cellPx) return true;
  }
  last = { cell, x, y, atMs };
  return false;
}
