// The ground: washes of colour over whole patches, then a symbol in each cell.

import { svg } from "../../vendor/lit-html/lit-html.js";
import { CELL, tremble, xy } from "./geometry.js";
import { freehandOutline } from "./outline.js";
import { CROSSINGS, SYMBOLS } from "./symbols.js";

/** @import { Stroke } from "./symbols.js" */

/** Back to front, each with the terrain letters it lies under. */
const WASHES = { sand: ":", swamp: "S", wood: "T", upland: "^P", water: "~=", shallows: "=" };
const SYMBOL_TREMBLE = 1.5;

/** Washes spill past the edge of the grid, so the caller clips this. @param {string[]} rows */
export function terrain(rows) {
  const washes = Object.entries(WASHES).map(([name, letters]) => {
    const path = freehandOutline(patch(rows, letters));
    return svg`<g class="map-wash map-${name}"><path class="map-bleed" d=${path} /><path d=${path} /></g>`;
  });
  const strokes = [...symbolPaths(rows)].map(
    ([[ink], path]) => svg`<path class="map-${ink}" d=${path} />`,
  );
  return svg`${washes}<g class="map-symbols">${strokes}</g>`;
}

/**
 * The cells of some terrains. Those on the edge continue beyond it, so that a river flows off the
 * map and does not end in a pond.
 * @param {string[]} rows @param {string} letters
 */
function patch(rows, letters) {
  const places = [];
  for (let row = -1; row <= rows.length; row++) {
    for (let col = -1; col <= rows[0].length; col++) {
      if (letters.includes(letterAt(rows, row, col))) places.push({ row, col });
    }
  }
  return places;
}

/**
 * Off the map, the nearest cell's letter.
 * @param {string[]} rows @param {number} row @param {number} col
 */
function letterAt(rows, row, col) {
  const line = rows[Math.max(0, Math.min(row, rows.length - 1))];
  return line[Math.max(0, Math.min(col, line.length - 1))];
}

/** For each stroke in use, the path data that draws it in all its cells. @param {string[]} rows */
function symbolPaths(rows) {
  /** @type {Map<Stroke, string>} */
  const paths = new Map();
  for (const [row, line] of rows.entries()) {
    for (let col = 0; col < line.length; col++) {
      const origin = xy({
        x: (col + 0.5) * CELL + tremble(row, col) * SYMBOL_TREMBLE,
        y: (row + 0.5) * CELL + tremble(-col, row) * SYMBOL_TREMBLE,
      });
      for (const stroke of symbolAt(rows, row, col)) {
        paths.set(stroke, `${paths.get(stroke) ?? ""}M${origin}${stroke[1]}`);
      }
    }
  }
  return paths;
}

/** @param {string[]} rows @param {number} row @param {number} col @returns {Stroke[]} */
function symbolAt(rows, row, col) {
  const letter = rows[row][col];
  const crossing = CROSSINGS[letter];
  if (crossing) {
    /**
     * More of the same counts for half: it may be the way itself.
     * @param {number} down @param {number} right
     */
    const walled = (down, right) => {
      const neighbour = letterAt(rows, row + down, col + right);
      return neighbour === letter ? 0.5 : Number(neighbour === crossing.through);
    };
    const across = walled(-1, 0) + walled(1, 0) > walled(0, -1) + walled(0, 1);
    return across ? crossing.across : crossing.up;
  }
  const variants = SYMBOLS[letter] ?? [[]];
  // Cell a1 gets the first variant, which is the one a legend shows.
  const pick = row + col === 0 ? 0 : Math.abs(tremble(col, row));
  return variants[Math.floor(pick * variants.length) % variants.length];
}
