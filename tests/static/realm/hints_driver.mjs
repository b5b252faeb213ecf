// Reads test_hints.py's questions as JSON, and prints the browser code's answers.

import { json } from "node:stream/consumers";
import * as hints from "../../../static/realm/hints/index.js";

function judged({ land, ambushes, orders }) {
  const { faction } = land.impulse;
  return orders.map((order) => {
    const verdict = hints.judge(land, faction, order, ambushes);
    if (verdict.why) return { why: verdict.why };
    const { effects, clash } = verdict;
    const stranding = hints.strandingBy(land, order, effects);
    return { effects, clash, odds: clash && hints.oddsOf(land, verdict), stranding };
  });
}

function projected({ land, faction, ambushes, waiting }) {
  const { verdicts, ...outlook } = hints.outlookOf(land, faction, waiting, ambushes);
  return { ...outlook, whys: waiting.map((planned) => verdicts.get(planned).why ?? null) };
}

const { positions, plans } = await json(process.stdin);
console.log(JSON.stringify({ positions: positions.map(judged), plans: plans.map(projected) }));
