// Reads test_advice.py's questions as JSON, and prints the browser code's answers.

import { json } from "node:stream/consumers";
import { lossesIn } from "../../../static/battle/advice/losses.js";
import { deedsOf, fallenIn } from "../../../static/battle/advice/past.js";
import { ThreatSearch } from "../../../static/battle/advice/threat-search.js";
import { afterPlan, helpFor, strikeCells } from "../../../static/battle/advice/threats.js";
import { forecast, standing } from "../../../static/battle/hints.js";
import { isRegiment, sideOf } from "../../../static/battle/terms.js";

const byId = (pieces, answer) => Object.fromEntries(pieces.map((one) => [one.id, answer(one)]));

function boardOf({ setup, moment, pieces, smoke }) {
  return { rulebook: setup.rulebook, map: setup.map, halfTurn: moment.turn, pieces, smoke };
}

const regimentsOf = (board, side) =>
  standing(board).filter((one) => isRegiment(one) && one.side === side);

// Every slice is one step long, so the search always has to be taken up again.
let now = 0;
performance.now = () => (now += 1000);

async function worstOf(board, targets) {
  let search;
  await new Promise((end) => {
    search = new ThreatSearch(board, targets, end);
    if (search.open.length === 0) end();
  });
  const safe = { orders: [], dead: 0 };
  return byId(targets, ({ id }) => search.dangers.find(({ piece }) => piece.id === id) ?? safe);
}

const ANSWERS = {
  async threats({ view, orders }) {
    const start = boardOf(view);
    const steps = [];
    for (const order of orders)
      steps.push({ order, outcome: forecast(steps.at(-1)?.outcome.board ?? start, order) });
    const board = afterPlan(start, steps);
    return {
      worst: await worstOf(board, regimentsOf(board, sideOf(start.halfTurn))),
      strikes: byId(regimentsOf(board, sideOf(board.halfTurn)), (one) => strikeCells(board, one)),
    };
  },
  help({ view, attack }) {
    const board = boardOf(view);
    const others = regimentsOf(board, "initiator").filter(({ id }) => id !== attack.piece);
    return helpFor(board, attack, others) ?? null;
  },
  fallen: ({ view }) => byId(deedsOf(view).flatMap(fallenIn), ({ at }) => at),
  past({ view, side }) {
    const entries = Object.values(view.log);
    const { before } = deedsOf(view).find(({ entry }) => entry === entries.at(-1)) ?? {};
    const losses = lossesIn(view, entries.slice(-1), side);
    return { before: before ?? view.pieces, losses };
  },
};

const questions = await json(process.stdin);
console.log(JSON.stringify(await Promise.all(questions.map((one) => ANSWERS[one.ask](one)))));
