// What several orders together can do to one regiment. Each order is judged by hints.js, and
// tests/static/battle/test_advice.py holds the results to the server's.

import { cellsWithin, distance, forecast, later, standing } from "../hints.js";
import { enemyOf, isRegiment, isStanding, sideOf } from "../terms.js";

/** @import { Standing } from "../browser-types.js" */
/** @import { Board } from "../hints.js" */
/** @import { Step } from "../outlook.js" */
/** @import { Order } from "../types.js" */

/** @typedef {{orders: Order[], board: Board}} Sequence Orders that all succeed, and the board after them. */
/** @typedef {{orders: Order[], dead: number}} Assault */
/** @typedef {(board: Board, piece: Standing, target: Standing, idle: Standing[]) => Order[]} Repertoire What a piece may try, while the idle still have their orders. */

/** The board that the enemy's half-turn finds after a plan. @param {Board} start @param {Pick<Step, "order" | "outcome">[]} steps */
export function afterPlan(start, steps) {
  const board = later(steps.at(-1)?.outcome.board ?? start, start.halfTurn + 1);
  // B20: a regiment that has carried out an order is no longer defending.
  for (const { order, outcome } of steps) {
    const piece = board.pieces[order.piece];
    if (piece && !outcome.reason && order.do !== "defend") piece.defending = false;
  }
  return board;
}

/** A shot never kills fewer than melee would. @param {Board} board @param {Standing} piece @param {Standing} target */
export function attackOn(board, piece, target) {
  /** @type {Order[]} */
  const attacks = [
    { do: "shoot", piece: piece.id, target: target.id },
    { do: "melee", piece: piece.id, target: target.id },
  ];
  return attacks.find((order) => !forecast(board, order).reason);
}

/** @type {Repertoire} */
function attackOrBlind(board, piece, target) {
  /** @type {Order} */
  const blind = { do: "cast", piece: piece.id, spell: "blindness", target: target.id };
  const attack = attackOn(board, piece, target);
  const mayBlind = !("blindness" in target.spells) && !forecast(board, blind).reason;
  return [...(attack ? [attack] : []), ...(mayBlind ? [blind] : [])];
}

/** B24: a commander may also bring his bonus to a regiment that can attack. @type {Repertoire} */
function attackBlindOrLead(board, piece, target, idle) {
  if (isRegiment(piece)) return attackOrBlind(board, piece, target, idle);
  if (piece.bonus !== "attack") return [];
  const { speed } = board.rulebook.troops[piece.kind];
  return idle
    .filter((one) => one.at !== piece.at)
    .filter((one) => distance(piece.at, one.at) <= speed && attackOn(board, one, target))
    .map((one) => /** @type {Order} */ ({ do: "move", piece: piece.id, to: one.at }))
    .filter((order) => forecast(board, order).end === order.to);
}

/** B23: the casts of Smoke whose push allows an order that was impossible. @param {Board} board @param {Standing[]} actors @param {Standing} target */
function usefulPushes(board, actors, target) {
  const possible = (/** @type {Board} */ now) => {
    const idle = actors.map(({ id }) => now.pieces[id]).filter(isStanding);
    const aim = /** @type {Standing} */ (now.pieces[target.id]);
    return idle
      .flatMap((piece) => attackBlindOrLead(now, piece, aim, idle))
      .map((one) => JSON.stringify(one));
  };
  const casters = actors.filter(({ kind }) => board.rulebook.troops[kind].spell_range);
  const before = casters.length ? possible(board) : [];
  return casters.flatMap(({ id }) =>
    [target, ...actors.filter((one) => isRegiment(one) && one.id !== id)]
      .map(({ at }) => /** @type {Order} */ ({ do: "cast", piece: id, spell: "smoke", cell: at }))
      .filter((order) => {
        const { reason, board: pushed } = forecast(board, order);
        return !reason && possible(pushed).some((one) => !before.includes(one));
      }),
  );
}

/**
 * Every different result of giving some of the actors an order each, the shortest sequences first.
 * @param {Board} start @param {Standing[]} actors @param {string} targetId
 * @param {Repertoire} repertoire @param {Order[]} [pushes] At most one of them is used.
 * @returns {Generator<Sequence>}
 */
function* sequences(start, actors, targetId, repertoire, pushes = []) {
  const seen = new Set();
  // The list grows as it is walked.
  const open = [{ orders: /** @type {Order[]} */ ([]), board: start }];
  for (const { orders, board } of open) {
    const target = /** @type {Standing} */ (board.pieces[targetId]);
    const idle = actors
      .map(({ id }) => /** @type {Standing} */ (board.pieces[id]))
      .filter(({ id, at }) => at && target.at && !orders.some(({ piece }) => piece === id));
    const smokes = orders.some(({ spell }) => spell === "smoke") ? [] : pushes;
    // A commander gains nothing by coming sooner than just before the attack.
    const led = orders.at(-1)?.to;
    const tries = idle.flatMap((piece) => [
      ...(!led || piece.at === led ? repertoire(board, piece, target, idle) : []),
      ...smokes.filter((order) => order.piece === piece.id),
    ]);
    for (const order of tries) {
      const outcome = forecast(board, order);
      const next = { orders: [...orders, order], board: outcome.board };
      const key = resultOf(next, actors, targetId);
      if (outcome.reason || seen.has(key)) continue;
      seen.add(key);
      open.push(next);
      yield next;
    }
  }
}

/** Two sequences with the same result can go on in the same ways. @param {Sequence} sequence @param {Standing[]} actors @param {string} targetId */
const resultOf = ({ orders, board: { pieces, smoke } }, actors, targetId) =>
  JSON.stringify([
    actors.map(({ id }) => [pieces[id].at, orders.some(({ piece }) => piece === id)]),
    pieces[targetId],
    smoke,
    orders.at(-1)?.to,
  ]);

/**
 * The most men that the side to move can kill in one regiment, by the fewest orders. It yields the
 * worst so far after each sequence that it tries, so that a long search can be paused.
 * @param {Board} board @param {Standing} target @returns {Generator<Assault>}
 */
export function* worstFor(board, target) {
  const actors = standing(board).filter(({ side }) => side === sideOf(board.halfTurn));
  const pushes = usefulPushes(board, actors, target);
  /** @type {Assault} */
  let worst = { orders: [], dead: 0 };
  for (const one of sequences(board, actors, target.id, attackBlindOrLead, pushes)) {
    const dead = target.men - one.board.pieces[target.id].men;
    if (dead > worst.dead) worst = { orders: one.orders, dead };
    yield worst;
    if (dead === target.men) return;
  }
}

/**
 * The fewest orders to run before an attack so that it kills, and the dead of them all.
 * @param {Board} board @param {Order} attack @param {Standing[]} helpers
 * @returns {Assault | undefined}
 */
export function helpFor(board, attack, helpers) {
  const { id, men } = board.pieces[attack.target ?? ""];
  /** @type {Assault | undefined} */
  let best;
  for (const { orders, board: prepared } of sequences(board, helpers, id, attackOrBlind)) {
    if (best && orders.length > best.orders.length) break;
    const outcome = forecast(prepared, attack);
    const dead = men - outcome.board.pieces[id].men;
    if (outcome.blow?.dead && dead > (best?.dead ?? 0)) best = { orders, dead };
  }
  return best;
}

/** The cells on which a regiment could attack an enemy. @param {Board} board @param {Standing} piece */
export function strikeCells(board, piece) {
  const range = Math.max(1, board.rulebook.troops[piece.kind].shot_range);
  const side = enemyOf(piece.side);
  return cellsWithin(board.map, piece.at, range).filter((at) => {
    /** @type {Standing} */
    const target = { ...piece, id: "target", side, at, spells: {} };
    const alone = { ...board, pieces: { [piece.id]: piece, target } };
    return at !== piece.at && attackOn(alone, piece, target);
  });
}
