// What lies on the ground: deployment zones, strategic points and smoke.

import { cached } from "../../ui/directives.js";
import { svg } from "../../vendor/lit-html/lit-html.js";
import { locate } from "../cells.js";
import { centre, translate } from "./geometry.js";
import { ruledOutline } from "./outline.js";
import { SYMBOLS } from "./symbols.js";

/** @import { Cell, Scene } from "./scene.js" */

const STAR = "M0-14l3.7 9 9.6.7L6 2l2.2 9.3L0 6.2l-8.2 5.1L-6 2l-7.3-6.3 9.6-.7z";
const STAR_FACETS =
  "M0 0v-14l3.7 9zl13.3-4.3L6 2zl8.2 11.3L0 6.2zl-8.2 11.3L-6 2zl-13.3-4.3 9.6-.7z";
const CLOUD =
  "M-11 12a7.5 7.5 0 0 1-3-14 8 8 0 0 1 10-10.5 9 9 0 0 1 15.5 6A8.5 8.5 0 0 1 13 11a8 8 0 0 1-11 3 9 9 0 0 1-13-2z";
const CURLS = "M-14-2q3-1 5 1M11.5-6.5q0 2.5-2 4M-11 12q-1-2 0-4";

/** Drawn under the counters. @param {Scene} scene */
export function features({ zones, points, smoke }) {
  return svg`
    ${zones.map(
      ({ side, cells }) =>
        svg`<path class="map-zone map-${side}" d=${cached(cells.join(), () => ruledOutline(cells.map(locate)))} />`,
    )}
    ${points.map(
      (cell) => svg`<g transform=${translate(centre(cell))}>
        <rect class="map-point" x="-19" y="-19" width="38" height="38" rx="3" />${star()}</g>`,
    )}
    ${smoke.map(({ cell, left }) => svg`<g transform=${translate(centre(cell))}>${cloud(left)}</g>`)}`;
}

/**
 * Drawn over the counters: a small copy, in a corner of its cell, of each feature that is covered.
 * @param {Scene} scene @param {Set<Cell>} occupied
 */
export function coveredFeatures({ rows, points, smoke }, occupied) {
  const houses = [...occupied]
    .filter((cell) => rows[locate(cell).row]?.[locate(cell).col] === "H")
    .map((cell) => {
      // A star takes the right corner.
      const x = points.includes(cell) ? -15 : 16;
      return svg`<g class="map-symbols" data-house=${cell} transform="${translate(centre(cell))} translate(${x} 14) scale(.56)">
        ${SYMBOLS.H[0].map(([ink, path]) => svg`<path class="map-${ink}" d="M0 0${path}" />`)}</g>`;
    });
  const stars = points
    .filter((point) => occupied.has(point) || smoke.some(({ cell }) => cell === point))
    .map(
      (cell) =>
        svg`<g transform="${translate(centre(cell))} translate(16.5 15.5) scale(.62)">${star()}</g>`,
    );
  const clouds = smoke
    .filter(({ cell }) => occupied.has(cell))
    .map(
      ({ cell, left }) =>
        svg`<g transform="${translate(centre(cell))} translate(-17 16) scale(.5)">${cloud(left)}</g>`,
    );
  return svg`${houses}${stars}${clouds}`;
}

export function star() {
  return svg`<path class="map-star" d=${STAR} /><path class="map-star-facets" d=${STAR_FACETS} />`;
}

/** @param {number} left */
function cloud(left) {
  return svg`<g class="map-smoke"><path d=${CLOUD} /><path d=${CURLS} /><text y="7">${left}</text></g>`;
}
