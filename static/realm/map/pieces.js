// What stands in a district, drawn around its place: the site, its signs, and the nobles' banners.

import { ring } from "../../ui/icons.js";
import { nothing, svg } from "../../vendor/lit-html/lit-html.js";
import { charge, shield, tincture } from "./emblems.js";

/** @import { District, Faction, Noble, Site } from "../types.js" */
/** @import { Bearer } from "./emblems.js" */

/** @type {Record<Site, {walls: string, roofs: string, doors: string}>} */
const SITES = {
  village: {
    walls: "M1 1h19v13H1zM-19 6H4v14h-23z",
    roofs: "M-2 2l12.5-13L23 2zM-23 7l15.5-15L8 7z",
    doors: "M-11 11h6v9h-6z",
  },
  fortress: {
    walls: "M-22 22l4-29-5-5v-14h10v7h8v-7H5v7h8v-7h10v14l-5 5 4 29z",
    roofs: "",
    doors: "M-7 22V9a7 7 0 0 1 14 0v13zM-2-11h4v8h-4z",
  },
  city: {
    walls: "M-8-13H8V5H-8zM-18 2h36v20h-36zM-28-5h13v27h-13zM15-5h13v27H15z",
    roofs: "M-11-13L0-34l11 21zM-31-5l9.5-16L-12-5zM12-5l9.5-16L31-5z",
    doors: "M-6 22v-8a6 6 0 0 1 12 0v8zM-2-9h4v7h-4zM-23 1h3v7h-3zM20 1h3v7h-3z",
  },
  damaged_fortress: {
    walls: "M-22 22l4-29-5-5v-14h10v7l6 3 1 10 8-2 4 11 9-3 5 22zM19 22l3-8 7 2 2 6z",
    roofs: "",
    doors: "M-8 22V13l5-5 7 5 2 9zM-7-7l-6 8 3 4-4 7 7-7-3-4z",
  },
};

const SIGNS = {
  battle: "M-9-9L8 8M9-9L-8 8M3 9l6-6M-3 9l-6-6",
  ambush: `M-11 0Q0-13 11 0 0 13-11 0${ring(0, 0, 1.5)}`,
  barren: "M-7 8V-1l7-7 7 7v9zM-11 11l22-22",
};

/** @typedef {keyof typeof SIGNS} Sign */

const BANNER = { width: 68, height: 42 };
const SLACK = { side: 14, above: 32 };
/** A name with more letters is split over two lines if it can be, and set smaller if need be. */
const LETTERS = 10;

/** @param {Site} site */
export function siteSymbol(site) {
  const { walls, roofs, doors } = SITES[site];
  return svg`<g class="realm-map-site"><path class="map-wall" d=${walls} />
    <path class="map-roof" d=${roofs} /><path class="map-doorway" d=${doors} /></g>`;
}

/** @param {Sign} name */
export const sign = (name) => svg`<g class="realm-map-sign realm-map-${name}">
  <circle r="16" /><path d=${SIGNS[name]} /></g>`;

/** @param {number} units */
export const garrisonSign = (units) => svg`<g class="realm-map-garrison">
  <rect x="-20" y="-19" width="40" height="38" rx="7" />${figure(units, 0)}</g>`;

/** A ring of the besieger's tents. @param {Bearer} faction */
export function siege(faction) {
  return svg`<g class="realm-map-siege ${tincture(faction)}"><circle r="78" />
    ${[62, 118, 208, 332].map(
      (degrees) => svg`<path class="realm-map-field" d="M-17 12L0-17 17 12H5L0 2l-5 10z"
        transform="rotate(${degrees}) translate(82) rotate(${-degrees})" />`,
    )}</g>`;
}

/** @param {District} district @param {Record<string, Faction>} factions @param {Sign[]} signs */
export function holding({ name, site, owner, garrison, besieged_by }, factions, signs) {
  const { lines, size } = lettering(name);
  const below = 48 + lines.length * 30 * size;
  return svg`${besieged_by ? siege(factions[besieged_by]) : nothing}${siteSymbol(site)}
    ${owner ? svg`<g transform="translate(-53 1)">${shield(factions[owner])}</g>` : nothing}
    ${garrison ? svg`<g transform="translate(54 2)">${garrisonSign(garrison)}</g>` : nothing}
    ${signs.map(
      (one, index) =>
        svg`<g transform="translate(${(index - (signs.length - 1) / 2) * 36} ${below})">${sign(one)}</g>`,
    )}`;
}

/** @param {string} name */
export function caption(name) {
  const { lines, size } = lettering(name);
  return svg`<g class="realm-map-name" transform="translate(0 28) scale(${size})">
    ${lines.map((line, index) => svg`<text y=${26 + index * 30}>${line}</text>`)}</g>`;
}

/** @param {string} name */
function lettering(name) {
  const lines = linesOf(name);
  return { lines, size: Math.min(1, LETTERS / Math.max(...lines.map(({ length }) => length))) };
}

/** @param {string} name */
function linesOf(name) {
  const breaks = [...name.matchAll(/[ -]/g)].map(({ index }) => index + 1);
  if (name.length <= LETTERS || !breaks.length) return [name];
  const offCentre = (/** @type {number} */ at) => Math.abs(at - name.length / 2);
  const [at] = breaks.sort((a, b) => offCentre(a) - offCentre(b));
  return [name.slice(0, at).trim(), name.slice(at)];
}

/** @param {number} count @param {number} x */
const figure = (count, x) => svg`<text class="realm-map-figure" x=${x} y="11"
  textLength=${count > 9 ? 31 : nothing} lengthAdjust="spacingAndGlyphs">${count}</text>`;

/**
 * In rows above the site. A crowd is drawn smaller, so that no banner hides another.
 * @param {Noble[]} nobles @param {Record<string, Faction>} factions @param {string} [selected]
 */
export function banners(nobles, factions, selected) {
  const rows = Math.ceil(Math.sqrt(nobles.length / 3));
  const columns = Math.ceil(nobles.length / rows);
  const size = Math.min(1, 2.4 / columns, 1.5 / rows);
  return nobles.map((noble, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, nobles.length - row * columns);
    const x = ((index % columns) - (inRow - 1) / 2) * (BANNER.width + 4);
    const y = -(row + 0.5) * BANNER.height;
    // A thumb may land above a banner, or beside the end of its row.
    const left = BANNER.width / 2 + 2 + (index % columns === 0 ? SLACK.side : 0);
    const right = BANNER.width / 2 + 2 + (index % columns === inRow - 1 ? SLACK.side : 0);
    const top = BANNER.height / 2 + (row === rows - 1 ? SLACK.above : 0);
    return svg`<g data-noble=${noble.id} class=${noble.id === selected ? "realm-map-chosen" : ""}
      transform="translate(0 -30) scale(${size}) translate(${x} ${y})">
      <title>${noble.name}</title>
      <path class="realm-map-grip" d="M${-left} ${-top}H${right}V${BANNER.height / 2}H${-left}z" />
      ${banner(factions[noble.faction], noble.units)}</g>`;
  });
}

/** @param {Bearer} faction @param {number} units */
export function banner(faction, units) {
  return svg`<g class="realm-map-banner ${tincture(faction)}">
    <path class="realm-map-field" d="M-33 30v-49h70L30 0l7 19h-70z" />
    <g transform="translate(-18) scale(0.95)">${charge(faction)}</g>${figure(units, 12)}</g>`;
}
