// What is drawn on the war's map, in the symbols of the battles' own maps.

import { CELL, jitter } from "../../battle/board/geometry.js";
import { SYMBOLS } from "../../battle/board/symbols.js";
import { terrain } from "../../battle/board/terrain.js";
import { cached } from "../../ui/directives.js";
import { times } from "../../ui/numbers.js";
import { html, svg } from "../../vendor/lit-html/lit-html.js";

/** A front's landscape. Each digit is one of its terrains, the commonest first. */
const LANDSCAPE = ["......", "..01..", ".1002.", "......"];
/** A ford or a pass makes no picture alone, so it counts as what it leads through. */
const CROSSED = { "=": "~", P: "^" };
/** The countryside's square, in cells. It is cut to the frame, and never stretched. */
const COUNTRY_CELLS = 30;

/** A small map with the terrains that a front has most of. @param {string[]} rows */
function landscapeOf(rows) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const cell of rows.join("").replaceAll(".", "")) {
    const letter = /** @type {Record<string, string>} */ (CROSSED)[cell] ?? cell;
    counts.set(letter, (counts.get(letter) ?? 0) + 1);
  }
  const ranked = [...counts].sort((a, b) => b[1] - a[1]).map(([letter]) => letter);
  return LANDSCAPE.map((row) => row.replace(/\d/g, (rank) => ranked[+rank] ?? ranked[0] ?? "."));
}

/** @param {string[]} rows The front's map. */
export function landscape(rows) {
  const small = landscapeOf(rows);
  return html`<svg class="war-landscape" aria-hidden="true" viewBox="${CELL - 6} ${CELL - 6} ${4 * CELL + 12} ${2 * CELL + 12}">
    ${terrain(small)}
  </svg>`;
}

/** Woods and ranges lie where two slow waves meet. @param {number} row @param {number} col */
function countryAt(row, col) {
  const height = Math.sin(col * 0.62 + row * 0.2) * Math.cos(row * 0.7) + jitter(row, col) * 0.35;
  if (height > 0.78) return "T";
  return height < -0.9 ? "^" : ".";
}

function countrySymbols() {
  const cells = times(COUNTRY_CELLS ** 2, (index) => {
    const [row, col] = [Math.floor(index / COUNTRY_CELLS), index % COUNTRY_CELLS];
    const variants = SYMBOLS[countryAt(row, col)];
    const strokes = variants[Math.floor(Math.abs(jitter(col, row)) * 99) % variants.length];
    const origin = `M${(col + (row % 2) / 2) * CELL} ${row * CELL}`;
    return strokes.map((stroke) => ({ stroke, path: origin + stroke[1] }));
  }).flat();
  return [...new Set(cells.map(({ stroke }) => stroke))].map((stroke) => {
    const paths = cells.filter((one) => one.stroke === stroke).map(({ path }) => path);
    return svg`<path class="map-${stroke[0]}" d=${paths.join("")} />`;
  });
}

export const countryside = () =>
  html`<svg class="war-country map-symbols" aria-hidden="true" preserveAspectRatio="xMidYMid slice"
    viewBox="0 0 ${COUNTRY_CELLS * CELL} ${COUNTRY_CELLS * CELL}">${cached("country", countrySymbols)}</svg>`;

/** A realm's capital, with roofs and flags in its colour. */
export const castle = () => html`<svg class="war-castle" aria-hidden="true" viewBox="0 0 64 60">
  <path class="map-wall" d="M23 56V24h18v32zM14 56V37h4v3h4v-3h4v3h4v-3h4v3h4v-3h4v3h4v-3h4v19zM4 56V32h12v24zm44 0V32h12v24z" />
  <path class="war-roof" d="M20 24l12-14 12 14zM2 32l8-12 8 12zm44 0l8-12 8 12zM32 10V1l11 3-11 3" />
  <path class="map-doorway" d="M27 56v-7a5 5 0 0 1 10 0v7zM30.5 28h3v6h-3zM9 37h2v6H9zm44 0h2v6h-2z" />
  <path d="M0 56h64" />
</svg>`;
