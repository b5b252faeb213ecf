// The board that a side's plans lead to, round after round (S1).

import { forecast, isBarred, later } from "./hints.js";
import { deployOf, isSameOrder, musterOf, openHalfTurns, ordersOf, viewOf } from "./plans.js";
import { menOf, rosterOf } from "./roster.js";
import { DEPLOYMENT, isRegiment, MUSTER, pieceId, SIDES } from "./terms.js";

/** @import { Board, Forecast } from "./hints.js" */
/** @import { Game } from "./browser-types.js" */
/** @import { Order, Piece, Side } from "./types.js" */

/**
 * @typedef {object} Step One planned order.
 * @property {string} seat
 * @property {Order} order
 * @property {Board} before
 * @property {Forecast} outcome
 */

/** S1: the senior's choice stands. @param {Game} game @param {Side} side */
export function armyOf(game, side) {
  const view = viewOf(game);
  // A bonus that waits in the outbox names no army, and would uncover the second seat's.
  if (view.moment.turn > MUSTER) return view.camps[side]?.army;
  const chosen = view.setup.seats[side].map((seat) => musterOf(game, seat).army).find(Boolean);
  return chosen ?? view.camps[side]?.army;
}

/** By slot. They go with the army that stands, or else are the roster's. @param {Game} game @param {Side} side */
export function regimentNames(game, side) {
  const view = viewOf(game);
  const musters = view.setup.seats[side].map((seat) => musterOf(game, seat));
  const { names } = musters.find(({ army }) => army) ?? {};
  return rosterOf(view, side).regiments.map(({ name }, index) =>
    names ? (names[index] ?? "") : name,
  );
}

/** Before round 1: a side's pieces, where its seats have put them. @param {Game} game @param {Side} side */
function lineup(game, side) {
  const view = viewOf(game);
  const { troops } = view.setup.rulebook;
  const seats = view.setup.seats[side];
  const { regiments, boost, absent } = rosterOf(view, side);
  const names = regimentNames(game, side);
  const fresh = { side, spells: {}, wading: [], defending: true };
  /** @type {Piece[]} */
  const pieces = (armyOf(game, side) ?? []).map((kind, index) => ({
    ...fresh,
    id: pieceId(side, index + 1),
    kind,
    men: menOf(regiments[index], troops[kind].men),
    name: names[index] || undefined,
    boost,
  }));
  for (const [index, seat] of seats.entries()) {
    if (!view.taken.includes(seat) || absent.includes(seat)) continue;
    const { bonus } = musterOf(game, seat);
    pieces.push({
      ...fresh,
      id: pieceId(side, "AB"[index]),
      kind: "commander",
      men: 0,
      seat,
      bonus,
    });
  }
  for (const seat of seats) {
    for (const [id, cell] of Object.entries(deployOf(game, seat).places)) {
      const piece = pieces.find((one) => one.id === id && !one.at && (one.seat ?? seat) === seat);
      if (!piece || isBarred(asSeen(game), piece, cell)) continue;
      const taken = isRegiment(piece) && pieces.some((one) => isRegiment(one) && one.at === cell);
      if (!taken) piece.at = cell;
    }
  }
  return pieces.map((one) => (isRegiment(one) || one.at ? one : { ...one, at: pieces[0].at }));
}

/** @param {Game} game @returns {Board} */
function asSeen(game) {
  const { setup, moment, pieces, smoke, flier } = viewOf(game);
  const { rulebook, map, names } = setup;
  return { rulebook, map, names, halfTurn: moment.turn, pieces, smoke, flier };
}

/** The board now. Before round 1 it has the pieces of the camps in sight. @param {Game} game */
export function present(game) {
  const board = asSeen(game);
  if (board.halfTurn > DEPLOYMENT) return board;
  const pieces = SIDES.filter((side) => side in viewOf(game).camps).flatMap((side) =>
    lineup(game, side),
  );
  return { ...board, pieces: Object.fromEntries(pieces.map((piece) => [piece.id, piece])) };
}

/** S3: the senior's orders, then the second seat's. @param {Game} game @param {Side} side @param {Board} start */
function run(game, side, start) {
  const view = viewOf(game);
  const vetoes = view.camps[side]?.vetoes.filter((veto) => veto.half_turn === start.halfTurn) ?? [];
  /** @type {Step[]} */
  const steps = [];
  let board = start;
  let hiddenLeft = start.rulebook.settings.hidden_limit ?? Infinity;
  for (const seat of view.setup.seats[side]) {
    for (const order of ordersOf(game, seat, start.halfTurn).orders) {
      const overridden = steps.some((step) => step.order.piece === order.piece) && "overridden";
      const vetoed = vetoes.some((veto) => isSameOrder(veto.order, order)) && "vetoed";
      const isLimited = !overridden && !vetoed && order.hidden && order.do !== "request";
      if (isLimited) hiddenLeft -= 1;
      const reason = overridden || vetoed || (isLimited && hiddenLeft < 0 && "too_many_hidden");
      const outcome = reason ? { board, reason } : forecast(board, order);
      steps.push({ seat, order, before: board, outcome });
      board = outcome.board;
    }
  }
  return { steps, end: board };
}

/**
 * A half-turn's starting board, and its orders one by one.
 * @param {Game} game @param {Side} side @param {number} halfTurn
 * @returns {{start: Board, steps: Step[]}}
 */
export function outlook(game, side, halfTurn) {
  let board = present(game);
  if (halfTurn <= DEPLOYMENT) return { start: board, steps: [] };
  for (const turn of openHalfTurns(viewOf(game), side)) {
    if (turn > DEPLOYMENT && turn < halfTurn) board = run(game, side, later(board, turn)).end;
  }
  const start = later(board, halfTurn);
  return { start, steps: run(game, side, start).steps };
}
