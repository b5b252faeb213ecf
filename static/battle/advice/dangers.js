// The worst that the enemy's next half-turn can do to each of a seat's regiments.

import { t } from "../../ui/i18n.js";
import { redraw } from "../../ui/screen.js";
import { standing } from "../hints.js";
import { viewOf } from "../plans.js";
import { DEPLOYMENT, isRegiment, roundOf, sideOf } from "../terms.js";
import { nameOf } from "../words.js";
import { memoized } from "./memoized.js";
import { ThreatSearch } from "./threat-search.js";
import { afterPlan } from "./threats.js";

/** @import { Seated } from "../context.js" */
/** @import { Board } from "../hints.js" */
/** @import { Order } from "../types.js" */
/** @import { Danger } from "./threat-search.js" */

/** Only a new view or plan changes them, so picking a piece finds them here. */
let last = { key: "", setup: {}, search: /** @type {ThreatSearch | undefined} */ (undefined) };

/** The greatest first. */
export const dangersOf = memoized(workOut);

/** @param {Seated} context */
function workOut({ game, board: shown, side, start, steps }) {
  const { setup, moment } = viewOf(game);
  // While the enemy is to move, his half-turn comes before the plan.
  const board = sideOf(shown.halfTurn) === side ? afterPlan(start, steps) : shown;
  const isToCome = roundOf(board.halfTurn) <= setup.rulebook.settings.rounds;
  if (moment.turn <= DEPLOYMENT || !isToCome) return [];
  const key = JSON.stringify([board.halfTurn, board.pieces, board.smoke]);
  if (key !== last.key || setup !== last.setup) {
    const own = standing(board).filter((piece) => piece.side === side && isRegiment(piece));
    last.search?.stop();
    last = { key, setup, search: new ThreatSearch(board, own, redraw) };
  }
  return last.search?.dangers ?? [];
}

/** "Mages 4 (Blindness), Archers 3". @param {Board["pieces"]} pieces @param {Order[]} orders */
export const authors = (pieces, orders) =>
  orders
    .map(({ piece, spell }) => nameOf(pieces, piece, ...(spell ? [t(`spell.${spell}`)] : [])))
    .join(", ");

/** "may lose all 60 to the enemy's Archers 3". @param {Board} board @param {Danger} danger */
export const dangerText = ({ pieces }, danger) =>
  t("advice.threat", { risk: riskText(danger), enemies: authors(pieces, danger.orders) });

/** "may lose all 60". @param {Danger} danger */
export const riskText = ({ piece, dead }) =>
  t(dead === piece.men ? "advice.may_fall" : "advice.may_lose", { dead });
