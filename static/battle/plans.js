// A seat's plans as they will stand once the outbox is delivered, and how to change them.

import { DEPLOYMENT, halfTurnOf, MUSTER, roundOf, sideOf, sideOfSeat } from "./terms.js";

/** @import { Draft } from "../sync/browser-types.js" */
/** @import { Game } from "./browser-types.js" */
/** @import { Command, Deploy, Muster, Order, Orders, Plan, Ruling, Side, View } from "./types.js" */

/** Everything below the screen is drawn only once there is a view. @param {Game} game */
export const viewOf = (game) => /** @type {View} */ (game.snapshot?.view);

/** @param {Game} game @param {string} seat */
export const sideFor = (game, seat) => /** @type {Side} */ (sideOfSeat(viewOf(game), seat));

/** @param {string} seat @param {number} halfTurn */
const slotOf = (seat, halfTurn) => `${seat}/${halfTurn}`;

/** @param {Command} command @returns {Plan | undefined} */
export function planIn(command) {
  if (command.type === "enter_plan") return command.plan;
  const isPlan =
    command.type === "muster" || command.type === "deploy" || command.type === "orders";
  return isPlan ? command : undefined;
}

/** Whose plan a command is. @param {Game} game @param {Command} command */
export const seatOf = (game, command) =>
  command.type === "enter_plan" ? command.seat : game.credential.role;

/** @param {Plan} plan */
export const isEmpty = (plan) =>
  plan.type !== "muster" &&
  Object.keys(plan.type === "orders" ? plan.orders : plan.places).length === 0;

/** The view holds no plans for a half-turn that has closed. @param {Game} game @param {number} halfTurn */
export const hasClosed = (game, halfTurn) => halfTurn < viewOf(game).moment.turn;

/** S2: the half-turn waits for the master, and only he can still change its plans. @param {Game} game @param {number} halfTurn */
export function isFinal(game, halfTurn) {
  const { plans_final, moment } = viewOf(game);
  return Boolean(plans_final) && halfTurn === moment.turn && game.credential.role !== "master";
}

/** @param {Command} command @returns {command is Ruling} */
export const isRuling = (command) => !planIn(command) && command.type !== "surrender";

/** The half-turns that a side can still plan, in order. @param {View} view @param {Side} side */
export function openHalfTurns(view, side) {
  const { rounds } = view.setup.rulebook.settings;
  const own = Array.from({ length: rounds }, (_, index) => halfTurnOf(index + 1, side));
  return view.result ? [] : [MUSTER, DEPLOYMENT, ...own].filter((turn) => turn >= view.moment.turn);
}

/** What the server holds. @param {Game} game @param {string} seat @param {number} halfTurn */
export const heldPlan = (game, seat, halfTurn) =>
  viewOf(game).camps[sideFor(game, seat)]?.plans[seat]?.[halfTurn];

/** What is still on this device. @param {Game} game @param {string} seat @param {number} halfTurn */
export function unsentPlan(game, seat, halfTurn) {
  const unsent = game.outbox.find(({ slot }) => slot === slotOf(seat, halfTurn));
  return unsent && planIn(unsent.command);
}

/** @param {Game} game @param {string} seat @param {number} halfTurn */
const planOf = (game, seat, halfTurn) =>
  unsentPlan(game, seat, halfTurn) ?? heldPlan(game, seat, halfTurn)?.plan;

/** @param {Game} game @param {string} seat @returns {Muster} */
export function musterOf(game, seat) {
  const plan = planOf(game, seat, MUSTER);
  return plan?.type === "muster" ? plan : { type: "muster", bonus: "attack" };
}

/** @param {Game} game @param {string} seat @returns {Deploy} */
export function deployOf(game, seat) {
  const plan = planOf(game, seat, DEPLOYMENT);
  return plan?.type === "deploy" ? plan : { type: "deploy", places: {}, done: false };
}

/** @param {Game} game @param {string} seat @param {number} halfTurn @returns {Orders} */
export function ordersOf(game, seat, halfTurn) {
  const plan = planOf(game, seat, halfTurn);
  if (plan?.type === "orders") return plan;
  return { type: "orders", round: roundOf(halfTurn), orders: [], done: false };
}

/** @param {Game} game @param {string} seat @param {number} halfTurn */
export function isDone(game, seat, halfTurn) {
  const plan = planOf(game, seat, halfTurn);
  return plan !== undefined && plan.type !== "muster" && plan.done;
}

/** It is this seat's turn, and its plan is not marked done. @param {Game} game @param {string} seat */
export function isAwaited(game, seat) {
  const view = viewOf(game);
  const { turn } = view.moment;
  const side = sideOfSeat(view, seat);
  if (!side || view.result || turn === MUSTER || isFinal(game, turn)) return false;
  return (turn === DEPLOYMENT || sideOf(turn) === side) && !isDone(game, seat, turn);
}

/**
 * Replaces a plan. Later ones that are done are written again after it, since they build on it:
 * if this one is late, they must not run unseen (S5).
 * @param {Game} game @param {string} seat @param {number} halfTurn
 * @param {() => Plan | undefined} write Reads the plans as they are once earlier taps have been
 *   stored, and may then find that there is nothing to write.
 */
export function writePlan(game, seat, halfTurn, write) {
  const isMaster = game.credential.role === "master";
  const open = openHalfTurns(viewOf(game), sideFor(game, seat));
  return game.send(() => {
    const written = write();
    // An empty late plan, once admitted, would wipe out the orders that ran.
    if (!written || (isEmpty(written) && hasClosed(game, halfTurn))) return [];
    const isMine = (/** @type {number} */ turn) =>
      unsentPlan(game, seat, turn) !== undefined ||
      heldPlan(game, seat, turn)?.by_master === isMaster;
    const later = open.filter(
      (turn) => turn > halfTurn && isDone(game, seat, turn) && isMine(turn),
    );
    const unsent = game.outbox.map(({ slot }) => slot);
    let previous = halfTurn - 1;
    while (previous > MUSTER && !unsent.includes(slotOf(seat, previous))) previous -= 1;
    const chain = [previous, halfTurn, ...later];
    return chain.slice(1).map((turn, index) => {
      const plan = index === 0 ? written : /** @type {Plan} */ (planOf(game, seat, turn));
      return /** @type {Draft<Command>} */ ({
        command: isMaster ? { type: "enter_plan", seat, plan } : plan,
        slot: slotOf(seat, turn),
        builds_on: slotOf(seat, chain[index]),
      });
    });
  });
}

/** @param {unknown} a @param {unknown} b Key order and a missing `hidden` make no difference. */
export function isSameOrder(a, b) {
  const spell = (/** @type {unknown} */ order) =>
    JSON.stringify(
      Object.entries(order ?? {})
        .filter(([, value]) => value)
        .sort(),
    );
  return spell(a) === spell(b);
}

/** @param {Game} game @param {string} seat @param {number} halfTurn */
export function heldOrders(game, seat, halfTurn) {
  const held = heldPlan(game, seat, halfTurn)?.plan;
  return held?.type === "orders" ? held.orders : [];
}

/**
 * The server has the order, and in the same place among the others that it has.
 * @param {Game} game @param {string} seat @param {number} halfTurn @param {Order} order
 */
export function isReceived(game, seat, halfTurn, order) {
  const held = heldOrders(game, seat, halfTurn);
  const planned = ordersOf(game, seat, halfTurn).orders;
  /** @param {Order[]} orders @param {Order[]} others */
  const placeIn = (orders, others) =>
    orders
      .filter((one) => others.some((other) => isSameOrder(one, other)))
      .findIndex((one) => isSameOrder(one, order));
  const place = placeIn(held, planned);
  return place >= 0 && place === placeIn(planned, held);
}

/** S6: the master's plan stands until he empties it. @param {Game} game @param {string} seat @param {number} halfTurn */
export function isBound(game, seat, halfTurn) {
  const { plan, by_master } = heldPlan(game, seat, halfTurn) ?? {};
  if (!by_master || !plan || plan.type === "muster" || game.credential.role === "master")
    return false;
  return plan.done || !isEmpty(plan);
}

/** How many orders the server lacks. A change that adds no order counts as one. @param {Game} game */
export function unsentCount(game) {
  const counts = game.outbox.map(({ command }) => {
    const plan = planIn(command);
    if (plan?.type !== "orders") return 1;
    const seat = seatOf(game, command);
    const halfTurn = halfTurnOf(plan.round, sideFor(game, seat));
    return plan.orders.filter((order) => !isReceived(game, seat, halfTurn, order)).length || 1;
  });
  return counts.reduce((sum, count) => sum + count, 0);
}
