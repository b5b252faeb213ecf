// The ground: washes of colour over whole patches, then a symbol in each cell. A large map is
// drawn in blocks, so that a change redraws one of them, and those out of sight are not painted.

import { cached } from "../../ui/directives.js";
import { clamp } from "../../ui/numbers.js";
import { nothing, svg } from "../../vendor/lit-html/lit-html.js";
import { CELL, jitter, xy } from "./geometry.js";
import { freehandOutline } from "./outline.js";
import { CROSSINGS, SYMBOLS } from "./symbols.js";

/** @import { Stroke } from "./symbols.js" */
/** @typedef {{top: number, left: number, bottom: number, right: number}} Block The last two are just outside it. */

/** Back to front, each with the terrain letters it lies under. */
const WASHES = { sand: ":", swamp: "S", wood: "T", upland: "^P", water: "~=", shallows: "=" };
const SYMBOL_TREMBLE = 1.5;
const BLOCK_CELLS = 16;

/** @param {string[]} rows */
export function terrain(rows) {
  const blocks = blocksOf(rows).map((block) => ({ block, key: keyOf(rows, block) }));
  /** @param {typeof washes} draw */
  const layer = (draw) => blocks.map(({ block, key }) => cached(key, () => draw(rows, block)));
  return svg`<g class="map-washes">${layer(washes)}</g><g class="map-symbols">${layer(symbols)}</g>`;
}

/** @param {string[]} rows @returns {Block[]} */
function blocksOf(rows) {
  const blocks = [];
  for (let top = 0; top < rows.length; top += BLOCK_CELLS) {
    for (let left = 0; left < rows[0].length; left += BLOCK_CELLS) {
      const bottom = Math.min(top + BLOCK_CELLS, rows.length);
      blocks.push({ top, left, bottom, right: Math.min(left + BLOCK_CELLS, rows[0].length) });
    }
  }
  return blocks;
}

/** All that a block's look depends on: its cells and their neighbours. @param {string[]} rows @param {Block} block */
function keyOf(rows, { top, left, bottom, right }) {
  const lines = rows.slice(Math.max(0, top - 1), bottom + 1);
  return `${[top, left, bottom, right]} ${lines.map((line) => line.slice(Math.max(0, left - 1), right + 1))}`;
}

/** They spill past the block's edge, where the inner svg clips them. @param {string[]} rows @param {Block} block */
function washes(rows, block) {
  const [x, y] = [block.left * CELL, block.top * CELL];
  const [width, height] = [block.right * CELL - x, block.bottom * CELL - y];
  const patches = Object.entries(WASHES).map(([name, letters]) => {
    const path = freehandOutline(patch(rows, block, letters));
    if (!path) return nothing;
    return svg`<g class="map-wash map-${name}"><path class="map-bleed" d=${path} /><path d=${path} /></g>`;
  });
  return svg`<svg x=${x} y=${y} width=${width} height=${height} viewBox="${x} ${y} ${width} ${height}">${patches}</svg>`;
}

/** @param {string[]} rows @param {Block} block */
function symbols(rows, block) {
  const paths = [...symbolPaths(rows, block)];
  return svg`${paths.map(([[ink], path]) => svg`<path class="map-${ink}" d=${path} />`)}`;
}

/**
 * The cells of some terrains. Those on the edge continue beyond it, so that a river flows off the
 * map and does not end in a pond.
 * @param {string[]} rows @param {Block} block @param {string} letters
 */
function patch(rows, { top, left, bottom, right }, letters) {
  const places = [];
  for (let row = top - 1; row <= bottom; row++) {
    for (let col = left - 1; col <= right; col++) {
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
  const line = rows[clamp(row, 0, rows.length - 1)];
  return line[clamp(col, 0, line.length - 1)];
}

/** For each stroke in use, the path data that draws it in all its cells. @param {string[]} rows @param {Block} block */
function symbolPaths(rows, { top, left, bottom, right }) {
  /** @type {Map<Stroke, string>} */
  const paths = new Map();
  for (let row = top; row < bottom; row++) {
    for (let col = left; col < right; col++) {
      const origin = xy({
        x: (col + 0.5) * CELL + jitter(row, col) * SYMBOL_TREMBLE,
        y: (row + 0.5) * CELL + jitter(-col, row) * SYMBOL_TREMBLE,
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
     * A neighbour of the same terrain counts for half, since it may continue the crossing.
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
  const pick = row + col === 0 ? 0 : Math.abs(jitter(col, row));
  return variants[Math.floor(pick * variants.length) % variants.length];
}
