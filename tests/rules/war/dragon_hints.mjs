// Reads test_dragon.py's questions as JSON, and prints the browser code's answers.

import { json } from "node:stream/consumers";
import { forecast } from "../../../static/battle/hints.js";
import { targets } from "../../../static/dragon/battle/reach.js";
import { FACES, readDie } from "../../../static/dragon/odds.js";

function answer({ view: { setup, moment, pieces, smoke, flier }, order }) {
  const before = { ...setup, halfTurn: moment.turn, pieces, smoke, flier };
  const { board, reason = null } = forecast(before, order);
  const fates = (reason ? [] : targets(board, board.flier, order.ability))
    .filter(({ immune }) => !immune)
    .map(({ piece, armour, cover }) => [
      piece.id,
      FACES.map((die) => readDie(die, order.ability, armour, cover, true).fate),
    ]);
  return { reason, flier: board.flier, fates: Object.fromEntries(fates) };
}

console.log(JSON.stringify((await json(process.stdin)).map(answer)));
