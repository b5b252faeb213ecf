// The map of a realm: it stacks the layers and reports taps. It knows no rules.

import { isSecondMapTap } from "../../ui/taps.js";
import { viewport } from "../../ui/viewport.js";
import { html, nothing, svg } from "../../vendor/lit-html/lit-html.js";
import { bow, groundOf } from "./ground.js";
import { banners, caption, holding } from "./pieces.js";
import { terrain } from "./terrain.js";

export { emblem } from "./emblems.js";

/** @import { District, Land } from "../types.js" */
/** @import { Sign } from "./pieces.js" */
/** @typedef {Pick<Land, "districts" | "nobles" | "factions"> & Partial<Pick<Land, "locks">>} Shown */
/** @typedef {{from: string, to: string, number: number}} March */
/** @typedef {{district: string, noble?: string, x: number, y: number}} Tap */

/**
 * @typedef {object} Options
 * @property {string} label The accessible name.
 * @property {string} [about] What a tap on it acts on. See `ui/taps.js`.
 * @property {{district?: string, noble?: string}} [selected]
 * @property {string[]} [targets] Districts to highlight.
 * @property {March[]} [arrows]
 * @property {string[]} [ambushes] Districts to mark.
 * @property {import("../../ui/viewport.js").Options} [view]
 * @property {(tap: Tap) => void} [onTap]
 * @property {(point: {x: number, y: number}) => void} [onSea] With this, all the sea where a
 *   district could stand is shown, and not only the land.
 */

/** A second tap may find the map moved by the first, and so another district under it. */
const SAME_PLACE_PX = 32;

/** Places run from 0 to 1000, and their shores a little further. */
const WHOLE_SHEET = { x: -90, y: -90, width: 1180, height: 1180 };

/** Fills its parent, which must have a width and a height. @param {Shown} land @param {Options} options */
export function realmMap(land, options) {
  const { label, selected, targets = [], arrows = [], onSea } = options;
  const districts = Object.values(land.districts);
  const nobles = Object.values(land.nobles);
  const ground = groundOf(districts);
  const sheet = onSea || !districts.length ? WHOLE_SHEET : ground.bounds;
  /** @param {(district: District) => unknown} draw */
  const inEach = (draw) =>
    districts.map(
      (district) => svg`<g data-district=${district.id}
        transform="translate(${district.x} ${district.y}) scale(${ground.scale})">${draw(district)}</g>`,
    );
  /** @param {string} look @param {string} id */
  const outline = (look, id) => svg`<path class=${look} d=${ground.outlines.get(id) ?? ""}
    stroke-width=${9 * ground.scale} />`;
  return html`<div class="board realm-map" data-about=${options.about ?? nothing} ${viewport(options.view)}>
    <svg class="map" role="img" aria-label=${label}
      viewBox="${sheet.x} ${sheet.y} ${sheet.width} ${sheet.height}"
      @click=${(/** @type {MouseEvent} */ event) => report(event, options)}>
      <rect class="realm-map-sheet" x=${sheet.x} y=${sheet.y} width=${sheet.width} height=${sheet.height} />
      ${terrain(ground, land)}
      <g class="realm-map-marks">
        ${targets.map((id) => outline("realm-map-target", id))}
        ${selected?.district ? outline("realm-map-selected", selected.district) : nothing}
      </g>
      ${inEach((district) => holding(district, land.factions, signsOf(district, land, options)))}
      ${inEach(({ id }) =>
        banners(
          nobles.filter(({ at }) => at === id),
          land.factions,
          selected?.noble,
        ),
      )}
      <g class="realm-map-marks">${arrows.map((march) => arrow(march, land, ground.scale))}</g>
      ${inEach(({ name }) => caption(name))}
    </svg>
  </div>`;
}

/** @param {District} district @param {Shown} land @param {Options} options */
function signsOf({ id, buildable }, { locks = {} }, { ambushes = [] }) {
  /** @type {Sign[]} */
  const signs = [];
  if (Object.values(locks).some(({ district }) => district === id)) signs.push("battle");
  if (ambushes.includes(id)) signs.push("ambush");
  if (!buildable) signs.push("barren");
  return signs;
}

/** @param {March} march @param {Shown} land @param {number} scale */
function arrow({ from, to, number }, { districts }, scale) {
  if (!districts[from] || !districts[to]) return nothing;
  const { path, middle, end, degrees } = bow(districts[from], districts[to], 42 * scale);
  return svg`<g class="realm-map-arrow">
    <path class="realm-map-way-casing" d=${path} stroke-width=${15 * scale} />
    <path class="realm-map-shaft" d=${path} stroke-width=${8 * scale} />
    <path d="M12 0l-26-15v30z" transform="translate(${end.x} ${end.y}) rotate(${degrees}) scale(${scale})" />
    <g transform="translate(${middle.x} ${middle.y}) scale(${scale})">
      <circle r="19" /><text y="10">${number}</text></g></g>`;
}

/** @param {MouseEvent} event @param {Options} options */
function report(event, { onTap, onSea }) {
  if (isSecondMapTap(SAME_PLACE_PX)) return;
  const map = /** @type {SVGSVGElement} */ (event.currentTarget);
  const sheet = map.viewBox.baseVal;
  // Measured on the page, since not every browser's own matrix includes the zoom.
  const seen = /** @type {Element} */ (map.firstElementChild).getBoundingClientRect();
  const x = sheet.x + ((event.clientX - seen.left) / seen.width) * sheet.width;
  const y = sheet.y + ((event.clientY - seen.top) / seen.height) * sheet.height;
  const under = (/** @type {string} */ name) =>
    /** @type {Element} */ (event.target).closest(`[${name}]`)?.getAttribute(name) ?? undefined;
  const district = under("data-district");
  if (district) onTap?.({ district, noble: under("data-noble"), x, y });
  else onSea?.({ x, y });
}
