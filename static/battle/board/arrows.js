// Queued orders, as numbered arrows.

import { ICONS } from "../../ui/icons.js";
import { distance } from "../../ui/numbers.js";
import { nothing, svg } from "../../vendor/lit-html/lit-html.js";
import { secretChip } from "./counters.js";
import { glyph } from "./emblems.js";
import { beside, CELL, centre, towards, translate, xy } from "./geometry.js";

/** @import { Arrow, Cell } from "./scene.js" */

/**
 * `head` points along x, with its tip near the origin. `bend` is how far the shaft bows, as a share
 * of its length. `sign` stands for an order with no direction.
 * @type {Record<Arrow["kind"], {head: string, bend: number, sign: string}>}
 */
const KINDS = {
  move: { head: "M4 0l-13 7.5 2.5-7.5-2.5-7.5z", bend: 0.04, sign: ICONS.move },
  melee: {
    head: "M4 0l-7 7.5h-3.5L-1 0l-5.5-7.5H-3zM-4 0l-5.5 7.5H-13L-8.5 0-13-7.5h3.5z",
    bend: 0,
    sign: ICONS.sword,
  },
  shoot: { head: "M4 0l-12 5.5 4-5.5-4-5.5z", bend: 0.14, sign: ICONS.bow },
  cast: { head: "M-2-9Q0-2 7 0 0 2-2 9-4 2-11 0-4-2-2-9z", bend: -0.14, sign: ICONS.spell },
  duel: {
    head: "M-6-3l-5-5 2.5-2L-3-3l5.5-7L5-8l-5 8 5 8-2.5 2L-3 3l-5.5 7-2.5-2 5-8z",
    bend: 0,
    sign: ICONS.sword,
  },
  defend: { head: "", bend: 0, sign: ICONS.shield },
  request: { head: "", bend: 0, sign: ICONS.request },
};

/** How far from a counter's centre an arrow starts and ends. */
const CLEARANCE = 18;
/** An arrow shorter than this has its number beside it, where there is room. */
const SHORT = 1.5 * CELL;
const ASIDE = 16;

/** @param {Arrow} order @param {Set<Cell>} occupied */
export function arrow(order, occupied) {
  const looks = `${order.hidden ? "map-covert" : ""} ${order.faint ? "map-faint" : ""}`;
  return svg`<g class="map-order-${order.kind} map-${order.side} ${looks}" data-arrow=${order.number}>
    ${order.from === order.to ? standing(order) : directed(order, occupied.has(order.to))}</g>`;
}

/** @param {Arrow} order @param {boolean} atCounter */
function directed({ from, to, kind, number, hidden }, atCounter) {
  const { head, bend } = KINDS[kind];
  const [source, target] = [centre(from), centre(to)];
  const length = distance(source, target);
  const short = length < SHORT;
  const bow = short ? 0 : bend * length;
  const control = beside(source, target, 2 * bow);
  const start = towards(source, control, CLEARANCE);
  const end = towards(target, control, atCounter ? CLEARANCE : 0);
  const shaft = `M${xy(start)}Q${xy(control)} ${xy(towards(end, control, 3))}`;
  const degrees = (Math.atan2(target.y - control.y, target.x - control.x) * 180) / Math.PI;
  // Below or to the right of a short arrow, the number keeps off the slot labels.
  const aside = target.y - source.y > target.x - source.x ? ASIDE : -ASIDE;
  return svg`
    <path class="map-shaft-casing" d=${shaft} /><path class="map-shaft" d=${shaft} />
    <path class="map-head" d=${head} transform="${translate(end)} rotate(${degrees})" />
    <g class="map-token" transform=${translate(beside(source, target, short ? aside : bow))}>
      ${hidden ? secret(11) : nothing}<circle r="7.5" /><text y="4.3">${number}</text></g>`;
}

/** @param {Arrow} order */
function standing({ from, kind, number, hidden }) {
  const { x, y } = centre(from);
  return svg`<g class="map-token" transform=${translate({ x: x + 4, y: y - 20 })}>
    ${hidden ? secret(17) : nothing}<rect x="-13" y="-7" width="26" height="14" rx="7" />
    ${glyph(KINDS[kind].sign, 11, -5)}<text x="6" y="4.3">${number}</text></g>`;
}

/** @param {number} x */
function secret(x) {
  return svg`<g transform=${translate({ x, y: -4 })}>${secretChip()}</g>`;
}
