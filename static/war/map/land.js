// The island that the war is fought over, and the line that parts its two realms. The drawing is
// 100 units square and is stretched to its frame. The fronts run across it and the first realm is
// at the top; on a narrow screen map.css swaps the two axes.

import { jitter, midpoint, xy } from "../../battle/board/geometry.js";
import { cached } from "../../ui/directives.js";
import { clamp, times } from "../../ui/numbers.js";
import { html, svg } from "../../vendor/lit-html/lit-html.js";

/** @import { Point } from "../../battle/board/geometry.js" */
/** @import { Party } from "../types.js" */

/** The fronts keep this far from the frame, as in map.css. */
const SHORE = 6;
/** How far the line passes a front, on the side of the realm that does not hold it. */
const REACH = 22;
const POINTS_A_FRONT = 6;
const COAST_POINTS = 120;
/** The coast's waterlines in pixels, from the outermost. */
const WATERLINES = [34, 19, 8];

/** A curve that rounds off each point. @param {Point[]} points */
function curve(points) {
  const ends = points.slice(1).map((point, index) => midpoint(points[index], point));
  const bends = ends.slice(1).map((end, index) => `Q${xy(points[index + 1])} ${xy(end)}`);
  return `M${xy(ends[0])}${bends.join("")}`;
}

/** A rounded square with bays and capes. */
function coast() {
  const points = times(COAST_POINTS, (step) => {
    const angle = (2 * Math.PI * step) / COAST_POINTS;
    const [across, down] = [Math.cos(angle), Math.sin(angle)];
    const bays = Math.sin(7 * angle + 1) * 0.9 + Math.sin(17 * angle) * 0.6 + jitter(step, 3) * 0.8;
    const radius = (46.4 + bays) / (across ** 6 + down ** 6) ** (1 / 6);
    return { x: 50 + radius * across, y: 50 + radius * down };
  });
  return `${curve([...points, ...points.slice(0, 2)])}z`;
}

/** It always has as many points, so that the browser can slide it. @param {Party[]} owners */
function frontLine(owners) {
  const step = (100 - 2 * SHORE) / owners.length / POINTS_A_FRONT;
  const beyond = POINTS_A_FRONT;
  const points = times(owners.length * POINTS_A_FRONT + 2 * beyond, (index) => {
    const place = index - beyond;
    const owner = owners[clamp(Math.floor(place / POINTS_A_FRONT), 0, owners.length - 1)];
    const bulge =
      0.8 + 0.3 * Math.sin((Math.PI * ((index % POINTS_A_FRONT) + 0.5)) / POINTS_A_FRONT);
    const reach = (owner === "red" ? REACH : -REACH) * bulge;
    return { x: SHORE + (place + 0.5) * step, y: 50 + reach + jitter(index, 7) * 1.3 };
  });
  return curve(points);
}

/** @param {string} id */
function sea(id) {
  const shore = coast();
  const water = `M-9-9h118v118H-9z${shore}`;
  return svg`<clipPath id="${id}-sea"><path d=${water} clip-rule="evenodd" /></clipPath>
    <path class="war-sea" d=${water} />
    <g clip-path="url(#${id}-sea)">
      ${WATERLINES.map((width) => svg`<path class="war-waterline" d=${shore} stroke-width=${width} />`)}
    </g>
    <path class="war-coast" d=${shore} />`;
}

/** @param {string} id @param {Party[]} owners Of each front, in order. */
export function land(id, owners) {
  const line = frontLine(owners);
  /** The border is the realm's own outline, of which the sea hides the rest. @param {Party} party @param {number} edge */
  const realm = (party, edge) => {
    const area = `${line}V${edge}H-20z`;
    return svg`<clipPath id="${id}-${party}"><path d=${area} /></clipPath>
      <path class="war-realm-land ${party}" d=${area} clip-path="url(#${id}-${party})" />`;
  };
  return html`<svg class="war-land" aria-hidden="true" viewBox="0 0 100 100" preserveAspectRatio="none">
    <g>
      <g class="war-realms">
        ${realm("red", -20)} ${realm("blue", 120)}
        <path class="war-line" d=${line} />
      </g>
      ${cached(id, () => sea(id))}
    </g>
  </svg>`;
}
