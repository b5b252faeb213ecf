// What the master's taps do: they lay, pick and move figures.

import { explain } from "../../ui/i18n.js";
import { toast } from "../../ui/screen.js";
import { newId } from "./names.js";
import { outlook } from "./outlook.js";

/** @import { Figure, Game, Point } from "../types.js" */
/** @import { Context } from "./desk.js" */
/** @import { Table } from "./outlook.js" */

const GRID_STEPS = 0.5;
const HALF_WIDTH = 0.5;

/** @param {Game} game @param {(table: Table) => Figure | undefined} make Sees every earlier tap. */
export const put = (game, make) =>
  game.send(() => {
    const figure = make(outlook(game));
    return figure ? [{ command: { type: "put", figures: [figure] } }] : [];
  });

/** @param {Game} game @param {string} id @param {(figure: Figure) => Partial<Figure>} change */
export const amend = (game, id, change) =>
  put(game, ({ figures }) => {
    const figure = figures.get(id);
    return figure && /** @type {Figure} */ ({ ...figure, ...change(figure) });
  });

/** @param {Context} context @param {Point} point @param {number} fingerSteps How wide a tap may miss. */
export function tap(context, point, fingerSteps) {
  const { table, desk } = context;
  const holdsOne = table.figures.has(desk.chosen ?? "");
  // With a figure in hand only a direct hit picks another, so that it can be set down close by.
  const within = holdsOne ? HALF_WIDTH : Math.max(HALF_WIDTH, fingerSteps);
  const hit = desk.tool === "move" ? figureNear(table, point, within, !holdsOne) : undefined;
  if (hit) desk.chosen = hit.id === desk.chosen ? undefined : hit.id;
  else place(context, snap(table, point));
}

/** Uses the tool in hand at exactly this point. @param {Context} context @param {Point} at */
export function place({ game, table, desk }, at) {
  const { tool, chosen, wallStart: start, wallKind: kind } = desk;
  const recruit = { ...desk.recruit };
  if (tool === "warrior") {
    put(game, (now) => ({ type: tool, id: newId(now, tool), at, ...recruit }));
  } else if (tool === "dragon") {
    const { side } = recruit;
    put(game, (now) => ({
      type: tool,
      id: newId(now, tool),
      at,
      side,
      facing: 0,
      flight: "ground",
    }));
  } else if (tool === "wall") {
    desk.wallStart = start ? undefined : at;
    if (!start) return;
    if (distance(start, at) === 0) toast(explain({ code: "wall_of_no_length" }));
    else put(game, (now) => ({ type: tool, id: newId(now, tool), start, end: at, kind }));
  } else if (chosen) {
    amend(game, chosen, (figure) => movedTo(table.size, figure, at));
    desk.chosen = undefined;
  }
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

/** @param {Table} table @param {Point} point @param {number} within @param {boolean} wallsToo */
function figureNear(table, point, within, wallsToo) {
  const near = [...table.dragons, ...table.warriors, ...(wallsToo ? table.walls : [])]
    .map((figure) => ({ figure, gap: gapTo(figure, point) }))
    .filter(({ gap }) => gap <= within);
  return near.sort((a, b) => a.gap - b.gap).at(0)?.figure;
}

/** @param {Figure} figure @param {Point} point */
function gapTo(figure, point) {
  if (figure.type !== "wall") return distance(figure.at, point);
  const [x, y] = figure.start;
  const [dx, dy] = [figure.end[0] - x, figure.end[1] - y];
  const along = clamp(((point[0] - x) * dx + (point[1] - y) * dy) / (dx * dx + dy * dy), 0, 1);
  return distance([x + along * dx, y + along * dy], point);
}

/** On the grid, walls meet with no chink between them. @param {Table} table @param {Point} point @returns {Point} */
const snap = ({ size }, [x, y]) => [clamp(toGrid(x), 0, size[0]), clamp(toGrid(y), 0, size[1])];

/** @param {number} steps */
const toGrid = (steps) => Math.round(steps / GRID_STEPS) * GRID_STEPS;

/** @param {Point} a @param {Point} b */
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.max(least, Math.min(value, most));
