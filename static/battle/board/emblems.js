// The signs of sides, troops, spells and terrains, for the map and for lists beside it.

import { ICONS, lineIcon, ring } from "../../ui/icons.js";
import { shapeOf } from "../../ui/naming.js";
import { html, svg } from "../../vendor/lit-html/lit-html.js";
import { CELL } from "./geometry.js";
import { terrain } from "./terrain.js";

/** @import { Side } from "./scene.js" */

/**
 * Silhouettes on a 24-unit square: filled areas, and lines.
 * @type {Record<string, {area: string, line?: string}>}
 */
export const TROOPS = {
  light_cavalry: {
    area: "M5 9.5q4 .5 8-.5l3.5-5.5L18.5 1l.8 2.5L25 8l-1.5 2-3.5-1.5-1 5q-1 3-4.5 3H7q-3.5-.5-3.5-3.5 0-2.5 1.5-3.5z",
    line: "M17 14.5l5 1.5-1 4M15 15.5l2 3-3 3M6 15l-2 3.5-4 2.5M8 15.5l-.5 3 2 3M5 10.5Q1 8-.5 12.5",
  },
  heavy_cavalry: {
    area: `M4 23v-3.5h17.5V23zM6 18q.5-4.5 5.5-8L7 11.5l-2.5 2L1.5 10l6-6L8 .5l3.5 2.2Q22 3.5 20.5 18z${ring(9.3, 6.3, 1.1)}`,
  },
  pikemen: {
    area: "M12 0l3 7.5-3 2-3-2zM3.5 3l3.7 6.5-2.5 2.2-3-1.5zM20.5 3l1.8 7.2-3 1.5-2.5-2.2z",
    line: "M12 8v14M4.6 10.5L6.5 22M19.4 10.5L17.5 22",
  },
  infantry: {
    area: `M22.5 1l-1 6L11 17l-4.5-4.5L16.5 2z${ring(3, 20.5, 2.2)}`,
    line: "M4 11l8.5 8.5M8.5 15L3.5 20",
  },
  mages: {
    area: "M5.5 17L11 3.5Q13-.5 20 3l-4.5 2 3 12q5 1 5 2.8Q23.5 23 12 23T.5 19.8q0-1.8 5-2.8zM12 9l-1.1 3-3 1.1 3 1.1 1.1 3 1.1-3 3-1.1-3-1.1z",
  },
  archers: {
    area: "M25 12l-6.5 4V8zM7 .5C19 5 19 19 7 23.5v-2C15 17 15 7 7 2.5zM7 1v22H5.8V1z",
    line: "M2.5 12H19M.5 9.5L3 12 .5 14.5",
  },
  commander: {
    area: "M3.5 17L1 5.5l6.5 5L12 2l4.5 8.5 6.5-5L20.5 17zm0 1.5h17v3h-17z",
  },
};

/** Line drawings on a 24-unit square. @type {Record<string, string>} */
export const SPELLS = {
  smoke: "M7 19a4.5 4.5 0 0 1-1-8.9 6 6 0 0 1 11.7-.6A4.8 4.8 0 0 1 17 19z",
  silence: "M3 4h18v13h-9l-5 4.5V17H3zM9.3 7.8l5.4 5.4m0-5.4l-5.4 5.4",
  blindness: "M2 8q10 11 20 0M12 14v5.5M6.5 12.5l-3 4.5m14-4.5l3 4.5",
  protection: ICONS.shield,
  root: "M2.5 13Q9 12 9 7V3h6v4q0 5 6.5 6M12 12v9.5M8.5 14.5Q8 18 4.5 20m11-5.5q.5 3.5 4 5.5",
};

/**
 * A troop's silhouette, `size` units wide, centred on the point (0, y).
 * @param {string} kind @param {number} size @param {number} y
 */
export function troop(kind, size, y) {
  const { area = "", line = "" } = TROOPS[kind] ?? {};
  return svg`<g class="map-troop" transform="translate(${-size / 2} ${y - size / 2}) scale(${size / 24})">
    <path d=${area} /><path class="map-troop-line" d=${line} /></g>`;
}

/**
 * A line drawing, `size` units wide, centred on the point (x, 0).
 * @param {string} path @param {number} size @param {number} x
 */
export function glyph(path, size, x) {
  return svg`<path class="map-glyph" d=${path}
    transform="translate(${x - size / 2} ${-size / 2}) scale(${size / 24})" />`;
}

/** A counter with no numbers. @param {Side} side @param {string} kind */
export function badge(side, kind) {
  return html`<svg class="badge" aria-hidden="true" viewBox="-21 -20.5 42 42" width="32" height="32">
    <g class="map-${side}"><path class="map-body" d=${shapeOf(side)} />${troop(kind, 25, -1)}</g>
  </svg>`;
}

/** @param {string} spell */
export function spellIcon(spell) {
  return lineIcon(SPELLS[spell] ?? ICONS.spell);
}

/** One cell of a terrain, for a legend. @param {string} letter */
export function terrainSwatch(letter) {
  return html`<svg class="swatch" aria-hidden="true" viewBox="0 0 ${CELL} ${CELL}" width="32" height="32">
    <rect class="map-paper" width=${CELL} height=${CELL} />${terrain([letter])}
  </svg>`;
}
