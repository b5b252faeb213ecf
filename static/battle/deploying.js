// Placing pieces before round 1 (B6).

import { t } from "../ui/i18n.js";
import { toast } from "../ui/screen.js";
import { select } from "./desk.js";
import { isBarred, standing } from "./hints.js";
import { present } from "./outlook.js";
import { deployOf, hasClosed, viewOf, writePlan } from "./plans.js";
import { DEPLOYMENT, isRegiment, isStanding } from "./terms.js";

/** @import { Seated } from "./desk.js" */
/** @import { Cell, Piece } from "./types.js" */

/** @param {Seated} table */
export const ownPieces = ({ board, side, seat }) =>
  Object.values(board.pieces).filter(
    (piece) => piece.side === side && (piece.seat ?? seat) === seat,
  );

/** The second seat only fills the gaps that the senior leaves. @param {Seated} table @param {Piece} piece */
export function isFixed({ game, side, seat }, piece) {
  const [senior] = viewOf(game).setup.seats[side];
  return (
    seat !== senior && isStanding(piece) && deployOf(game, senior).places[piece.id] === piece.at
  );
}

/** @param {Seated} table */
const deployable = (table) => ownPieces(table).filter((piece) => !isFixed(table, piece));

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
  const asTapped = { ...desk };
  writePlan(game, seat, DEPLOYMENT, () => {
    if (hasClosed(game, DEPLOYMENT)) return undefined;
    // A quick second tap comes before the first is on the screen.
    const now = { ...table, desk: asTapped, board: present(game) };
    const plan = deployOf(game, seat);
    const piece = pieceToPlace(now);
    if (!piece || !freeCells(now).includes(cell)) return undefined;
    // A placement that did not stand, after a change of army, may still name this cell.
    const others = Object.entries(plan.places).filter(
      ([id, at]) => at !== cell || now.board.pieces[id]?.at === cell,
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
