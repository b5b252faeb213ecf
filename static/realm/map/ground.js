// The lines of a realm's map, worked out from its districts' places and borders.

import { distance } from "../../ui/numbers.js";
import { between, regions, through, touching } from "./regions.js";

/** @import { District } from "../types.js" */
/** @import { Point } from "./regions.js" */
/** @typedef {ReturnType<typeof computeGround>} Ground */

/** Pieces are drawn for districts this far apart, and shrink on a denser map. */
const ROOMY = 180;

/** @type {{key: string, ground: Ground} | undefined} */
let latest;

/** Cached until a place or a border has changed. @param {District[]} districts */
export function groundOf(districts) {
  const key = JSON.stringify(districts.map(({ id, x, y, borders }) => [id, x, y, borders]));
  if (latest?.key !== key) latest = { key, ground: computeGround(districts) };
  return latest.ground;
}

/** @param {string} a @param {string} b */
const pair = (a, b) => JSON.stringify([a, b].sort());

/** @param {District[]} districts */
function computeGround(districts) {
  const cut = regions(districts);
  const scale = cut.spacing / ROOMY;
  const touches = touching(cut);
  const touched = new Set(touches.map(({ id, beyond }) => pair(id, beyond)));
  /** @type {Map<string, [Point, Point]>} */
  const borders = new Map();
  for (const district of districts) {
    for (const other of districts.filter(({ id }) => district.borders.includes(id))) {
      borders.set(pair(district.id, other.id), [district, other]);
    }
  }
  const edges = cut.edges.map(({ id, beyond, line }) => ({ id, beyond, path: through(line) }));
  return {
    scale,
    bounds: boundsOf([...cut.outlines.values()].flat(), 16 * scale),
    outlines: new Map([...cut.outlines].map(([id, outline]) => [id, `${through(outline)}z`])),
    coast: pathOf(edges.filter(({ beyond }) => beyond === undefined)),
    inland: edges.filter(({ beyond }) => beyond !== undefined),
    peaks: touches
      .filter(({ id, beyond }) => !borders.has(pair(id, beyond)))
      .flatMap(({ line }) => line.filter((_, index) => index % 3 === 1))
      .sort((a, b) => a.y - b.y),
    ways: [...borders]
      .filter(([key]) => !touched.has(key))
      .map(([, [from, to]]) => bow(from, to, 45 * scale).path)
      .join(""),
  };
}

/** @param {{path: string}[]} edges */
export const pathOf = (edges) => edges.map(({ path }) => path).join("");

/** @param {Point[]} points @param {number} margin */
function boundsOf(points, margin) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

/**
 * A curve that bends to its left, so that there and back do not overlap.
 * @param {Point} from @param {Point} to @param {number} clear How far short of both ends it stops.
 */
export function bow(from, to, clear) {
  const short = Math.min(clear / distance(from, to), 0.3);
  const [start, end] = [between(from, to, short), between(from, to, 1 - short)];
  const bend = {
    x: (from.x + to.x) / 2 + (end.y - start.y) * 0.3,
    y: (from.y + to.y) / 2 - (end.x - start.x) * 0.3,
  };
  return {
    path: `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${end.x} ${end.y}`,
    middle: between(between(start, end, 0.5), bend, 0.5),
    end,
    degrees: (Math.atan2(end.y - bend.y, end.x - bend.x) * 180) / Math.PI,
  };
}
