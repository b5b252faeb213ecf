// Cuts an island into regions, each the land nearest to one district. The same places always give
// the same lines, so every device draws the same map.

import { distance } from "../../ui/numbers.js";

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {id: string}} Place */
/** @typedef {{id: string, beyond?: string, line: Point[]}} Edge With nothing `beyond`, it is coast. */

/**
 * @typedef {object} Regions
 * @property {number} spacing The usual distance between neighbours.
 * @property {Map<string, Point[]>} outlines
 * @property {Edge[]} edges Each once.
 */

/** @typedef {Point & {id?: string}} Seed One with no id is a point of the sea. */
/** @typedef {Point & {beyond?: Seed}} Corner `beyond` is across the side that starts here. */

const [LEAST_SPACING, MOST_SPACING] = [70, 180];
/** Regions that share less than this much of the spacing meet only at a corner. */
const LEAST_TOUCH = 0.15;

/** @param {Point} a @param {Point} b @param {number} share */
export const between = (a, b, share) => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

/** @param {Point[]} points @returns Path data. */
export const through = (points) =>
  `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;

/** @param {Place[]} places @returns {Regions} */
export function regions(places) {
  const spacing = usualSpacing(places);
  const seeds = [...places, ...sea(places, spacing)];
  const outlines = new Map();
  /** @type {Edge[]} */
  const edges = [];
  for (const place of places) {
    const sides = cell(place, seeds, spacing * 3).map((corner, index, corners) => ({
      id: place.id,
      beyond: corner.beyond?.id,
      line: wobbled(corner, corners[(index + 1) % corners.length], spacing),
    }));
    outlines.set(
      place.id,
      sides.flatMap(({ line }) => line),
    );
    edges.push(...sides.filter(({ beyond }) => beyond === undefined || place.id < beyond));
  }
  return { spacing, outlines, edges };
}

/** The edges along which two regions plainly touch. @param {Regions} regions */
export const touching = ({ edges, spacing }) =>
  /** @type {Required<Edge>[]} */ (
    edges.filter(
      ({ beyond, line }) =>
        beyond !== undefined && distance(line[0], line[line.length - 1]) > spacing * LEAST_TOUCH,
    )
  );

/** @param {Place[]} places */
function usualSpacing(places) {
  const gaps = places.map((a) => Math.min(...places.map((b) => (a === b ? 1e6 : distance(a, b)))));
  const median = gaps.sort((a, b) => a - b)[gaps.length >> 1] ?? MOST_SPACING;
  return Math.max(LEAST_SPACING, Math.min(median, MOST_SPACING));
}

/** Scattered points off the shore, whose own cells are the sea. @param {Place[]} places @param {number} spacing */
function sea(places, spacing) {
  const step = spacing * 0.4;
  /** @type {Map<string, Point>} */
  const points = new Map();
  for (const place of places) {
    const [column, row] = [Math.round(place.x / step), Math.round(place.y / step)];
    for (let i = column - 4; i <= column + 4; i++) {
      for (let j = row - 4; j <= row + 4; j++) {
        const x = (i + Math.sin(i * 12.9 + j * 78.2) * 0.4) * step;
        const y = (j + Math.sin(i * 39.3 + j * 11.1) * 0.4) * step;
        points.set(`${i} ${j}`, { x, y });
      }
    }
  }
  return [...points.values()].filter((point) =>
    places.every((place) => distance(point, place) > spacing * 1.02),
  );
}

/** @param {Place} place @param {Seed[]} seeds @param {number} reach */
function cell(place, seeds, reach) {
  /** @type {Corner[]} */
  let corners = [
    { x: place.x - reach, y: place.y - reach },
    { x: place.x + reach, y: place.y - reach },
    { x: place.x + reach, y: place.y + reach },
    { x: place.x - reach, y: place.y + reach },
  ];
  for (const seed of seeds) {
    if (seed !== place && distance(place, seed) < reach) corners = nearer(corners, place, seed);
  }
  return corners;
}

/** The part of a polygon that is nearer to `place` than to `other`. @param {Corner[]} corners @param {Point} place @param {Seed} other */
function nearer(corners, place, other) {
  const middle = between(place, other, 0.5);
  const past = (/** @type {Point} */ { x, y }) =>
    (x - middle.x) * (other.x - place.x) + (y - middle.y) * (other.y - place.y);
  return corners.flatMap((from, index) => {
    const to = corners[(index + 1) % corners.length];
    const [a, b] = [past(from), past(to)];
    if (a > 0 === b > 0) return a > 0 ? [] : [from];
    const cut = between(from, to, a / (a - b));
    return a > 0 ? [{ ...cut, beyond: from.beyond }] : [from, { ...cut, beyond: other }];
  });
}

/**
 * A straight line made to wander. The whole sheet is warped as one, so that both regions get the
 * same line and corners still meet.
 * @param {Point} from @param {Point} to @param {number} spacing
 */
function wobbled(from, to, spacing) {
  const steps = Math.max(1, Math.ceil((distance(from, to) / spacing) * 24));
  /** @param {number} u @param {number} v */
  const sway = (u, v) =>
    0.05 * Math.sin(5.1 * v + 1.7 * u) +
    0.022 * Math.sin(13.7 * v - 6.3 * u + 2) +
    0.009 * Math.sin(33 * v + 17 * u);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const { x, y } = between(from, to, step / steps);
    const [u, v] = [x / spacing, y / spacing];
    return { x: x + spacing * sway(u, v), y: y + spacing * sway(v + 3, u + 1) };
  });
}
