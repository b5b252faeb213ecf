// Where things are on the map, in SVG units, from the top left corner of cell a1.

import { distance } from "../../ui/numbers.js";
import { locate } from "../cells.js";

/** @import { Cell } from "./scene.js" */
/** @typedef {import("../../ui/gestures.js").Point} Point */
/** @typedef {{rows: number, cols: number}} Size */

/** The side of a cell. All artwork is drawn for this size, around the cell's centre. */
export const CELL = 40;

/** @param {Cell} cell @returns {Point} */
export function centre(cell) {
  const { row, col } = locate(cell);
  return { x: (col + 0.5) * CELL, y: (row + 0.5) * CELL };
}

/** @param {Point} point */
export function translate({ x, y }) {
  return `translate(${x} ${y})`;
}

/** A point as path data. @param {Point} point */
export function xy({ x, y }) {
  return `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;
}

/** @param {Point} a @param {Point} b @returns {Point} */
export function midpoint(a, b) {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

/** @param {Point} from @param {Point} to @param {number} length @returns {Point} */
export function towards(from, to, length) {
  const share = length / (distance(from, to) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/**
 * The point that lies `offset` to the left of the middle of a line.
 * @param {Point} from @param {Point} to @param {number} offset @returns {Point}
 */
export function beside(from, to, offset) {
  const middle = midpoint(from, to);
  return towards(middle, { x: middle.x + to.y - from.y, y: middle.y + from.x - to.x }, offset);
}

/**
 * Noise for a hand-drawn look: from −1 to 1, and the same for a place on every device.
 * @param {number} x @param {number} y
 */
export function jitter(x, y) {
  const mixed = Math.imul(x + 101, 0x9e3779b1) ^ Math.imul(y + 57, 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) / 2 ** 31;
}
