// Turns a set of cells into the path around it, so that neighbours read as one patch.

import { CELL, jitter, midpoint, xy } from "./geometry.js";

/** @import { Point } from "./geometry.js" */
/** @typedef {{row: number, col: number}} Place */

const TREMBLE = 3;

/** A cell's edges, clockwise from the top: the corner each starts at, and its direction. */
const EDGES = [
  { x: 0, y: 0, dx: 1, dy: 0 },
  { x: 1, y: 0, dx: 0, dy: 1 },
  { x: 1, y: 1, dx: -1, dy: 0 },
  { x: 0, y: 1, dx: 0, dy: -1 },
];

/** More corners than any map has in a row. Numbers make quicker keys than strings. */
const SPAN = 1024;

/** @param {number} x @param {number} y */
const placeKey = (x, y) => y * SPAN + x;

/** @param {number} x @param {number} y @param {number} heading An index into EDGES. */
const edgeKey = (x, y, heading) => placeKey(x, y) * EDGES.length + heading;

/**
 * The edges that have one of the places on their right and none on their left.
 * @param {Place[]} places
 */
function borders(places) {
  const inside = new Set(places.map(({ row, col }) => placeKey(col, row)));
  /** @type {Map<number, Point & {heading: number}>} */
  const found = new Map();
  for (const { row, col } of places) {
    for (const [heading, edge] of EDGES.entries()) {
      if (inside.has(placeKey(col + edge.dy, row - edge.dx))) continue;
      const [x, y] = [col + edge.x, row + edge.y];
      found.set(edgeKey(x, y, heading), { x, y, heading });
    }
  }
  return found;
}

/** Each closed border, as the grid corners along it. @param {Place[]} places */
function loops(places) {
  const edges = borders(places);
  const unwalked = new Set(edges.values());
  const found = [];
  for (const first of unwalked) {
    /** @type {Point[]} */
    const loop = [];
    /** @type {typeof first | undefined} */
    let edge = first;
    while (edge && unwalked.delete(edge)) {
      loop.push(edge);
      /** @type {number} */
      const heading = edge.heading;
      /** @type {Point} */
      const end = { x: edge.x + EDGES[heading].dx, y: edge.y + EDGES[heading].dy };
      // Trying left before right joins cells that touch only at a corner, as a river's do.
      edge = [3, 0, 1]
        .map((turn) => edges.get(edgeKey(end.x, end.y, (heading + turn) % 4)))
        .find(Boolean);
    }
    found.push(loop);
  }
  return found;
}

/** Path data that follows the grid lines. @param {Place[]} places */
export function ruledOutline(places) {
  return loops(places)
    .map((loop) => `M${loop.map(({ x, y }) => `${x * CELL} ${y * CELL}`).join("L")}z`)
    .join("");
}

/**
 * Path data that rounds every corner and wanders a little, like a shore.
 * @param {Place[]} places
 */
export function freehandOutline(places) {
  return loops(places).map(freehand).join("");
}

/** @param {Point[]} loop */
function freehand(loop) {
  const corners = loop.map(({ x, y }) => ({
    x: x * CELL + jitter(x, y) * TREMBLE,
    y: y * CELL + jitter(y, -x) * TREMBLE,
  }));
  const after = corners.map((corner, i) => midpoint(corner, corners[(i + 1) % corners.length]));
  const curves = corners.map((corner, i) => `Q${xy(corner)} ${xy(after[i])}`);
  return `M${xy(after[after.length - 1])}${curves.join("")}z`;
}
