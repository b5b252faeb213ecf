// The printed sheet: paper, picture, terrain and grid. No tap changes it.

import { times } from "../../ui/numbers.js";
import { nothing, svg } from "../../vendor/lit-html/lit-html.js";
import { CELL } from "./geometry.js";
import { rulerRoom } from "./rulers.js";
import { terrain } from "./terrain.js";

/** @import { Size } from "./geometry.js" */
/** @import { Scene } from "./scene.js" */

/** The margin below and to the right, for badges that overhang their cell. */
const RIM = 5;

/** The whole sheet, margins included. @param {Size} size */
export function bounds(size) {
  const ruler = rulerRoom(size);
  const margins = ruler + RIM;
  const [width, height] = [size.cols * CELL + margins, size.rows * CELL + margins];
  return { x: -ruler, y: -ruler, width, height };
}

/** @param {Scene} scene @param {Size} size */
export function sheet({ rows, picture }, size) {
  const paper = bounds(size);
  const [width, height] = [size.cols * CELL, size.rows * CELL];
  const grid = [
    ...times(size.cols, (col) => `M${col * CELL} 0V${height}`),
    ...times(size.rows, (row) => `M0 ${row * CELL}H${width}`),
  ];
  const backdrop = svg`<image class="map-picture" href=${picture} width=${width} height=${height} preserveAspectRatio="none" />`;
  return svg`
    <rect class="map-margin" x=${paper.x} y=${paper.y} width=${paper.width} height=${paper.height} rx="5" />
    <rect class="map-paper" width=${width} height=${height} />
    ${picture ? backdrop : nothing}${terrain(rows)}
    <path class="map-grid" d=${grid.join("")} />
    <rect class="map-frame" width=${width} height=${height} />`;
}
