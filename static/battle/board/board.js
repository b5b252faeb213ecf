// The map of a battle: it stacks the layers and reports taps.

import { html } from "../../vendor/lit-html/lit-html.js";
import { cellAt } from "../cells.js";
import { arrow } from "./arrows.js";
import { counters } from "./counters.js";
import { cached } from "./directives.js";
import { coveredFeatures, features } from "./features.js";
import { flashes } from "./flashes.js";
import { CELL } from "./geometry.js";
import { mark, tag } from "./marks.js";
import { bounds, rulers, sheet } from "./sheet.js";
import { viewport } from "./viewport.js";

/** @import { Size } from "./geometry.js" */
/** @import { Cell, Scene } from "./scene.js" */

/**
 * Fills its parent, which must have a width and a height.
 * @param {Scene} scene
 * @param {{onTap?: (cell: Cell) => void, label: string}} options `label` is the accessible name.
 */
export function board(scene, { onTap, label }) {
  const size = { rows: scene.rows.length, cols: scene.rows[0].length };
  const { x, y, width, height } = bounds(size);
  const ground = scene.rows.join("\n");
  const occupied = new Set(scene.counters.map(({ at }) => at));
  return html`<div class="board" ${viewport()}>
    <svg class="map" role="img" aria-label=${label} viewBox="${x} ${y} ${width} ${height}">
      <g>${cached(ground, () => sheet(scene.rows, size))}</g>
      <g>${features(scene)}</g>
      <g>${scene.marks.map((hint) => mark(hint, occupied))}</g>
      <g>${flashes(scene.flashes, "streaks")}</g>
      <g>${counters(scene.counters)}</g>
      <g>${coveredFeatures(scene, occupied)}</g>
      <g>${scene.arrows.map((order) => arrow(order, occupied))}</g>
      <g>${scene.overhead}</g>
      <g>${scene.marks.map(tag)}</g>
      <g>${flashes(scene.flashes, "impacts")}</g>
      <g>${cached(ground, () => rulers(size))}</g>
      <rect class="cells" data-rows=${size.rows} data-cols=${size.cols}
        width=${size.cols * CELL} height=${size.rows * CELL}
        @click=${(/** @type {MouseEvent} */ event) => onTap?.(cellUnder(event, size))} />
    </svg>
  </div>`;
}

/** @param {MouseEvent} event On the rectangle that covers the grid. @param {Size} size */
function cellUnder(event, { rows, cols }) {
  const grid = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
  /**
   * A click's place is rounded, and may fall just outside.
   * @param {number} share @param {number} count
   */
  const index = (share, count) => Math.max(0, Math.min(Math.floor(share * count), count - 1));
  return cellAt(
    index((event.clientY - grid.top) / grid.height, rows),
    index((event.clientX - grid.left) / grid.width, cols),
  );
}
