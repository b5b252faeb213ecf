// Placing pieces before round 1 (B6).

import { t } from "../ui/i18n.js";
import { toast } from "../ui/screen.js";
import { select } from "./context.js";
import { isBarred, standing } from "./hints.js";
import { present } from "./outlook.js";
import { deployOf, hasClosed, viewOf, writePlan } from "./plans.js";
import { DEPLOYMENT, isRegiment, isStanding } from "./terms.js";

/** @import { Seated } from "./context.js" */
/** @import { Cell, Piece } from "./types.js" */

/** @param {Seated} context */
export const ownPieces = ({ board, side, seat }) =>
  Object.values(board.pieces).filter(
    (piece) => piece.side === side && (piece.seat ?? seat) === seat,
  );

/** The second seat only fills the gaps that the senior leaves. @param {Seated} context @param {Piece} piece */
export function isFixed({ game, side, seat }, piece) {
  const [senior] = viewOf(game).setup.seats[side];
  return (
    seat !== senior && isStanding(piece) && deployOf(game, senior).places[piece.id] === piece.at
  );
}

/** @param {Seated} context */
const deployable = (context) => ownPieces(context).filter((piece) => !isFixed(context, piece));

/** The piece that the next tap places: the selected one, or else the first unplaced one. @param {Seated} context */
export function pieceToPlace(context) {
  const pieces = deployable(context);
  return (
    pieces.find(({ id }) => id === context.ui.selected) ??
    pieces.find((one) => isRegiment(one) && !one.at)
  );
}

/** @param {Seated} context */
export function freeCells(context) {
  const { board, side } = context;
  const piece = pieceToPlace(context);
  const taken = standing(board)
    .filter(isRegiment)
    .map(({ at }) => at);
  return board.map.zones[side].filter(
    (cell) =>
      piece && !isBarred(board, piece, cell) && !(isRegiment(piece) && taken.includes(cell)),
  );
}

/** @param {Seated} context @param {Cell} cell */
export function place(context, cell) {
  const { game, seat, ui } = context;
  const asTapped = { ...ui };
  writePlan(game, seat, DEPLOYMENT, () => {
    if (hasClosed(game, DEPLOYMENT)) return undefined;
    // A quick second tap comes before the first is on the screen.
    const now = { ...context, ui: asTapped, board: present(game) };
    const plan = deployOf(game, seat);
    const piece = pieceToPlace(now);
    if (!piece || !freeCells(now).includes(cell)) return undefined;
    // A placement that did not stand, after a change of army, may still name this cell.
    const others = Object.entries(plan.places).filter(
      ([id, at]) => at !== cell || now.board.pieces[id]?.at === cell,
    );
    return { ...plan, places: { ...Object.fromEntries(others), [piece.id]: cell }, done: false };
  });
  select(ui, null);
}

/** @param {Seated} context @param {Cell} cell */
export function tap(context, cell) {
  if (freeCells(context).includes(cell)) return place(context, cell);
  const here = deployable(context).filter(({ at }) => at === cell);
  const next = here[here.findIndex(({ id }) => id === context.ui.selected) + 1];
  if (here.length) select(context.ui, next?.id ?? null);
  else if (pieceToPlace(context)) toast(t("deploy.in_zone"));
}
