// How each figure is drawn.

import { ICONS, ring } from "../../ui/icons.js";
import { html, nothing, svg } from "../../vendor/lit-html/lit-html.js";

/** @import { Dragon, Figure, Point, Wall, Warrior } from "../types.js" */

/** A step in SVG units: an icon's width, so that an icon fits a warrior. */
export const STEP = 24;

/** The shapes of a battle's counters: a shield and a roundel. @type {Record<string, string>} */
const SHAPES = { red: "M-12-12h24V1q0 8-12 12Q-12 9-12 1z", blue: ring(0, 0, 12) };

export const MARKS = {
  warrior: ICONS.sword,
  mage: ICONS.spell,
  special: ICONS.flag,
  gun: `M2 12l18-8 2 5-8 3.5M2 12l2 4${ring(9.5, 16.5, 4.5)}`,
  wall: "M3 6h18v12H3zm0 6h18M9 6v6m6 0v6",
  dragon: "M3 19Q4 8 14 4l8 3q-4 1-3 6-4-1-6 4-4-2-10 2M14 4l5 9M14 4l-1 13",
};

// One half of the dragon, which looks along +x with its head at the origin.
const FLANK =
  "M13 0L11-3 3-5-1-7-12-12-7-4Q-14-3-20-5L-27-8-20-15-25-14-33-9Q-42-8-47-6L-46-14-54-4Q-62-2-72-1L-71-5-83 0";
const WING = "M-26-5L-19-25-30-46Q-31-35-43-36Q-40-26-51-23Q-43-16-46-5z";
const WING_RIBS = "M-19-25L-43-36M-19-25L-51-23";
/** The wings are folded on the ground, and the shadow falls further off the higher it flies. */
const POSES = {
  ground: { spread: 0.5, lift: 0 },
  low: { spread: 1, lift: 6 },
  high: { spread: 1.15, lift: 18 },
};

/** A point in steps, as path data. @param {Point} point */
export const xy = (point) => point.map((steps) => +(steps * STEP).toFixed(1)).join(" ");

/** @param {Pick<Warrior, "side" | "kind" | "armour">} warrior */
export const warriorArt = ({ side, kind, armour }) => svg`<g class="table-${side}">
  <path class="table-body" d=${SHAPES[side]} />
  <path class="table-mark" d=${MARKS[kind]} transform="translate(-8.4 -9) scale(.7)" />
  ${armour ? svg`<path class="table-armour" d="M5 3h11v7q0 4-5.5 6Q5 14 5 10z" /><text class="table-points" x="10.5" y="12.5">${armour}</text>` : nothing}
</g>`;

/** @param {Pick<Dragon, "side" | "facing" | "flight">} dragon */
export function dragonArt({ side, facing, flight }) {
  const { spread, lift } = POSES[flight];
  const halves = [1, -1].map(
    (flip) => svg`<g transform="scale(1 ${flip})">
      <path class="table-wing" d=${WING + WING_RIBS} transform="scale(1 ${spread})" />
      <path class="table-body" d=${FLANK} /><circle class="table-eye" cx="2" cy="-2.8" r="1.5" />
    </g>`,
  );
  return svg`<g class="table-${side}">
    ${lift ? svg`<g class="table-cast" transform="translate(${lift} ${lift}) rotate(${facing})">${halves}</g>` : nothing}
    <g transform="rotate(${facing})">
      ${halves}<path class="table-facing" d="M18-5l6 5-6 5" />
      <path class="table-emblem" d=${SHAPES[side]} transform="translate(-36 0) rotate(${-facing}) scale(.4)" />
    </g>
  </g>`;
}

/** @param {Wall} wall */
export function wallArt({ start, end, kind }) {
  const line = `M${xy(start)}L${xy(end)}`;
  return svg`<g class="table-wall table-${kind}"><path d=${line} /><path d=${line} /></g>`;
}

/** A figure's picture in a list. @param {Figure} figure */
export function badge(figure) {
  const pictures = {
    warrior: () => warriorArt(/** @type {Warrior} */ (figure)),
    wall: () => wallArt({ .../** @type {Wall} */ (figure), start: [-0.6, 0.4], end: [0.6, -0.4] }),
    dragon: () =>
      svg`<g transform="scale(.34) translate(0 -32)">${dragonArt({ .../** @type {Dragon} */ (figure), facing: -90 })}</g>`,
  };
  return html`<svg class="table-badge" aria-hidden="true" viewBox="-17 -17 34 34">${pictures[figure.type]()}</svg>`;
}
