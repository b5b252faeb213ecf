// What can be done to a map. Each edit returns a new one.

import { cellAt, locate } from "../../battle/cells.js";
import { SIDES, TERRAIN } from "../../battle/terms.js";
import { clamp, times } from "../../ui/numbers.js";

/** @import { BattleMap, Cell, Side } from "../../battle/types.js" */
/** @typedef {string} Ink A terrain's letter, a side for its zone, "point" or "eraser". */
/** @typedef {Partial<Record<"top" | "bottom" | "left" | "right", number>>} Growth Cells to add at each edge, or to cut off. */

export const MAX_CELLS_A_SIDE = 64;
const PLAIN = ".";

/** @param {BattleMap} map */
export const sizeOf = ({ rows }) => ({ rows: rows.length, cols: rows[0].length });

/** @param {(side: Side) => Cell[]} cellsOf */
const zonesBy = (cellsOf) => ({ initiator: cellsOf("initiator"), defender: cellsOf("defender") });

/** Open ground, with the size and zones of the ready maps. @returns {BattleMap} */
export const blankMap = () => ({
  rows: times(11, () => PLAIN.repeat(12)),
  points: [],
  zones: { initiator: rectangle("c10", "j11"), defender: rectangle("c1", "j2") },
});

/** @param {Cell} from @param {Cell} to Opposite corners. */
export function rectangle(from, to) {
  const [a, b] = [locate(from), locate(to)];
  const [top, left] = [Math.min(a.row, b.row), Math.min(a.col, b.col)];
  return times(Math.abs(a.row - b.row) + 1, (row) =>
    times(Math.abs(a.col - b.col) + 1, (col) => cellAt(top + row, left + col)),
  ).flat();
}

/** A quick finger skips cells, and these fill the gap. @param {Cell} from @param {Cell} to */
export function line(from, to) {
  const [a, b] = [locate(from), locate(to)];
  const steps = Math.max(Math.abs(a.row - b.row), Math.abs(a.col - b.col), 1);
  return times(steps + 1, (step) =>
    cellAt(
      Math.round(a.row + ((b.row - a.row) * step) / steps),
      Math.round(a.col + ((b.col - a.col) * step) / steps),
    ),
  );
}

/**
 * The cells of one terrain that join a cell by their sides, so that a slanting river holds a fill.
 * @param {BattleMap} map @param {Cell} start
 */
export function region({ rows }, start) {
  const first = locate(start);
  const letter = rows[first.row][first.col];
  const found = new Map([[start, first]]);
  for (const { row, col } of found.values()) {
    for (const step of [-1, 1]) {
      for (const next of [
        { row: row + step, col },
        { row, col: col + step },
      ]) {
        if (rows[next.row]?.[next.col] === letter) found.set(cellAt(next.row, next.col), next);
      }
    }
  }
  return [...found.keys()];
}

/** A cell is in one zone at most. @param {BattleMap} map @param {Cell[]} cells @param {Ink} ink @returns {BattleMap} */
export function paint(map, cells, ink) {
  if (ink in TERRAIN) {
    const grid = map.rows.map((letters) => [...letters]);
    for (const { row, col } of cells.map(locate)) grid[row][col] = ink;
    return { ...map, rows: grid.map((letters) => letters.join("")) };
  }
  const painted = new Set(cells);
  const added = (/** @type {Cell[]} */ old) => [...new Set([...old, ...painted])];
  const removed = (/** @type {Cell[]} */ old) => old.filter((cell) => !painted.has(cell));
  if (ink === "point") return { ...map, points: added(map.points) };
  return {
    ...map,
    points: ink === "eraser" ? removed(map.points) : map.points,
    zones: zonesBy((side) => (side === ink ? added : removed)(map.zones[side])),
  };
}

/** A second tap takes a point or a zone's cell away. @param {BattleMap} map @param {Cell} cell @param {Ink} ink @returns {BattleMap} */
export function dab(map, cell, ink) {
  if (ink === "point" && map.points.includes(cell))
    return { ...map, points: map.points.filter((point) => point !== cell) };
  if (zoneAt(map, cell) === ink) return { ...paint(map, [cell], "eraser"), points: map.points };
  return paint(map, [cell], ink);
}

/** @param {BattleMap} map @param {Cell} cell */
export const zoneAt = (map, cell) => SIDES.find((side) => map.zones[side].includes(cell));

/** Points and zones move with their cells. @param {BattleMap} map @param {Growth} growth @returns {BattleMap} */
export function resize(map, { top = 0, bottom = 0, left = 0, right = 0 }) {
  const old = sizeOf(map);
  const rows = times(old.rows + top + bottom, (row) =>
    times(old.cols + left + right, (col) => map.rows[row - top]?.[col - left] ?? PLAIN).join(""),
  );
  /** @param {Cell[]} cells */
  const moved = (cells) =>
    cells
      .map(locate)
      .filter(({ row, col }) => rows[row + top]?.[col + left])
      .map(({ row, col }) => cellAt(row + top, col + left));
  return {
    ...map,
    rows,
    points: moved(map.points),
    zones: zonesBy((side) => moved(map.zones[side])),
  };
}

/**
 * As `resize`, but an edge that is cut pushes a zone before it, as far as there is room.
 * @param {BattleMap} map @param {Growth} growth @returns {{map: BattleMap, isPushed: boolean}}
 */
export function resizeWithZones(map, growth) {
  const { top = 0, left = 0 } = growth;
  const resized = resize(map, growth);
  const { rows, cols } = sizeOf(resized);
  const zones = { ...resized.zones };
  for (const side of SIDES.filter((one) => zones[one].length < map.zones[one].length)) {
    const cells = map.zones[side].map(locate);
    const down =
      top +
      pushInto(
        rows,
        cells.map(({ row }) => row + top),
      );
    const right =
      left +
      pushInto(
        cols,
        cells.map(({ col }) => col + left),
      );
    const others = SIDES.flatMap((other) => (other === side ? [] : zones[other]));
    const pushed = cells
      .filter(({ row, col }) => resized.rows[row + down]?.[col + right])
      .map(({ row, col }) => cellAt(row + down, col + right))
      .filter((cell) => !others.includes(cell));
    if (pushed.length > zones[side].length) zones[side] = pushed;
  }
  const isPushed = SIDES.some((side) => zones[side] !== resized.zones[side]);
  return { map: { ...resized, zones }, isPushed };
}

/** The least shift that brings the most of some places between 0 and `length`. @param {number} length @param {number[]} places */
function pushInto(length, places) {
  const [toStart, toEnd] = [-Math.min(...places), length - 1 - Math.max(...places)];
  return clamp(0, Math.min(toStart, toEnd), Math.max(toStart, toEnd));
}

/** How many cells have terrain or a point, and how many are in a zone, together. @param {BattleMap} map */
export function paintedCells({ rows, points, zones }) {
  const terrain = rows.flatMap((letters, row) =>
    [...letters].flatMap((letter, col) => (letter === PLAIN ? [] : cellAt(row, col))),
  );
  return new Set([...terrain, ...points]).size + zones.initiator.length + zones.defender.length;
}
