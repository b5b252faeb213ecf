// Reads test_hints.py's questions as JSON, and prints the browser code's answers.

import { json } from "node:stream/consumers";
import { destinations, forecast, later, standing, whyStuck } from "../../../static/battle/hints.js";
import * as terms from "../../../static/battle/terms.js";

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

/** A lit-html template as text. */
function markup(value) {
  if (Array.isArray(value)) return value.map(markup).join("");
  if (typeof value === "symbol") return "";
  return value?.strings ? String.raw({ raw: value.strings }, ...value.values.map(markup)) : value;
}

// All that the form's modules ask of a browser until they render.
globalThis.document = { createTreeWalker() {}, addEventListener() {} };
globalThis.matchMedia = () => new EventTarget();
const { battleSettings } = await import("../../../static/battle/master/settings.js");
const { settingsFields } = await import("../../../static/shared/settings/form.js");
const { REGIMENT_FIELDS } = await import("../../../static/editors/house-rules/form.js");
const { losses } = await import("../../../static/editors/house-rules/losses.js");
const { READY } = await import("../../../static/library/sets.js");
const { originOf } = await import("../../../static/battle/original.js");

const house = {
  origins: Object.fromEntries(battleSettings().map((one) => [one.name, originOf(one)])),
  ready: READY,
  fields: REGIMENT_FIELDS,
  losses: losses(READY.default, true),
};

const { battles, settings } = await json(process.stdin);
const form = markup(settingsFields(battleSettings(), settings));
console.log(JSON.stringify({ battles: battles.map(follow), terms, form, house }));
