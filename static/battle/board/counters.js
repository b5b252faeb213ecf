// The pieces. A regiment fills its cell, and everything else keeps clear of its men.

import { styled } from "../../ui/directives.js";
import { ICONS } from "../../ui/icons.js";
import { shapeOf } from "../../ui/naming.js";
import { repeat } from "../../vendor/lit-html/directives/repeat.js";
import { nothing, svg } from "../../vendor/lit-html/lit-html.js";
import { glyph, SPELLS, TROOPS, troop } from "./emblems.js";
import { centre } from "./geometry.js";

/** @import { Counter } from "./scene.js" */
/** @typedef {[x: number, y: number, scale: number]} Spot From the centre of the cell. */

/** Where commanders stand, by who else is in the cell. @type {Record<string, Spot[]>} */
const SPOTS = {
  alone: [[0, 4, 0.66]],
  pair: [
    [-10, 3, 0.5],
    [10, 3, 0.5],
  ],
  crowd: [
    [-10, -7, 0.4],
    [10, -7, 0.4],
    [-10, 13, 0.4],
    [10, 13, 0.4],
  ],
  withRegiment: [
    [-17.5, 5, 0.38],
    [-18, 18, 0.34],
    [19, 5, 0.36],
    [1, -20, 0.36],
  ],
};

/** Where chips go, in order. The first is low, because a mark's text takes the top edge. */
const CHIP_SPOTS = ["14.5 -5", "14.5 -16", "-1 -20", "20 6.5", "-18 -3"];
const WAVES = "M-18 18q3-4 6 0t6 0 6 0 6 0 6 0 6 0";

/** @param {Counter} counter */
const isCommander = (counter) => counter.kind === "commander";

/** @param {Counter[]} all */
export function counters(all) {
  // The order must not depend on the position: an element that is moved in the DOM does not glide.
  const ordered = [...all].sort(
    (a, b) => Number(isCommander(a)) - Number(isCommander(b)) || (a.id < b.id ? -1 : 1),
  );
  return repeat(
    ordered,
    ({ id }) => id,
    (counter) => piece(counter, spotOf(counter, ordered)),
  );
}

/** @param {Counter} counter @param {Counter[]} all @returns {Spot} */
function spotOf(counter, all) {
  if (!isCommander(counter)) return [0, 0, 1];
  const company = all.filter(({ at }) => at === counter.at);
  const commanders = company.filter(isCommander);
  const spots =
    company.length > commanders.length
      ? SPOTS.withRegiment
      : ([SPOTS.alone, SPOTS.pair][commanders.length - 1] ?? SPOTS.crowd);
  return spots[commanders.indexOf(counter) % spots.length];
}

/** @param {Counter} counter @param {Spot} spot */
function piece(counter, [dx, dy, scale]) {
  const { x, y } = centre(counter.at);
  const shape = shapeOf(counter.side);
  return svg`<g class="map-piece map-${counter.side} ${counter.hidden ? "map-unseen" : ""}"
    data-piece=${counter.id} data-at=${counter.at} data-men=${counter.men ?? nothing}
    ${styled({ transform: `translate(${x + dx}px, ${y + dy}px) scale(${scale})` })}>
    ${counter.selected ? halo(shape, scale) : nothing}
    <path class="map-shadow" d=${shape} transform="translate(.8 1.4)" />
    <path class="map-body" d=${shape} />
    ${counter.wading ? svg`<g class="map-wading"><path d=${WAVES} /><path d=${WAVES} /></g>` : nothing}
    ${isCommander(counter) ? commanderFace(counter) : regimentFace(counter)}
    ${chips(counter)}
  </g>`;
}

/**
 * As wide around a small counter as around a large one.
 * @param {string} shape @param {number} scale
 */
function halo(shape, scale) {
  return svg`<g class="map-halo">
    <path d=${shape} stroke-width=${12 / scale} /><path d=${shape} stroke-width=${9 / scale} /></g>`;
}

/** @param {Counter} counter */
function regimentFace({ kind, men, label }) {
  return svg`${troop(kind, 19, -7)}
    <text class="map-men" y="13.5">${men}</text>
    <g class="map-slot" transform="translate(-15 -14.5)"><circle r="6" /><text y="3.9">${label}</text></g>`;
}

/**
 * The crown sits on top, so that the letter can fill the counter.
 * @param {Counter} counter
 */
function commanderFace({ label }) {
  return svg`<path class="map-crown" d=${TROOPS.commander.area} transform="translate(-16.8 -36) scale(1.4 1.1)" />
    <text class="map-initial" y="11">${label}</text>`;
}

/** @param {Counter} counter */
function chips({ spells, hidden }) {
  const faces = spells.map(
    ({
      spell,
      left,
    }) => svg`<g class="map-chip ${spell === "protection" ? "map-boon" : "map-curse"}">
      <rect x="-8.5" y="-5.5" width="17" height="11" rx="4" />
      ${glyph(SPELLS[spell] ?? ICONS.spell, 9.5, -3)}<text x="4.7" y="3.3">${left}</text></g>`,
  );
  return [...(hidden ? [secretChip()] : []), ...faces].map(
    (face, i) => svg`<g transform="translate(${CHIP_SPOTS[i % CHIP_SPOTS.length]})">${face}</g>`,
  );
}

/** The crossed eye on a hidden piece or order. */
export function secretChip() {
  return svg`<g class="map-chip map-secret"><circle r="6.3" />${glyph(ICONS.hidden, 10.5, 0)}</g>`;
}
