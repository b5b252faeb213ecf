// What is drawn among the figures: an ability's reach before it is used, and its traces after.

import { nothing, svg } from "../../vendor/lit-html/lit-html.js";
import { STEP, xy } from "./art.js";
import { RANGE_STEPS } from "./hints.js";
import { numberOf } from "./names.js";

/** @import { Ability, Dragon, Outcome, Point, Wall } from "../types.js" */
/** @import { Table } from "./outlook.js" */

/** Far enough for any shadow to leave the roar's circle. */
const SHADOW_STEPS = 1000;
const CASUALTY_MARKS = { hospital: "M-7 0H7M0-7V7", dead: "M-6-6L6 6M6-6L-6 6" };

/** @param {Dragon} dragon @param {Ability} ability */
function outline({ at, facing }, ability) {
  const range = RANGE_STEPS[ability];
  const radians = (facing * Math.PI) / 180;
  const [left, right] = [1, -1].map((hand) =>
    xy([at[0] + hand * range * Math.sin(radians), at[1] - hand * range * Math.cos(radians)]),
  );
  const arc = `A${range * STEP} ${range * STEP} 0 0 1`;
  return `M${left}${arc} ${right}${ability === "roar" ? `${arc} ${left}` : ""}z`;
}

/** @param {Point} head @param {Wall} wall */
function shadow(head, { start, end, kind }) {
  const [first, last] = [start, end].map(([x, y]) => Math.atan2(y - head[1], x - head[0]));
  const middle = Math.atan2(Math.sin(first) + Math.sin(last), Math.cos(first) + Math.cos(last));
  const beyond = [last, middle, first].map((bearing) =>
    xy([head[0] + SHADOW_STEPS * Math.cos(bearing), head[1] + SHADOW_STEPS * Math.sin(bearing)]),
  );
  return svg`<path class="table-shadow table-${kind}" d="M${[xy(start), xy(end), ...beyond].join("L")}z" />`;
}

/** The circle or half-circle, with the walls' shadows. @param {Dragon} dragon @param {Ability} ability @param {Wall[]} walls */
export function reach(dragon, ability, walls) {
  const area = outline(dragon, ability);
  return svg`<clipPath id="table-reach"><path d=${area} /></clipPath>
    <path class="table-reach table-${ability}" d=${area} />
    <g clip-path="url(#table-reach)">${walls.map((wall) => shadow(dragon.at, wall))}</g>`;
}

/** Where a warrior fell, or the way that he ran. @param {Table} table @param {Outcome} outcome */
export function trace(table, { warrior, roll: { fate }, route }) {
  const now = table.figures.get(warrior.id);
  if (fate === "hospital" || fate === "dead") {
    if (now) return nothing;
    return svg`<g transform="translate(${xy(warrior.at)})">
      <circle class="table-place" r="11" /><path class="table-fallen table-${fate}" d=${CASUALTY_MARKS[fate]} />
      <text class="table-label" y="-15">${numberOf(warrior)}</text>
    </g>`;
  }
  if (!route.length || now?.type !== "warrior") return nothing;
  // The last leg has a length only where the master has corrected the end.
  return svg`<path class="table-route" d="M${[warrior.at, ...route].map(xy).join("L")}" />
    <path class="table-correction" d="M${xy(route[route.length - 1])}L${xy(now.at)}" />
    <circle class="table-place" r="5" transform="translate(${xy(warrior.at)})" />`;
}
