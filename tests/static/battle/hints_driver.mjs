// Reads test_hints.py's questions as JSON, and prints the browser code's answers.

import { json } from "node:stream/consumers";
import { destinations, forecast, later, standing, whyStuck } from "../../../static/battle/hints.js";

/** Follows a side's plans as outlook.js does: each order meets the board that the last one left. */
function follow({ view, plans }) {
  const { setup, moment, pieces, smoke } = view;
  let board = { rulebook: setup.rulebook, map: setup.map, halfTurn: moment.turn, pieces, smoke };
  return plans.map(({ half_turn, orders }) => {
    board = later(board, half_turn);
    const start = board;
    const moves = standing(start).map((piece) => [
      piece.id,
      { stuck: whyStuck(start, piece), cells: destinations(start, piece) },
    ]);
    const outcomes = orders.map((order) => {
      const outcome = forecast(board, order);
      board = outcome.board;
      return { ...outcome, board: changing(board) };
    });
    return { start: changing(start), moves: Object.fromEntries(moves), outcomes };
  });
}

const changing = ({ halfTurn, pieces, smoke }) => ({ halfTurn, pieces, smoke });

console.log(JSON.stringify((await json(process.stdin)).map(follow)));
