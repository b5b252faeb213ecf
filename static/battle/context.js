// What the person at this screen is working on. None of it is stored or sent.

import { outlook, present } from "./outlook.js";
import { isAwaited, isFinal, openHalfTurns, sideFor, viewOf } from "./plans.js";
import { DEPLOYMENT, FLIER, sideOf, sideOfSeat } from "./terms.js";

/** @import { Board } from "./hints.js" */
/** @import { Step } from "./outlook.js" */
/** @import { Moment } from "../sync/types.js" */
/** @import { Game, Justification } from "./browser-types.js" */
/** @import { Cell, Facing, Fate, Flier, FlierWas, PieceWas, Order, Side, Spell, Terrain } from "./types.js" */

/**
 * @typedef {object} UiState
 * @property {string | null} seat The seat being played. The master chooses; a spectator has none.
 * @property {number | null} halfTurn The one being planned, if not the first that is open.
 * @property {string | null} selected A piece: one's own to order, or an enemy's to look at.
 * @property {Spell | null} spell Chosen, and waiting for its target.
 * @property {boolean} hidden The selected piece's next order is to be hidden.
 * @property {number} [orderedAfter] The log's length when he last gave an order.
 * @property {{run: number, done: number, log: object}} [playback] The last half-turn is being played again.
 * @property {Order} [flight] The dragon's order, being aimed and not yet given.
 * @property {Amendment} [amendment] The master's. While he writes one, he plays no seat.
 */

/**
 * @typedef {object} Amendment A change to a piece, or else to a cell's terrain, not yet sent.
 * @property {Moment} moment The one that he had in front of him when he began (S6).
 * @property {Justification} justification
 * @property {Cell} [cell] Where he began.
 * @property {{side: Side, facing: Facing, uses: number}} [flier] The dragon, to be put on `cell`.
 * @property {Flier} [flierShown] The dragon that was on the screen when he began.
 * @property {FlierWas} [flierWas] This and the next two are sent as the edit's `was` (S6).
 * @property {PieceWas} [pieceWas]
 * @property {Terrain} [terrainWas]
 * @property {Terrain} [terrain]
 * @property {string} [piece]
 * @property {Cell} [to]
 * @property {number} [men]
 * @property {Record<string, number>} spells The half-turns that each is to last; 0 lifts it.
 * @property {Fate | "coin"} [fate] "coin" leaves it to the game's coin.
 * @property {boolean} tossed A real coin decided the fate.
 */

/**
 * @typedef {object} Context All that a panel needs, worked out once for each drawing.
 * @property {Game} game
 * @property {UiState} ui
 * @property {Board} board The one on the screen.
 * @property {Step[]} steps The orders drawn on it.
 */
/**
 * A context in which a plan is open. `start` is the board as that plan's half-turn will find it.
 * @typedef {Context & {seat: string, side: Side, halfTurn: number, start: Board}} Seated
 */

/** @param {string | null} seat @returns {UiState} */
export const newUiState = (seat) => ({
  seat,
  halfTurn: null,
  selected: null,
  spell: null,
  hidden: false,
});

/** @param {UiState} ui @param {string | null} piece @param {boolean} [hidden] */
export function select(ui, piece, hidden = false) {
  Object.assign(ui, {
    selected: piece,
    spell: null,
    hidden,
    flight: undefined,
    playback: undefined,
  });
}

/** @param {UiState} ui @param {number | null} halfTurn */
export function openPlan(ui, halfTurn) {
  ui.halfTurn = halfTurn;
  select(ui, null);
}

/**
 * When the battle has come to another moment, a player who was planning ahead is brought back to
 * the half-turn that waits for him, and a piece picked for one that has closed is let go.
 * @param {Game} game @param {UiState} ui @param {Moment} before
 */
export function followMoment(game, ui, before) {
  const view = viewOf(game);
  const side = ui.seat && sideOfSeat(view, ui.seat);
  if (!ui.seat || !side) return;
  const shown = ui.halfTurn ?? openHalfTurns({ ...view, moment: before }, side)[0];
  const { turn } = view.moment;
  if (shown < turn || (shown > turn && isAwaited(game, ui.seat))) openPlan(ui, null);
}

/** A piece of his own can no longer be picked once the plan is final. @param {Game} game @param {UiState} ui */
export function dropFinalPick(game, ui) {
  const view = viewOf(game);
  const side = ui.seat && sideOfSeat(view, ui.seat);
  if (!side || !ui.selected) return;
  const isOwn = ui.selected === FLIER || view.pieces[ui.selected]?.side === side;
  if (isOwn && isFinal(game, ui.halfTurn ?? openHalfTurns(view, side)[0])) select(ui, null);
}

/** @param {Context} context @returns {context is Seated} */
export const isSeated = (context) => "seat" in context;

/** @param {Game} game @param {UiState} ui @returns {Context | Seated} */
export function contextOf(game, ui) {
  const view = viewOf(game);
  // In a realm's battle, the factions that have no part in it only watch.
  const seat = ui.seat && !ui.amendment && sideOfSeat(view, ui.seat) ? ui.seat : null;
  const open = seat ? openHalfTurns(view, sideFor(game, seat)) : [];
  if (seat && open.length > 0) {
    const side = sideFor(game, seat);
    const halfTurn = open.find((turn) => turn === ui.halfTurn) ?? open[0];
    const { start, steps } = outlook(game, side, halfTurn);
    // While the enemy moves, a spell that will have run out by our turn is still to be seen.
    const board = halfTurn === open[0] ? present(game) : start;
    return { game, ui, board, steps, seat, side, halfTurn, start };
  }
  // The master sees what the side to move has planned.
  const { turn } = view.moment;
  const watching = turn > DEPLOYMENT && !view.result && sideOf(turn) in view.camps;
  return {
    game,
    ui,
    board: present(game),
    steps: watching ? outlook(game, sideOf(turn), turn).steps : [],
  };
}
