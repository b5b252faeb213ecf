// Where the pieces stood before and after each line of the log, worked back from the view.

import { isRegiment, isStanding } from "../terms.js";
import { memoized } from "./memoized.js";

/** @import { Board } from "../hints.js" */
/** @import { Cell, Entry, Line, Piece, Sight, View } from "../types.js" */
/** @typedef {Record<string, Piece>} Pieces */

/**
 * @typedef {object} Deed A line of the log. Only the pieces' cells and men are as they were then.
 * @property {Entry} entry
 * @property {Line} line
 * @property {Pieces} before
 * @property {Pieces} after
 */

/** The oldest first. */
export const deedsOf = memoized(rewind);

/** @param {Entry} entry @returns {Line[]} */
function linesOf(entry) {
  if (entry.type === "report") return entry.lines;
  return entry.type === "ruled" ? [{ sights: entry.sights }] : [];
}

/** @param {View} view @returns {Deed[]} */
function rewind(view) {
  const told = Object.values(view.log).flatMap((entry) =>
    linesOf(entry).map((line) => ({ entry, line })),
  );
  const earlier = earlierCells(
    view,
    told.flatMap(({ line }) => line.sights),
  );
  let { pieces } = view;
  const deeds = told.reverse().map(({ entry, line }) => {
    const after = pieces;
    pieces = line.sights.reduceRight((now, sight) => undo(now, sight, earlier), after);
    return { entry, line, before: pieces, after };
  });
  return deeds.reverse();
}

/** For each sight, where the log had last shown its piece. @param {View} view @param {Sight[]} sights */
function earlierCells({ pieces, deployed }, sights) {
  /** @type {Record<string, Cell | undefined>} */
  const cells = { ...deployed };
  return new Map(
    sights.map((sight) => {
      if (!("piece" in sight)) return [sight, undefined];
      const cell = cells[sight.piece];
      if (sight.type === "went") {
        const riders = Object.values(pieces).filter((one) => canRide(one, pieces[sight.piece]));
        for (const { id } of riders) if (cells[id] === sight.start) cells[id] = sight.to;
      }
      cells[sight.piece] = cellAfter(sight) ?? cell;
      return /** @type {[Sight, Cell | undefined]} */ ([sight, cell]);
    }),
  );
}

/** @param {Piece} rider @param {Piece} piece */
const canRide = (rider, piece) =>
  isRegiment(piece) && !isRegiment(rider) && rider.side === piece.side;

/** @param {Sight} sight */
function cellAfter(sight) {
  if (sight.type === "went") return sight.to;
  return "at" in sight ? sight.at : undefined;
}

/** @param {Pieces} pieces @param {Sight} sight @param {Map<Sight, Cell | undefined>} earlier @returns {Pieces} */
function undo(pieces, sight, earlier) {
  const piece = "piece" in sight && pieces[sight.piece];
  if (!piece) return pieces;
  const changed = (/** @type {Partial<Piece>} */ was, party = [piece]) => ({
    ...pieces,
    ...Object.fromEntries(party.map((one) => [one.id, { ...one, ...was }])),
  });
  switch (sight.type) {
    case "went": {
      const rides = (/** @type {Piece} */ one) => canRide(one, piece) && one.at === sight.to;
      return changed({ at: sight.start }, [piece, ...Object.values(pieces).filter(rides)]);
    }
    case "lost":
      return changed({ at: sight.at, men: sight.men_left + sight.dead });
    case "recounted":
      return changed({ at: piece.at ?? earlier.get(sight), men: sight.was });
    case "fell":
      return changed({ at: earlier.get(sight), fate: undefined });
    case "put":
    case "revealed":
      return changed({ at: earlier.get(sight) });
    default:
      return pieces;
  }
}

/** Those that a deed took off the map, where they fell. @param {Deed} deed */
export function fallenIn({ line, before, after }) {
  return Object.values(before)
    .filter(isStanding)
    .filter(({ id }) => !after[id].at)
    .map((piece) => {
      const cells = line.sights
        .filter((one) => "piece" in one && one.piece === piece.id)
        .map(cellAfter);
      return { ...piece, at: cells.filter(Boolean).at(-1) ?? piece.at };
    });
}

/** How many men a sight took from its piece. @param {Sight} sight */
export function tollOf(sight) {
  if (sight.type === "lost") return sight.dead;
  return sight.type === "recounted" ? Math.max(0, sight.was - sight.men) : 0;
}

/**
 * The board on which one's own order failed or stopped short. It has the pieces that the order
 * revealed, and the mover where he started.
 * @param {View} view @param {Deed} deed @returns {Board}
 */
export function boardOf(view, { entry, line, before, after }) {
  const halfTurn = entry.type === "report" ? entry.half_turn : view.moment.turn;
  const deeds = deedsOf(view);
  const earlier = deeds.slice(
    0,
    deeds.findIndex((one) => one.line === line),
  );
  const smoke = earlier
    .flatMap((one) => one.line.sights)
    .flatMap((one) =>
      one.type === "smoked" && one.until >= halfTurn ? [[one.cell, one.until]] : [],
    );
  const { rulebook, map } = view.setup;
  const id = line.piece ?? "";
  const pieces = before[id]?.at ? { ...after, [id]: before[id] } : after;
  return { rulebook, map, halfTurn, pieces, smoke: Object.fromEntries(smoke) };
}
