// Hints for the selected piece.

import { nothing, svg } from "../../vendor/lit-html/lit-html.js";
import { centre, translate, xy } from "./geometry.js";

/** @import { Cell, Mark } from "./scene.js" */

/** What an empty cell gets, drawn from its middle. @type {Record<Mark["kind"], string>} */
const PIPS = {
  reach: "m-5.5 0a5.5 5.5 0 1 0 11 0 5.5 5.5 0 1 0-11 0",
  spell: "m0-9q2 7 9 9-7 2-9 9-2-7-9-9 7-2 9-9z",
  hit: "m0-8l8 8-8 8-8-8z",
  futile: "m-7-2h14v4h-14z",
};
const TILE = 36;
const TILE_PATH = "m-14-18h28q4 0 4 4v28q0 4-4 4h-28q-4 0-4-4v-28q0-4 4-4z";
const PLATE = 43;
const CHARACTER_WIDTH = 8;

/**
 * Drawn under the counters. Where one stands, the mark is a solid plate that shows around it.
 * A tap marks a hundred cells in reach, so their tiles share a path, as each kind's pips do.
 * @param {Mark[]} hints @param {Set<Cell>} occupied
 */
export function marks(hints, occupied) {
  return Object.entries(PIPS).map(([kind, pip]) => {
    const cells = hints.filter((hint) => hint.kind === kind).map(({ cell }) => cell);
    const middles = cells.filter((cell) => !occupied.has(cell)).map((cell) => xy(centre(cell)));
    const inEach = (/** @type {string} */ shape) => middles.map((at) => `M${at}${shape}`).join("");
    const isShared = kind === "reach" && middles.length > 0;
    const apart = isShared ? cells.filter((cell) => occupied.has(cell)) : cells;
    return svg`<g class="map-mark-${kind}">
      ${isShared ? svg`<path class="map-tile" data-mark=${kind} d=${inEach(TILE_PATH)} />` : nothing}
      ${apart.map((cell) => square(cell, kind, occupied.has(cell)))}
      <path class="map-pip" d=${inEach(pip)} /></g>`;
  });
}

/** @param {Cell} cell @param {string} kind @param {boolean} isOccupied */
function square(cell, kind, isOccupied) {
  const { x, y } = centre(cell);
  const [look, side] = isOccupied ? ["map-plate", PLATE] : ["map-tile", TILE];
  return svg`<rect class=${look} data-mark=${kind} data-cell=${cell}
    x=${x - side / 2} y=${y - side / 2} width=${side} height=${side} rx="4" />`;
}

/**
 * A mark's text, drawn over the counters: on the cell's top edge, clear of the men on either side.
 * @param {Mark} hint
 */
export function tag({ cell, kind, text }) {
  if (!text) return nothing;
  const width = text.length * CHARACTER_WIDTH + 6;
  // A long tag grows to the right, away from the slot label.
  const left = Math.max(-width / 2, -10);
  return svg`<g class="map-tag map-mark-${kind}" data-tag=${cell} transform=${translate(centre(cell))}>
    <rect x=${left} y="-26" width=${width} height="14" rx="4" />
    <text x=${left + width / 2} y="-14">${text}</text></g>`;
}
