// The names, colours and shapes that a war gives its sides, generals and troops. Like the
// language, they hold for the whole page: the screen, its dialogs and what it prints.

import { html } from "../vendor/lit-html/lit-html.js";
import { useWords } from "./i18n.js";
import { ring } from "./icons.js";

/** @typedef {"initiator" | "defender"} Side */
/** @typedef {{name?: string, colour?: string, shape: keyof typeof SHAPES, seats: string[]}} Banner */
/**
 * @typedef {object} Naming
 * @property {Record<Side, Banner>} banners
 * @property {Record<string, string>} generals By seat.
 * @property {Record<string, string>} words Each takes the place of the catalogue's text of that key.
 */

/** Around the centre of a 42-unit square. */
export const SHAPES = {
  shield: "M-17-18h34V4q0 11.5-17 16Q-17 15.5-17 4z",
  disc: `${ring(0, 0, 18.6)}z`,
};

/** @type {Naming} */
const USUAL = {
  banners: { initiator: { shape: "shield", seats: [] }, defender: { shape: "disc", seats: [] } },
  generals: {},
  words: {},
};

let current = USUAL;

export const naming = () => current;

/** A screen calls this each time that it draws. theme.css has the colours. @param {Naming} [next] */
export function useNaming(next = USUAL) {
  for (const side of /** @type {Side[]} */ (Object.keys(next.banners))) {
    const { colour } = next.banners[side];
    if (colour === current.banners[side].colour) continue;
    for (const use of ["ink", "fill"]) {
      const value = colour ? `var(--${use}-${colour})` : "";
      document.documentElement.style.setProperty(`--${side}-${use}`, value);
    }
  }
  useWords(next.words);
  current = next;
}

/** The outline of a side's counters. @param {Side} side */
export const shapeOf = (side) => SHAPES[current.banners[side].shape];

/** A side's shape in its colour, as large as the text beside it. @param {Side} side */
export const sideMark = (side) =>
  html`<svg class="side-mark ${side}" aria-hidden="true" viewBox="-21 -21 42 42"><path d=${shapeOf(side)} /></svg>`;

/** Undefined for a seat that has no side. @param {string} seat */
export function seatMark(seat) {
  const found = Object.entries(current.banners).find(([, { seats }]) => seats.includes(seat));
  return found && sideMark(/** @type {Side} */ (found[0]));
}
