// What the master's taps do: they lay, pick and move figures.

import { explain, t } from "../../ui/i18n.js";
import { clamp } from "../../ui/numbers.js";
import { toast } from "../../ui/screen.js";
import { amend, amendment, change } from "./changes.js";
import { firstFacing } from "./facing.js";
import { newId } from "./names.js";

/** @import { Command, Figure, Point, Warrior } from "../types.js" */
/** @import { Context, Recruit } from "./context.js" */
/** @import { Table } from "./outlook.js" */

const GRID_STEPS = 0.5;
const HALF_WIDTH = 0.5;
/** From the dragon's head to the root of its tail, as drawn. */
const DRAGON_STEPS = 2.5;

/** @param {Context} context @param {Point} point @param {number} fingerSteps How wide a tap may miss. */
export function tap(context, point, fingerSteps) {
  const { table, ui } = context;
  // While a figure is selected only a direct hit picks another, so that it can be set down close by.
  const pick = () =>
    table.figures.has(ui.chosen ?? "")
      ? nearest(
          table,
          (one) => (one.type === "wall" ? Infinity : distance(point, one.at)),
          HALF_WIDTH,
        )
      : nearest(
          table,
          (one) => distanceToLine(point, spineOf(one)),
          Math.max(HALF_WIDTH, fingerSteps),
        );
  const hit = ui.tool === "move" ? pick() : undefined;
  if (hit) ui.chosen = hit.id === ui.chosen ? undefined : hit.id;
  else place(context, snap(table, point));
}

/** Uses the selected tool at exactly this point. @param {Context} context @param {Point} at */
export function place({ game, table, ui }, at) {
  const { tool, wallStart: start, wallKind: kind } = ui;
  const recruit = { ...ui.recruit };
  const chosen = table.figures.get(ui.chosen ?? "");
  if (tool === "warrior" || tool === "dragon") {
    change(game, (now) => {
      const others = tool === "warrior" ? now.warriors : now.dragons;
      if (others.every((one) => distance(one.at, at) > 0))
        return (tool === "warrior" ? newWarrior : newDragon)(now, at, recruit);
      toast(t("dragon.table.taken"));
      return [];
    });
  } else if (tool === "wall") {
    ui.wallStart = start ? undefined : at;
    if (!start) return;
    if (distance(start, at) === 0) toast(explain({ code: "wall_of_no_length" }));
    else change(game, (now) => [put({ type: tool, id: newId(now, tool), start, end: at, kind })]);
  } else if (ui.chosen) {
    if (chosen) amend(game, chosen, movedTo(table.size, chosen, at));
    ui.chosen = undefined;
  }
}

/** @param {Figure} figure @returns {Command} */
const put = (figure) => ({ type: "put", figures: [figure] });

/** @param {Table} table @param {Point} at @param {Recruit} recruit */
function newDragon(table, at, { side }) {
  const facing = firstFacing({ at, side }, table.warriors, table.size);
  return [put({ type: "dragon", id: newId(table, "dragon"), at, side, facing, flight: "ground" })];
}

/**
 * Before the first turn, a dragon that nobody has turned keeps facing its nearest enemy.
 * @param {Table} table @param {Point} at @param {Recruit} recruit
 */
function newWarrior(table, at, recruit) {
  /** @type {Warrior} */
  const warrior = { type: "warrior", id: newId(table, "warrior"), at, ...recruit };
  const turnings = (table.turn ? [] : table.dragons).flatMap((dragon) => {
    const before = firstFacing(dragon, table.warriors, table.size);
    const facing = firstFacing(dragon, [...table.warriors, warrior], table.size);
    return dragon.facing === before && facing !== before ? [amendment(dragon, { facing })] : [];
  });
  return [put(warrior), ...turnings];
}

/** A wall goes by its middle, as far as the table's edge lets it. @param {Point} size @param {Figure} figure @param {Point} at */
function movedTo(size, figure, at) {
  if (figure.type !== "wall") return { at };
  const { start, end } = figure;
  const shift = at.map((to, axis) => {
    const [low, high] = [Math.min(start[axis], end[axis]), Math.max(start[axis], end[axis])];
    return clamp(toGrid(to - (low + high) / 2), -low, size[axis] - high);
  });
  /** @param {Point} point @returns {Point} */
  const shifted = ([x, y]) => [x + shift[0], y + shift[1]];
  return { start: shifted(start), end: shifted(end) };
}

/** @param {Table} table @param {(figure: Figure) => number} gapTo @param {number} within */
function nearest(table, gapTo, within) {
  const near = [...table.warriors, ...table.dragons, ...table.walls]
    .map((figure) => ({ figure, gap: gapTo(figure) }))
    .filter(({ gap }) => gap <= within);
  return near.sort((a, b) => a.gap - b.gap).at(0)?.figure;
}

/** The line along which a figure can be picked up. @param {Figure} figure @returns {[Point, Point]} */
function spineOf(figure) {
  if (figure.type === "wall") return [figure.start, figure.end];
  if (figure.type === "warrior") return [figure.at, figure.at];
  const [[x, y], radians] = [figure.at, (figure.facing * Math.PI) / 180];
  return [figure.at, [x - DRAGON_STEPS * Math.cos(radians), y - DRAGON_STEPS * Math.sin(radians)]];
}

/** @param {Point} point @param {[Point, Point]} line */
function distanceToLine(point, [[x, y], end]) {
  const [dx, dy] = [end[0] - x, end[1] - y];
  const share = ((point[0] - x) * dx + (point[1] - y) * dy) / (dx * dx + dy * dy || 1);
  const along = clamp(share, 0, 1);
  return distance([x + along * dx, y + along * dy], point);
}

/** On the grid, walls meet with no gap between them. @param {Table} table @param {Point} point @returns {Point} */
const snap = ({ size }, [x, y]) => [clamp(toGrid(x), 0, size[0]), clamp(toGrid(y), 0, size[1])];

/** @param {number} steps */
const toGrid = (steps) => Math.round(steps / GRID_STEPS) * GRID_STEPS;

/** @param {Point} a @param {Point} b */
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
