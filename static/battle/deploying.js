// Placing pieces before round 1 (B6).

import { t } from "../ui/i18n.js";
import { toast } from "../ui/screen.js";
import { select } from "./desk.js";
import { isBarred, standing } from "./hints.js";
import { deployOf, writePlan } from "./plans.js";
import { DEPLOYMENT, isRegiment } from "./terms.js";

/** @import { Seated } from "./desk.js" */
/** @import { Cell } from "./types.js" */

/** @param {Seated} table */
export const deployable = ({ board, side, seat }) =>
  Object.values(board.pieces).filter(
    (piece) => piece.side === side && (piece.seat ?? seat) === seat,
  );

/** The piece that the next tap places: the selected one, or else the first straggler. @param {Seated} table */
export function pieceToPlace(table) {
  const pieces = deployable(table);
  return (
    pieces.find(({ id }) => id === table.desk.selected) ??
    pieces.find((one) => isRegiment(one) && !one.at)
  );
}

/** @param {Seated} table */
export function freeCells(table) {
  const { board, side } = table;
  const piece = pieceToPlace(table);
  const taken = standing(board)
    .filter(isRegiment)
    .map(({ at }) => at);
  return board.map.zones[side].filter(
    (cell) =>
      piece && !isBarred(board, piece, cell) && !(isRegiment(piece) && taken.includes(cell)),
  );
}

/** @param {Seated} table @param {Cell} cell */
export function place(table, cell) {
  const { game, seat, desk } = table;
  const chosen = deployable(table).find(({ id }) => id === desk.selected);
  const stragglers = deployable(table).filter((one) => isRegiment(one) && !one.at);
  writePlan(game, seat, DEPLOYMENT, () => {
    const plan = deployOf(game, seat);
    // A quick second tap comes before the first is on the screen.
    const piece = chosen ?? stragglers.find(({ id }) => !(id in plan.places)) ?? stragglers[0];
    const others = Object.entries(plan.places).filter(
      ([id, at]) => at !== cell || !isRegiment(piece) || !/\d/.test(id),
    );
    return { ...plan, places: { ...Object.fromEntries(others), [piece.id]: cell }, done: false };
  });
  select(desk, null);
}

/** @param {Seated} table @param {Cell} cell */
export function tap(table, cell) {
  if (freeCells(table).includes(cell)) return place(table, cell);
  const here = deployable(table).filter(({ at }) => at === cell);
  const next = here[here.findIndex(({ id }) => id === table.desk.selected) + 1];
  if (here.length) select(table.desk, next?.id ?? null);
  else if (pieceToPlace(table)) toast(t("deploy.in_zone"));
}
