// The coordinates. They slide to stay in sight, and where cells are small, they grow and thin out.

import { clamp, times } from "../../ui/numbers.js";
import { svg } from "../../vendor/lit-html/lit-html.js";
import { columnName } from "../cells.js";
import { CELL } from "./geometry.js";

/** @import { Size } from "./geometry.js" */
/** @import { Sight } from "../../ui/viewport.js" */

/** How thick a ruler is before it grows. */
const RULER = 18;
/** Any thinner on the screen, and it cannot be read. */
const LEGIBLE_PX = 15;
/** A phone shows this many cells across with legible rulers that have not grown. */
const PHONE_CELLS = 12;
/** The room that a label of two letters needs, before it grows. */
const LABEL = 26;
/** frame.css has a rule for each. */
const STRIDES = [1, 2, 5];

/** The margin above and to the left, which holds the rulers at their thickest. @param {Size} size */
export const rulerRoom = ({ rows, cols }) =>
  Math.round(RULER * Math.max(1, rows / PHONE_CELLS, cols / PHONE_CELLS));

/** @param {Size} size */
export function rulers({ rows, cols }) {
  const letters = times(
    cols,
    (col) => svg`<text x=${(col + 0.5) * CELL}>${columnName(col)}</text>`,
  );
  const numbers = times(rows, (row) => svg`<text y=${(row + 0.5) * CELL}>${row + 1}</text>`);
  return svg`
    <g class="map-letters">
      <rect class="map-ruler-ground" y=${-RULER} width=${cols * CELL} height=${RULER} />${letters}</g>
    <g class="map-numbers">
      <rect class="map-ruler-ground" x=${-RULER} width=${RULER} height=${rows * CELL} />${numbers}</g>`;
}

/** @param {HTMLElement} frame @param {Size} size @param {Sight} sight */
export function fitRulers(frame, size, { left, top, unitPx }) {
  const layer = /** @type {SVGElement} */ (frame.querySelector(".map-rulers"));
  const grown = clamp(LEGIBLE_PX / (RULER * unitPx), 1, rulerRoom(size) / RULER);
  const slide = (/** @type {number} */ edge) => Math.max(0, edge + RULER * grown);
  layer.style.setProperty("--grown", `${grown}`);
  layer.dataset.every = `${STRIDES.find((stride) => stride * CELL >= LABEL * grown) ?? STRIDES.at(-1)}`;
  layer.querySelector(".map-letters")?.setAttribute("transform", `translate(0 ${slide(top)})`);
  layer.querySelector(".map-numbers")?.setAttribute("transform", `translate(${slide(left)} 0)`);
}
