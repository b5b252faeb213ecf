// Adds the dragon, its planned flight and its reach to a battle's scene.

import { isSeated } from "../../battle/context.js";
import { cellsWithin, FLIGHT_CELLS } from "../../battle/hints.js";
import { counter } from "./counter.js";
import { aimOf } from "./planner.js";
import { cellsReached } from "./reach.js";

/** @import { Arrow, Mark, Scene } from "../../battle/board/scene.js" */
/** @import { Context } from "../../battle/context.js" */
/** @import { Flier } from "../../battle/types.js" */
/** @import { Aim } from "./planner.js" */

/** @param {Scene} scene @param {Context} context @returns {Scene} */
export function overfly(scene, context) {
  const aim = isSeated(context) ? aimOf(context) : undefined;
  const flight = aim ? undefined : queuedFlight(context);
  const { cell, flier: placed } = context.ui.amendment ?? {};
  const next = placed && cell ? { ...placed, at: cell } : (aim?.dragon ?? flight?.dragon);
  const now = context.board.flier;
  /** @param {Flier | undefined} dragon @param {boolean} planned */
  const draw = (dragon, planned) =>
    dragon &&
    counter(dragon, { planned, crowded: scene.counters.some(({ at }) => at === dragon.at) });
  return {
    ...scene,
    marks: aim ? marksOf(aim) : scene.marks,
    arrows: flight ? [...scene.arrows, flight.arrow] : scene.arrows,
    // Turning on the spot would draw two dragons, one over the other.
    overhead: [next?.at === now?.at ? undefined : draw(now, false), draw(next, true)],
  };
}

/** @param {Context} context @returns {{dragon: Flier, arrow: Arrow} | undefined} */
function queuedFlight({ steps }) {
  const index = steps.findIndex(({ order, outcome }) => order.do === "fly" && !outcome.reason);
  const [start, dragon] = [steps[index]?.before.flier, steps[index]?.outcome.board.flier];
  if (!start || !dragon) return undefined;
  const { at: to, side } = dragon;
  return {
    dragon,
    arrow: {
      from: start.at,
      to,
      kind: "move",
      side,
      number: index + 1,
      hidden: false,
      faint: false,
    },
  };
}

/** The cells that the ability would reach, or with none, those it can fly to. @param {Aim} aim @returns {Mark[]} */
function marksOf({ board, start, dragon, order: { ability } }) {
  return ability
    ? cellsReached(board, dragon, ability).map((cell) => ({ cell, kind: "hit" }))
    : cellsWithin(board.map, start.at, FLIGHT_CELLS).map((cell) => ({ cell, kind: "reach" }));
}
