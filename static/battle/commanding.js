// Giving orders: what the selected piece can do, and what a tap on the map means.

import { confirm } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { toast } from "../ui/screen.js";
import { select } from "./context.js";
import { cellsWithin, destinations, forecast, regimentAt, standing } from "./hints.js";
import { hasClosed, isFinal, ordersOf, viewOf, writePlan } from "./plans.js";
import { FLIER, isRegiment, isStanding, terrainAt } from "./terms.js";
import { nameOf } from "./words.js";

/** @import { Seated } from "./context.js" */
/** @import { Board, Forecast } from "./hints.js" */
/** @import { Standing } from "./browser-types.js" */
/** @import { Cell, Order, Piece, Spell } from "./types.js" */

/**
 * @typedef {object} Options What the selected piece can do when its turn in the sequence comes.
 * @property {Standing} piece
 * @property {Board} board
 * @property {Cell[]} moves
 * @property {{order: Order, cell: Cell, outcome: Forecast}[]} aims Attacks, duels or spells.
 */

/** A commander obeys only his own seat, and nobody once the plan is final. @param {Seated} context @param {Piece} piece */
export const obeys = ({ game, side, seat, halfTurn }, piece) =>
  piece.side === side &&
  isStanding(piece) &&
  (piece.seat ?? seat) === seat &&
  !isFinal(game, halfTurn);

/** @param {Seated} context @param {string} piece */
export const stepOf = ({ steps, seat }, piece) =>
  steps.find((step) => step.seat === seat && step.order.piece === piece);

/** S3: the senior has ordered this regiment, and this is the second seat. @param {Seated} context @param {string} piece */
export function isOverridden({ game, side, seat, steps }, piece) {
  const [senior] = viewOf(game).setup.seats[side];
  return (
    seat !== senior && steps.some((step) => step.seat === senior && step.order.piece === piece)
  );
}

/** A request is always secret, so the order that replaces it does not inherit `hidden`. @param {Seated} context @param {string} piece */
export function pick(context, piece) {
  const order = stepOf(context, piece)?.order;
  select(context.ui, piece, order?.do !== "request" && order?.hidden);
}

/** The board on which a piece's order would run. @param {Seated} context @param {string} piece */
export function boardFor(context, piece) {
  if (isOverridden(context, piece)) return context.start;
  const seats = viewOf(context.game).setup.seats[context.side];
  const earlier = context.steps.filter(
    ({ seat }) => seats.indexOf(seat) <= seats.indexOf(context.seat),
  );
  return stepOf(context, piece)?.before ?? earlier.at(-1)?.outcome.board ?? context.start;
}

/** @param {Board} board @param {Standing} piece @param {Standing} target @returns {Order} */
function strikeAt(board, piece, target) {
  const order = { piece: piece.id, target: target.id };
  if (!isRegiment(piece)) return { ...order, do: "duel" };
  // Archers shoot, unless only melee is possible.
  const shot = /** @type {Order} */ ({ ...order, do: "shoot" });
  const melee = /** @type {Order} */ ({ ...order, do: "melee" });
  if (!board.rulebook.troops[piece.kind].shot_range) return melee;
  return forecast(board, shot).reason && !forecast(board, melee).reason ? melee : shot;
}

/**
 * The order that aiming at a cell gives, if it is anything but a move.
 * @param {Board} board @param {Standing} piece @param {Spell | null} spell @param {Cell} cell
 * @returns {Order | undefined}
 */
function aimedAt(board, piece, spell, cell) {
  if (spell === "smoke") return { piece: piece.id, do: "cast", spell, cell };
  const there = standing(board).filter((one) => one.at === cell);
  const regiment = there.find(isRegiment);
  if (spell) return regiment && { piece: piece.id, do: "cast", spell, target: regiment.id };
  const lone = regiment ? undefined : there.find((one) => one.side !== piece.side);
  const target = isRegiment(piece) ? regiment : lone;
  return target && target.side !== piece.side ? strikeAt(board, piece, target) : undefined;
}

/** Cached, since the board, the panel and the next tap all need them. @type {WeakMap<Seated, {key: string, options: Options | null}>} */
const cachedOptions = new WeakMap();

/** @param {Seated} context */
export function optionsOf(context) {
  const key = `${context.ui.selected} ${context.ui.spell}`;
  const known = cachedOptions.get(context);
  if (known?.key === key) return known.options;
  const options = workOut(context);
  cachedOptions.set(context, { key, options });
  return options;
}

/** @param {Seated} context @returns {Options | null} */
function workOut(context) {
  const { selected, spell } = context.ui;
  const board = boardFor(context, selected ?? "");
  const piece = board.pieces[selected ?? ""];
  if (!isStanding(piece) || !obeys(context, piece)) return null;
  const troop = board.rulebook.troops[piece.kind];
  const range = spell ? troop.spell_range : Math.max(1, troop.shot_range);
  const aims = cellsWithin(board.map, piece.at, range).flatMap((cell) => {
    const order = aimedAt(board, piece, spell, cell);
    return order ? [{ order, cell, outcome: forecast(board, order) }] : [];
  });
  return { piece, board, aims, moves: spell ? [] : destinations(board, piece) };
}

/** Any change takes the done mark off. @param {Seated} context @param {(orders: Order[]) => Order[]} change */
export function changeOrders({ game, seat, halfTurn, steps }, change) {
  const shown = steps.filter((step) => step.seat === seat).map(({ order }) => order);
  return writePlan(game, seat, halfTurn, () => {
    const plan = ordersOf(game, seat, halfTurn);
    // A late plan must hold the earlier orders too, or admitting it would drop them.
    const orders = change(hasClosed(game, halfTurn) ? shown : plan.orders);
    return { ...plan, orders, done: false };
  });
}

/** A piece's new order keeps the old one's place in the sequence. @param {Seated} context @param {Order} given */
export function give(context, given) {
  const order = { ...given, hidden: context.ui.hidden || given.do === "request" };
  changeOrders(context, (orders) =>
    orders.some(({ piece }) => piece === order.piece)
      ? orders.map((one) => (one.piece === order.piece ? order : one))
      : [...orders, order],
  );
  context.ui.orderedAfter = Object.keys(viewOf(context.game).log).length;
  select(context.ui, null);
}

/** @param {Seated} context @param {string} piece */
export function withdraw(context, piece) {
  changeOrders(context, (orders) => orders.filter((one) => one.piece !== piece));
  select(context.ui, null);
}

/** @param {Seated} context @param {string} piece @param {boolean} hidden */
export const setHidden = (context, piece, hidden) =>
  changeOrders(context, (orders) =>
    orders.map((one) => (one.piece === piece && one.do !== "request" ? { ...one, hidden } : one)),
  );

/** @param {Seated} context @param {string} piece */
export const runEarlier = (context, piece) =>
  changeOrders(context, (orders) => {
    const at = orders.findIndex((one) => one.piece === piece);
    return at < 1
      ? orders
      : [...orders.slice(0, at - 1), orders[at], orders[at - 1], ...orders.slice(at + 1)];
  });

/** Tap a piece, tap a target. @param {Seated} context @param {Cell} cell */
export function tap(context, cell) {
  const { ui, game, halfTurn } = context;
  if (isFinal(game, halfTurn)) {
    if (standing(context.board).some(({ at, side }) => at === cell && side === context.side))
      toast(t("paused.dice"));
    return select(ui, nextEnemy(context, cell)?.id ?? null);
  }
  const options = optionsOf(context);
  const own = standing(context.board).filter((piece) => piece.at === cell && obeys(context, piece));
  const index = own.findIndex((piece) => piece.id === ui.selected);
  const isAiming =
    options && (ui.spell || (index < 0 && (!own.length || options.moves.includes(cell))));
  if (options && isAiming) return aim(context, options, cell);
  // Taps on one cell go through the regiment, then its commander, then the dragon or nobody.
  const next = own[index + 1];
  const { flier } = context.board;
  if (next) pick(context, next.id);
  else if (flier?.at === cell && flier.side === context.side) pick(context, FLIER);
  else select(ui, nextEnemy(context, cell)?.id ?? null);
}

/** Taps on an enemy's cell go through its pieces too, to look at them. @param {Seated} context @param {Cell} cell */
function nextEnemy({ board, side, ui }, cell) {
  const enemies = standing(board).filter((piece) => piece.at === cell && piece.side !== side);
  return enemies[enemies.findIndex((piece) => piece.id === ui.selected) + 1];
}

/**
 * An order that would fail now is still taken: the enemy may move first. The list warns of it.
 * @param {Seated} context @param {Options} options @param {Cell} tapped
 */
function aim(context, { board, piece }, tapped) {
  // The enemy's counter is drawn where it stands now, but earlier orders may push or destroy it.
  const shown = regimentAt(context.board, tapped);
  const enemy = shown && shown.side !== piece.side ? board.pieces[shown.id] : undefined;
  const cell = enemy?.at ?? tapped;
  const aimed = aimedAt(board, piece, context.ui.spell, cell);
  if (context.ui.spell && !aimed) return toast(t("plan.aim_at_regiment"));
  const order = aimed ?? { piece: piece.id, do: "move", to: cell };
  const { reason, board: after } = forecast(board, order);
  /** @param {string} id @param {string} text */
  const askToMove = (id, text) => {
    const verb = t("order.move", { target: cell });
    confirm({ title: nameOf(board.pieces, id), text, verb }, () => give(context, order));
  };
  if (reason === "terrain_barred")
    toast(`${t(`reason.${reason}`)}: ${t(`terrain.${terrainAt(board.map, cell)}`)}`);
  else if (!aimed && enemy && !enemy.at) askToMove(enemy.id, t("plan.already_destroyed"));
  else if (!aimed && !after.pieces[piece.id].at) askToMove(piece.id, t("plan.commander_falls"));
  else give(context, order);
}
