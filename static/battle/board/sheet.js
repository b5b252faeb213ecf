// The printed sheet: paper, terrain, grid and coordinates. Nothing on it changes during a battle.

import { svg } from "../../vendor/lit-html/lit-html.js";
import { columnName } from "../cells.js";
import { CELL } from "./geometry.js";
import { terrain } from "./terrain.js";

/** @import { Size } from "./geometry.js" */

/** The margin above and to the left, which holds the coordinates. */
const RULER = 18;
/** The margin below and to the right, for badges that overhang their cell. */
const RIM = 5;

/** The whole sheet, margins included. @param {Size} size */
export function bounds({ rows, cols }) {
  const margins = RULER + RIM;
  return { x: -RULER, y: -RULER, width: cols * CELL + margins, height: rows * CELL + margins };
}

/** @param {string[]} rows @param {Size} size */
export function sheet(rows, size) {
  const paper = bounds(size);
  const [width, height] = [size.cols * CELL, size.rows * CELL];
  const grid = [
    ...times(size.cols, (col) => `M${col * CELL} 0V${height}`),
    ...times(size.rows, (row) => `M0 ${row * CELL}H${width}`),
  ];
  return svg`
    <rect class="map-margin" x=${paper.x} y=${paper.y} width=${paper.width} height=${paper.height} rx="5" />
    <rect class="map-paper" width=${width} height=${height} />
    <svg width=${width} height=${height}>${terrain(rows)}</svg>
    <path class="map-grid" d=${grid.join("")} />
    <rect class="map-frame" width=${width} height=${height} />`;
}

/** The coordinates. Each strip slides to stay in view when the map is zoomed. @param {Size} size */
export function rulers({ rows, cols }) {
  const letters = times(
    cols,
    (col) => svg`<text x=${(col + 0.5) * CELL} y="-5">${columnName(col)}</text>`,
  );
  const numbers = times(
    rows,
    (row) => svg`<text x=${-RULER / 2} y=${(row + 0.5) * CELL + 5}>${row + 1}</text>`,
  );
  return svg`
    <g class="map-ruler map-letters">
      <rect class="map-ruler-ground" y=${-RULER} width=${cols * CELL} height=${RULER} />${letters}</g>
    <g class="map-ruler map-numbers">
      <rect class="map-ruler-ground" x=${-RULER} width=${RULER} height=${rows * CELL} />${numbers}</g>`;
}

/** @template T @param {number} count @param {(index: number) => T} make */
function times(count, make) {
  return Array.from({ length: count }, (_, index) => make(index));
}
