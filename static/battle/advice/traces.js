// What some deeds leave to be seen on the map: moves, blows, losses and the fallen.

import { labelOf, sideOf } from "../terms.js";
import { fallenIn, tollOf } from "./past.js";

/** @import { Cell, Side, Sight } from "../types.js" */
/** @import { Deed, Pieces } from "./past.js" */

/**
 * @typedef {object} Stroke
 * @property {Cell} [from] Missing when the author is unknown.
 * @property {Cell} to
 * @property {"move" | "melee" | "shoot" | "cast"} kind
 * @property {Side} side
 * @property {string} [text]
 */
/** @typedef {{id: string, side: Side, kind: string, label: string, at: Cell}} Grave */
/** @typedef {{strokes: Stroke[], graves: Grave[], tolls: {cell: Cell, dead: number}[]}} Traces */

/** @param {Deed} deed @returns {Stroke[]} */
export function strokesOf(deed) {
  const { entry, line, before, after } = deed;
  if (entry.type !== "report") return [];
  const side = sideOf(entry.half_turn);
  const flight = line.sights.find((sight) => sight.type === "flew");
  const from = flight?.flier?.at ?? before[line.piece ?? ""]?.at ?? after[line.piece ?? ""]?.at;
  return line.sights.flatMap((sight) => strokeOf(sight, deed, { from, side }) ?? []);
}

/** @param {Sight} sight @param {Deed} deed @param {Pick<Stroke, "from" | "side">} author @returns {Stroke | undefined} */
function strokeOf(sight, { line, before }, author) {
  const text = tollOf(sight) ? `−${tollOf(sight)}` : "0";
  const to = "piece" in sight ? before[sight.piece]?.at : undefined;
  switch (sight.type) {
    case "went":
      return { from: sight.start, to: sight.to, kind: "move", side: before[sight.piece].side };
    case "flew":
      return sight.flier && { ...author, from: sight.start, to: sight.flier.at, kind: "move" };
    case "smoked":
      return { ...author, to: sight.cell, kind: "cast" };
    case "enchanted":
      return to ? { ...author, to, kind: "cast" } : undefined;
    case "lost":
      return { ...author, to: sight.at, kind: line.do === "shoot" ? "shoot" : "melee", text };
    case "recounted":
      return to ? { ...author, to, kind: "melee", text } : undefined;
    default:
      return undefined;
  }
}

/** @param {Deed[]} deeds @param {Pieces} pieces As they are shown. A loss goes with its regiment. @returns {Traces} */
export function tracesOf(deeds, pieces) {
  const graves = deeds
    .flatMap(fallenIn)
    .filter(({ id }) => !pieces[id].at)
    .map(({ id, side, kind, at }) => ({ id, side, kind, at, label: labelOf(id) }));
  const sights = deeds.flatMap(({ line }) => line.sights);
  const tolls = Object.values(pieces).flatMap(({ id, at }) => {
    const own = sights.filter((sight) => "piece" in sight && sight.piece === id);
    const dead = own.reduce((sum, sight) => sum + tollOf(sight), 0);
    const cell = at ?? graves.find((grave) => grave.id === id)?.at;
    return dead && cell ? { cell, dead } : [];
  });
  return { strokes: deeds.flatMap(strokesOf), graves, tolls };
}
