// What lies under the pieces: the sea, the regions, their frontiers, ridges and ways.

import { svg } from "../../vendor/lit-html/lit-html.js";
import { tincture } from "./emblems.js";
import { pathOf } from "./ground.js";

/** @import { Ground } from "./ground.js" */
/** @import { Shown } from "./index.js" */
/** @import { Point } from "./regions.js" */

/** @param {Ground} ground @param {Shown} land */
export function terrain({ scale, outlines, coast, inland, peaks, ways }, { districts, factions }) {
  const frontiers = inland.filter(
    ({ id, beyond = "" }) => districts[id].owner !== districts[beyond].owner,
  );
  return svg`<path class="realm-map-swell" d=${coast} stroke-width=${58 * scale} />
    <path class="realm-map-shallows" d=${coast} stroke-width=${26 * scale} />
    <path class="realm-map-land" d=${[...outlines.values()].join("")} />
    ${[...outlines].map(
      ([id, outline]) => svg`<path data-district=${id} d=${outline}
        class="realm-map-region ${tincture(factions[districts[id].owner ?? ""])}" />`,
    )}
    <g class="realm-map-lines">
      <path class="realm-map-border" d=${pathOf(inland)} stroke-width=${2 * scale} />
      <path d=${pathOf(frontiers)} stroke-width=${5 * scale} />
      <path d=${coast} stroke-width=${3.5 * scale} />
      ${peaks.map((point, index) => peak(point, scale * (1 + (index % 3) * 0.14)))}
      <path class="realm-map-way-casing" d=${ways} stroke-width=${11 * scale} />
      <path d=${ways} stroke-width=${5 * scale} stroke-dasharray=${11 * scale} />
    </g>`;
}

/** @param {Point} point @param {number} size */
export function peak({ x, y }, size) {
  return svg`<g class="realm-map-peak" transform="translate(${x} ${y}) scale(${size})">
    <path class="map-rock" d="M-16 10L-1-15 16 10z" />
    <path class="map-rock-shade" d="M-1-15L16 10H4L0 1l2-6z" /></g>`;
}
