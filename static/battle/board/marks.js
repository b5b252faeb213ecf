// Hints for the selected piece.

import { nothing, svg } from "../../vendor/lit-html/lit-html.js";
import { centre, translate } from "./geometry.js";

/** @import { Cell, Mark } from "./scene.js" */

/** What an empty cell gets in its middle. @type {Record<Mark["kind"], string>} */
const PIPS = {
  reach: "M-5.5 0a5.5 5.5 0 1 0 11 0 5.5 5.5 0 1 0-11 0",
  spell: "M0-9Q2-2 9 0 2 2 0 9-2 2-9 0-2-2 0-9z",
  hit: "M0-8l8 8-8 8-8-8z",
  futile: "M-7-2H7v4H-7z",
};
const CHARACTER_WIDTH = 8;

/**
 * Drawn under the counters. Where one stands, the mark is a solid plate that shows around it.
 * @param {Mark} hint @param {Set<Cell>} occupied
 */
export function mark({ cell, kind }, occupied) {
  const place = translate(centre(cell));
  // A tap draws a hundred of these, so each is one template and not two.
  if (occupied.has(cell))
    return svg`<g class="map-mark-${kind}" data-mark=${kind} data-cell=${cell} transform=${place}>
      <rect class="map-plate" x="-21.5" y="-21.5" width="43" height="43" rx="4" /></g>`;
  return svg`<g class="map-mark-${kind}" data-mark=${kind} data-cell=${cell} transform=${place}>
    <rect class="map-tile" x="-18" y="-18" width="36" height="36" rx="4" />
    <path class="map-pip" d=${PIPS[kind]} /></g>`;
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
