// The dragon's counter: seen from above, with its head the way that it faces.

import { centre, translate } from "../../battle/board/geometry.js";
import { shapeOf } from "../../ui/naming.js";
import { html, nothing, svg } from "../../vendor/lit-html/lit-html.js";
import { FACINGS } from "./reach.js";

/** @import { Facing, Flier, Side } from "../../battle/types.js" */

const SILHOUETTE = `M0-24l4.5 7.5 1 4.5-3-1 .5 6 9-8Q21-11 24 3q-5-4-8 2-4-4-7 2-3-3-5.5 0L2 15l3.5 2L0 24
  l-5.5-7 3.5-2-1.5-8Q-6 4-9 7q-3-6-7-2-3-6-8-2 3-14 12-18l9 8 .5-6-3 1 1-4.5z`;
/** A bright head, so that the facing reads at any size. */
const HEAD = "M0-27l8.5 14L0-10.5-8.5-13z";

/** @param {Facing} facing */
const turned = (facing) => `rotate(${45 * FACINGS.indexOf(facing)})`;

/**
 * @param {Flier} dragon
 * @param {{crowded: boolean, planned?: boolean}} options Over a piece it is small and in a corner.
 */
export function counter({ side, at, facing, uses }, { crowded, planned }) {
  return svg`<g class="map-dragon map-${side} ${planned ? "map-planned" : ""}"
    data-dragon=${planned ? "planned" : "present"} data-at=${at} data-facing=${facing} data-uses=${uses}
    transform="${translate(centre(at))} ${crowded ? "translate(14 -14) scale(.72)" : ""}">
    <g transform="${turned(facing)} scale(.84)">
      <path class="map-dragon-edge" d=${SILHOUETTE} /><path class="map-body" d=${SILHOUETTE} />
      <path class="map-dragon-head" d=${HEAD} />
    </g>
    ${planned ? nothing : usesChip(side, uses)}
  </g>`;
}

/** Its shape tells the side, as a regiment's does. @param {Side} side @param {number} uses */
const usesChip = (side, uses) => svg`<g class="map-dragon-uses">
  <path d=${shapeOf(side)} transform="scale(.36)" /><text y="3.7">${uses}</text></g>`;

/** For a list. @param {Side} side @param {Facing} [facing] */
export const badge = (side, facing = "n") =>
  html`<svg class="badge" aria-hidden="true" viewBox="-28 -28 56 56" width="32" height="32">
    <g class="map-${side}" transform=${turned(facing)}>
      <path class="map-body" d=${SILHOUETTE} /><path class="map-dragon-head" d=${HEAD} />
    </g>
  </svg>`;
