// A faction is told by a shape as well as by a colour. Its `colour` chooses both.

import { ring } from "../../ui/icons.js";
import { html, svg } from "../../vendor/lit-html/lit-html.js";

/** @typedef {{colour: number}} Bearer */

/** Around the origin, about 24 units across. */
const CHARGES = [
  "M-10 9l-2-16 7 6 5-10 5 10 7-6-2 16z",
  "M0-12L10 0 0 12-10 0z",
  "M4-12L-10 3h8l-2 9L10-3H2z",
  "M0-11L12 9h-24z",
  "M5-11A11.3 11.3 0 1 0 11 6 9.6 9.6 0 0 1 5-11z",
  "M0-12l3.3 7.8 8.4.7-6.4 5.5 2 8.3L0 6l-7.3 4.3 2-8.3-6.4-5.5 8.4-.7z",
  `${ring(0, 0, 11)}z${ring(0, 0, 5)}z`,
  "M-9-9H9V9H-9z",
  "M0 11C-20-3-7-17 0-6 7-17 20-3 0 11z",
  "M-10-11h20L2 0l8 11h-20L-2 0z",
  "M-4-11h8v7h7v8H4v7h-8V4h-7v-8h7z",
  "M-11-10h22v7h-22zm0 13h22v7h-22z",
];

export const COLOURS = CHARGES.map((_, colour) => colour);

/** The class that sets `--realm-tincture` to a faction's colour. @param {Bearer} [faction] */
export const tincture = (faction) => (faction ? `realm-tincture-${faction.colour}` : "");

/** The bare shape, for something that already has the colour. @param {Bearer} faction */
export const charge = ({ colour }) => svg`<path class="realm-map-charge" d=${CHARGES[colour]} />`;

/** @param {Bearer} faction */
export const shield = (faction) => svg`<g class=${tincture(faction)}>
  <path class="realm-map-field" d="M-17-17h34V3q0 12-17 17Q-17 15-17 3z" />${charge(faction)}</g>`;

/** To stand beside a faction's name. @param {Bearer} faction */
export function emblem(faction) {
  return html`<svg class="realm-emblem" aria-hidden="true" viewBox="-20 -19 40 41" width="28"
    height="28">${shield(faction)}</svg>`;
}
