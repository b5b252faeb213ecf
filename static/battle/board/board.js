// The map of a battle: it stacks the layers and reports taps.

import { cached } from "../../ui/directives.js";
import { t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { clamp } from "../../ui/numbers.js";
import { isSecondMapTap } from "../../ui/taps.js";
import { viewport, zoom } from "../../ui/viewport.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { cellAt } from "../cells.js";
import { arrow } from "./arrows.js";
import { counters } from "./counters.js";
import { coveredFeatures, features } from "./features.js";
import { CELL, centre } from "./geometry.js";
import { marks, tag } from "./marks.js";
import { fitRulers, rulers } from "./rulers.js";
import { bounds, sheet } from "./sheet.js";

/** @import { Point, Size } from "./geometry.js" */
/** @import { Cell, Scene } from "./scene.js" */
/** @import { Pen } from "../../ui/gestures.js" */

/**
 * @typedef {object} Options
 * @property {string} label The accessible name.
 * @property {(cell: Cell) => void} [onTap]
 * @property {Pen<Cell>} [pen] With one, a single finger draws, and it takes two to move the map.
 * @property {Cell} [focus] The cell to keep in sight and zoom on. Usually the selected piece's.
 * @property {boolean} [zoomButtons] Usually only a large map that takes taps has them.
 */

/** On a phone, the cells of a longer side are too small for a finger. */
const MOST_CELLS_UNZOOMED = 16;
const ZOOM_STEP = 2.5;
/** In cells. A second tap may cross a cell's edge, or find the map moved by the first. */
const MOST_STRAY = 0.4;

/**
 * Fills its parent, which must have a width and a height.
 * @param {Scene} scene @param {Options} options
 */
export function board(scene, options) {
  const size = { rows: scene.rows.length, cols: scene.rows[0].length };
  const isLarge = Math.max(size.rows, size.cols) > MOST_CELLS_UNZOOMED;
  const { onTap, pen, focus = focusOf(scene), zoomButtons = onTap && isLarge } = options;
  const view = viewport({
    focus: focus ? centre(focus) : undefined,
    onSight: (frame, sight) => fitRulers(frame, size, sight),
    pen: pen && {
      ...pen,
      draw: (from, to) => pen.draw(cellOf(from, size), cellOf(to, size)),
    },
  });
  const frame = html`<div class="board ${onTap ? "board-in-play" : ""}" ${view}>
    <div class="board-layers">${layers(scene, size, options)}</div>
  </div>`;
  if (!zoomButtons) return frame;
  return html`<div class="board-with-zoom">${frame}<div class="board-zoom">
    ${zoomButton("plus", t("maps.zoom_in"), ZOOM_STEP)}
    ${zoomButton("minus", t("maps.zoom_out"), 1 / ZOOM_STEP)}
  </div></div>`;
}

/** @param {Scene} scene */
const focusOf = (scene) =>
  scene.counters.find(({ selected }) => selected)?.at ?? scene.marks[0]?.cell;

/** @param {Scene} scene @param {Size} size @param {Options} options */
function layers(scene, size, { onTap, label }) {
  const { x, y, width, height } = bounds(size);
  const box = `${x} ${y} ${width} ${height}`;
  const occupied = new Set(scene.counters.map(({ at }) => at));
  const tapped = (/** @type {MouseEvent} */ event) => {
    const { cell, cellPx } = cellUnder(event, size);
    if (!isSecondMapTap(MOST_STRAY * cellPx, cell)) onTap?.(cell);
  };
  return html`<svg class="map" aria-hidden="true" viewBox=${box}>
      <g>${cached(`${scene.picture} ${scene.rows}`, () => sheet(scene, size))}</g>
    </svg>
    <svg class="map" role="img" aria-label=${label} viewBox=${box}>
      <g>${features(scene)}</g>
      <g>${scene.underfoot ?? nothing}</g>
      <g>${marks(scene.marks, occupied)}</g>
      <g>${counters(scene.counters)}</g>
      <g>${coveredFeatures(scene, occupied)}</g>
      <g>${scene.traces ?? nothing}</g>
      <g>${scene.arrows.map((order) => arrow(order, occupied))}</g>
      <g>${scene.overhead ?? nothing}</g>
      <g>${scene.marks.filter(({ text }) => text).map(tag)}</g>
      <rect class="cells" data-rows=${size.rows} data-cols=${size.cols}
        width=${size.cols * CELL} height=${size.rows * CELL} @click=${tapped} />
    </svg>
    <svg class="map map-rulers" aria-hidden="true" viewBox=${box}>
      <g>${cached(box, () => rulers(size))}</g>
    </svg>`;
}

/** @param {"plus" | "minus"} sign @param {string} label @param {number} factor */
function zoomButton(sign, label, factor) {
  const press = (/** @type {Event} */ { currentTarget }) =>
    zoom(/** @type {Element} */ (currentTarget).parentElement?.previousElementSibling, factor);
  return html`<button type="button" class="square" aria-label=${label} title=${label} data-repeats @click=${press}>${icon(sign)}</button>`;
}

/** @param {MouseEvent} event On the rectangle that covers the grid. @param {Size} size */
function cellUnder(event, size) {
  const grid = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
  const units = (size.cols * CELL) / grid.width;
  const [x, y] = [(event.clientX - grid.left) * units, (event.clientY - grid.top) * units];
  return { cell: cellOf({ x, y }, size), cellPx: grid.width / size.cols };
}

/** The nearest cell: a click's place is rounded, and may fall just outside. @param {Point} point @param {Size} size */
const cellOf = ({ x, y }, { rows, cols }) =>
  cellAt(clamp(Math.floor(y / CELL), 0, rows - 1), clamp(Math.floor(x / CELL), 0, cols - 1));
