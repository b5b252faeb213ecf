// The advice on the map, as SVG. Like the board, it is given data and knows no rules.

import { ICONS } from "../../ui/icons.js";
import { shapeOf } from "../../ui/naming.js";
import { distance } from "../../ui/numbers.js";
import { nothing, svg } from "../../vendor/lit-html/lit-html.js";
import { glyph, troop } from "../board/emblems.js";
import { beside, CELL, centre, towards, translate, xy } from "../board/geometry.js";
import { ruledOutline } from "../board/outline.js";
import { locate } from "../cells.js";

/** @import { Cell, Side } from "../types.js" */
/** @import { Grave, Stroke } from "./traces.js" */

/** How far a stroke bows, as a share of its length. */
export const BENDS = { move: 0, melee: 0, shoot: 0.28, cast: -0.28 };
const HEAD = "M3 0l-11 6.5v-13z";
const CROSS = "M-13-13l26 26m0-26l-26 26";
const DIGIT_WIDTH = 8.5;

/** As on a chessboard, a move tints the cells that it left and reached. @param {Stroke} stroke */
export function trail({ from, to, side }) {
  if (!from || from === to) return nothing;
  const [source, target] = [centre(from), centre(to)];
  const end = towards(target, source, 21);
  return svg`<g class="map-trail map-${side}" data-trace="move" data-from=${from} data-to=${to}>
    ${[source, target].map(({ x, y }) => svg`<rect x=${x - CELL / 2} y=${y - CELL / 2} width=${CELL} height=${CELL} />`)}
    <circle cx=${source.x} cy=${source.y} r="5" /><path d="M${xy(source)}L${xy(end)}" />
    ${head(end, source)}</g>`;
}

/** @param {{x: number, y: number}} tip @param {{x: number, y: number}} behind */
function head(tip, behind) {
  const degrees = (Math.atan2(tip.y - behind.y, tip.x - behind.x) * 180) / Math.PI;
  return svg`<path class="map-trace-head" d=${HEAD} transform="${translate(tip)} rotate(${degrees})" />`;
}

/** @param {Cell} from @param {Stroke} stroke */
function course(from, { to, kind }) {
  const [source, target] = [centre(from), centre(to)];
  const control = beside(source, target, BENDS[kind] * distance(source, target));
  // From afar the head stops clear of the target's tags.
  const clearance = distance(source, target) > 3 * CELL ? 28 : 14;
  return { start: towards(source, control, 16), control, end: towards(target, control, clearance) };
}

/** An attack or a spell, from its author to its target. @param {Stroke} stroke */
export function blow(stroke) {
  const { from, to, kind, side } = stroke;
  if (!from || from === to) return nothing;
  const { start, control, end } = course(from, stroke);
  const shaft = `M${xy(start)}Q${xy(control)} ${xy(towards(end, control, 4))}`;
  return svg`<g class="map-blow map-blow-${kind} map-${side}" data-trace=${kind} data-from=${from} data-to=${to}>
    <path class="map-blow-casing" d=${shaft} /><path class="map-blow-shaft" d=${shaft} />
    ${head(end, kind === "melee" ? centre(from) : control)}</g>`;
}

/** Drawn again over the counters, for an arrow that passes under them. @param {Stroke} stroke */
export function blowHead(stroke) {
  if (!stroke.from) return nothing;
  const { control, end } = course(stroke.from, stroke);
  return svg`<g class="map-${stroke.side}">${head(end, control)}</g>`;
}

/** A pale counter, crossed out. It shrinks into a corner of a cell that it must share. @param {Grave} fallen @param {boolean} isShared */
export function grave({ id, side, kind, label, at }, isShared) {
  const isCommander = kind === "commander";
  const corner = isCommander ? "translate(-17 10) scale(.5)" : "translate(16 12) scale(.5)";
  const place = isShared ? corner : `scale(${isCommander ? 0.7 : 1})`;
  return svg`<g class="map-grave map-${side}" data-fallen=${id} data-cell=${at} transform="${translate(centre(at))} ${place}">
    <path class="map-grave-body" d=${shapeOf(side)} />${troop(kind, 24, 0)}
    <path class="map-grave-cross" d=${CROSS} />
    ${isShared ? nothing : svg`<g class="map-slot" transform="translate(-15 -14.5)"><circle r="6" /><text y="3.9">${label}</text></g>`}</g>`;
}

/** The men lost, on the cell's top edge. @param {{cell: Cell, dead: number}} loss */
export function toll({ cell, dead }) {
  const text = `−${dead}`;
  const width = text.length * DIGIT_WIDTH + 5;
  return svg`<g class="map-lost" data-lost=${cell} transform=${translate(centre(cell))}>
    <rect x="-6" y="-26" width=${width} height="15" rx="4" />
    <text x=${width / 2 - 6} y="-13.5" textLength=${width - 5} lengthAdjust="spacingAndGlyphs">${text}</text></g>`;
}

/** The men who may be lost, on the cell's bottom edge. @param {Cell} cell @param {number} dead */
export function threat(cell, dead) {
  const width = String(dead).length * DIGIT_WIDTH + 17;
  const { x, y } = centre(cell);
  return svg`<g class="map-threat" data-threat=${cell} transform=${translate({ x: x - width / 2, y: y + 22 })}>
    <rect y="-7" width=${width} height="14" rx="7" />${glyph(ICONS.warning, 11, 8)}
    <text x=${width / 2 + 5.5} y="4.7">${dead}</text></g>`;
}

/** What stops an order. Its sign keeps clear of the tags on the top and bottom edges. @param {Cell} cell */
export const obstacle = (cell) =>
  svg`<g class="map-obstacle" data-obstacle=${cell} transform=${translate(centre(cell))}>
    <rect x="-19" y="-19" width="38" height="38" rx="4" />
    <circle cx="15" cy="1" r="7.5" /><path d="M11 1h8" /></g>`;

/** @param {{moves: Cell[], strikes: Cell[], spells: Cell[]}} reach @param {Side} side */
export function enemyReach({ moves, strikes, spells }, side) {
  const dots = moves.map((cell) => `M${xy(centre(cell))}h0`).join("");
  return svg`<g class="map-${side}" data-enemy-reach=${moves.length}>
    <path class="map-enemy-strikes" d=${ruledOutline(strikes.map(locate))} />
    <path class="map-enemy-spells" d=${ruledOutline(spells.map(locate))} />
    <path class="map-enemy-moves" d=${dots} /></g>`;
}
