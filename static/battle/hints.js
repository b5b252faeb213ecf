// What an order would do, as far as this device can tell. The server alone referees: these are
// hints, driven by its tables and held to its answers by tests/static/battle/test_hints.py.

import { cellAt, locate } from "./cells.js";
import { SPELL_TABLE } from "./generated.js";
import { halfTurnsOf, isProtected, whyStopped } from "./spells.js";
import { halfTurnOf, isRegiment, isStanding, roundOf, terrainAt } from "./terms.js";

/** @import { Blow, Standing } from "./browser-types.js" */
/** @import { BattleMap, Cell, Flier, Fly, Order, Piece, Rulebook } from "./types.js" */

/**
 * @typedef {object} Board
 * @property {Rulebook} rulebook
 * @property {BattleMap} map
 * @property {Record<string, string>} [names] What the war calls each side.
 * @property {number} halfTurn
 * @property {Record<string, Piece>} pieces
 * @property {Record<Cell, number>} smoke
 * @property {Flier} [flier]
 */
/**
 * @typedef {object} Forecast
 * @property {Board} board After the order.
 * @property {string} [reason] Why it would fail.
 * @property {Cell} [end] Where a move would end.
 * @property {Required<Blow>} [blow]
 */

export const FLIGHT_CELLS = 5;

/** @param {Board} board */
export const standing = (board) => Object.values(board.pieces).filter(isStanding);

/** @param {Board} board @param {Cell} cell */
export const regimentAt = (board, cell) =>
  standing(board).find((one) => isRegiment(one) && one.at === cell);

/** @param {Board} board @param {Standing} piece The commanders who go with it. */
const ridersOf = (board, piece) =>
  standing(board).filter(
    (one) =>
      isRegiment(piece) && !isRegiment(one) && one.side === piece.side && one.at === piece.at,
  );

/** @param {Board} board @param {Cell} cell */
const groundAt = (board, cell) => board.rulebook.ground[terrainAt(board.map, cell)];

/** @param {Board} board @param {Piece} piece @param {Cell} cell */
export const isBarred = (board, piece, cell) =>
  board.rulebook.troops[piece.kind].barred.includes(terrainAt(board.map, cell));

/** @param {Board} board @param {Piece[]} changed @returns {Board} */
const withPieces = (board, changed) => ({
  ...board,
  pieces: { ...board.pieces, ...Object.fromEntries(changed.map((one) => [one.id, one])) },
});

/** @param {Cell} from @param {Cell} to */
function offset(from, to) {
  const [a, b] = [locate(from), locate(to)];
  return { rise: b.row - a.row, run: b.col - a.col };
}

/** @param {Cell} from @param {Cell} to */
export function distance(from, to) {
  const { rise, run } = offset(from, to);
  return Math.max(Math.abs(rise), Math.abs(run));
}

/** @param {Cell} from @param {Cell} to Squared, so that ties are exact. */
function straightLine(from, to) {
  const { rise, run } = offset(from, to);
  return rise ** 2 + run ** 2;
}

/** @param {Cell} a @param {Cell} b */
function readingOrder(a, b) {
  const { rise, run } = offset(b, a);
  return rise || run;
}

/** @param {BattleMap} map @param {Cell} centre @param {number} range In reading order. */
export function cellsWithin(map, centre, range) {
  const { row, col } = locate(centre);
  const cells = [];
  for (let r = Math.max(0, row - range); r <= Math.min(map.rows.length - 1, row + range); r++) {
    for (
      let c = Math.max(0, col - range);
      c <= Math.min(map.rows[0].length - 1, col + range);
      c++
    ) {
      cells.push(cellAt(r, c));
    }
  }
  return cells;
}

/**
 * B11–B13: the fewest steps to each cell on which a piece can end, its own included.
 * @param {Board} board @param {Standing} piece @param {number} speed @param {Cell} [destination]
 */
function reach(board, piece, speed, destination) {
  const others = standing(board).filter((one) => isRegiment(one) && one.id !== piece.id);
  const enemies = others
    .filter((one) => one.side !== piece.side && (isRegiment(piece) || one.at !== destination))
    .map((one) => one.at);
  const closed = (/** @type {Cell} */ cell) =>
    enemies.includes(cell) || cell in board.smoke || isBarred(board, piece, cell);
  /** @param {Cell} from @param {Cell} to */
  const isPassable = (from, to) => {
    const [a, b] = [locate(from), locate(to)];
    return !closed(to) && !(closed(cellAt(a.row, b.col)) && closed(cellAt(b.row, a.col)));
  };
  /** @param {number} limit @param {Cell} cell */
  const limited = (limit, cell) => Math.min(limit, groundAt(board, cell).max_steps ?? limit);

  const steps = new Map([[piece.at, 0]]);
  const seen = new Set();
  // The list grows as it is walked, nearest first.
  const routes = [{ cell: piece.at, length: 0, limit: limited(speed, piece.at) }];
  for (const { cell, length, limit: before } of routes) {
    for (const to of length < before ? cellsWithin(board.map, cell, 1) : []) {
      const limit = limited(before, to);
      if (length >= limit || seen.has(`${to}/${limit}`) || !isPassable(cell, to)) continue;
      seen.add(`${to}/${limit}`);
      if (!steps.has(to)) steps.set(to, length + 1);
      if (!groundAt(board, to).waded) routes.push({ cell: to, length: length + 1, limit });
    }
  }
  if (isRegiment(piece)) for (const other of others) steps.delete(other.at);
  return steps;
}

/** Why a piece cannot move at all. @param {Board} board @param {Piece} piece */
export function whyStuck(board, piece) {
  return (
    whyStopped(piece, "move") ?? (piece.wading.includes(board.halfTurn) ? "wading" : undefined)
  );
}

/** The cells that a piece can move to, in reading order. @param {Board} board @param {Standing} piece */
export function destinations(board, piece) {
  if (whyStuck(board, piece)) return [];
  const cells = reach(board, piece, board.rulebook.troops[piece.kind].speed).keys();
  return [...cells].filter((cell) => cell !== piece.at).sort(readingOrder);
}

/** @param {Board} board @param {Standing} piece @param {Cell} at */
function arrive(board, piece, at) {
  const itsTurnNow = halfTurnOf(roundOf(board.halfTurn), piece.side) === board.halfTurn;
  const lost = groundAt(board, at).waded ? [board.halfTurn + (itsTurnNow ? 2 : 1)] : [];
  const party = [piece, ...ridersOf(board, piece)];
  const after = withPieces(
    board,
    party.map((one) => ({ ...one, at, wading: [...one.wading, ...lost] })),
  );
  const host = regimentAt(after, at);
  const fallen = standing(after).filter((one) => one.at === at && host && one.side !== host.side);
  return withPieces(
    after,
    fallen.map((one) => ({ ...one, at: undefined })),
  );
}

/** @param {Board} board @param {Standing} piece @param {Order} order @returns {Forecast | string} */
function move(board, piece, { to }) {
  if (!to || !terrainAt(board.map, to)) return "bad_target";
  const reason = whyStuck(board, piece) ?? (isBarred(board, piece, to) && "terrain_barred");
  if (reason) return reason;
  const [[end]] = [...reach(board, piece, board.rulebook.troops[piece.kind].speed, to)].sort(
    ([a, toA], [b, toB]) =>
      straightLine(a, to) - straightLine(b, to) || toA - toB || readingOrder(a, b),
  );
  return end === piece.at ? "blocked" : { board: arrive(board, piece, end), end };
}

/** B16: the cells that block a shot. @param {Board} board @param {Cell} from @param {Cell} to */
export function obstacles(board, from, to) {
  const { rise, run } = offset(from, to);
  const length = distance(from, to);
  const blocking = cellsWithin(board.map, from, length).filter((cell) => {
    const { blocks_shots, high } = groundAt(board, cell);
    return blocks_shots && !(high && groundAt(board, from).high);
  });
  /** How far a cell lies to one side of the line: at ±1 it touches it with a corner. @param {Cell} cell */
  const aside = (cell) => {
    const step = offset(from, cell);
    return (2 * (step.rise * run - step.run * rise)) / (Math.abs(rise) + Math.abs(run));
  };
  const isBetween = (/** @type {Cell} */ cell) =>
    distance(from, cell) < length && distance(cell, to) < length;
  const crossed = blocking.filter((cell) => isBetween(cell) && Math.abs(aside(cell)) < 1);
  if (board.rulebook.settings.corners !== "closed") return crossed;
  const touching = blocking.filter((cell) => {
    const [before, after] = [offset(from, cell), offset(cell, to)];
    const isAlongside = before.rise * after.rise >= 0 && before.run * after.run >= 0;
    return isAlongside && Math.abs(aside(cell)) === 1;
  });
  const isPaired = (/** @type {Cell} */ cell) =>
    touching.some((other) => aside(other) === -aside(cell) && straightLine(cell, other) === 2);
  return [...crossed, ...touching.filter(isPaired)];
}

/** @param {Board} board @param {Standing} piece @param {Order} order @returns {Forecast | string} */
function attack(board, piece, order) {
  const troop = board.rulebook.troops[piece.kind];
  const byArrow = order.do === "shoot";
  const range = byArrow ? troop.shot_range : 1;
  const target = board.pieces[order.target ?? ""];
  if (!isRegiment(piece) || !range) return "wrong_kind";
  if (!isStanding(target) || !isRegiment(target) || target.side === piece.side) return "bad_target";
  const stopped = whyStopped(piece, "attack");
  if (stopped) return stopped;
  if (distance(piece.at, target.at) > range) return "out_of_range";
  if (groundAt(board, target.at).shelters && !troop.storms_houses) return "target_in_house";
  if (byArrow && groundAt(board, target.at).high) return "target_on_mountain";
  if (byArrow && obstacles(board, piece.at, target.at).length) return "no_line";
  return isProtected(target) ? "protected" : strike(board, piece, target, byArrow);
}

/** B18, B24: its force, or its whole guard. @param {Board} board @param {Standing} regiment @param {"attack" | "defence"} sort */
export function strengthOf(board, regiment, sort) {
  const { settings, troops } = board.rulebook;
  const bare = regiment.men * troops[regiment.kind][sort];
  const led = ridersOf(board, regiment).some((rider) => rider.bonus === sort);
  const percent = (led ? settings.commander_bonus_percent : 0) + (regiment.boost?.[sort] ?? 0);
  return bare + Math.floor((bare * percent) / 100);
}

/** B18–B20. @param {Board} board @param {Standing} attacker @param {Standing} target @param {boolean} byArrow */
function strike(board, attacker, target, byArrow) {
  const { settings, troops } = board.rulebook;
  const flat = settings.damage === "flat";
  const reckoned = flat
    ? troops[target.kind].defence
    : (target.guard_left ?? strengthOf(board, target, "defence"));
  const ready =
    target.defending ||
    settings.defence === "always" ||
    (settings.defence === "melee_always" && !byArrow);
  const force = strengthOf(board, attacker, "attack");
  const guard = ready && !whyStopped(target, "guard") ? reckoned : 0;
  const dead = Math.min(target.men, Math.max(0, force - guard));
  const guard_left =
    !flat && settings.guard === "shared" ? reckoned - Math.min(guard, force) : undefined;
  const hit = { ...target, men: target.men - dead, guard_left };
  const changed = hit.men
    ? [hit]
    : [hit, ...ridersOf(board, target)].map((one) => ({ ...one, at: undefined }));
  return { board: withPieces(board, changed), blow: { force, guard, dead } };
}

/** @param {Board} board @param {Standing} caster @param {Order} order @returns {Forecast | string} */
function cast(board, caster, { spell = "smoke", ...order }) {
  const range = board.rulebook.troops[caster.kind].spell_range;
  const target = spell === "smoke" ? undefined : board.pieces[order.target ?? ""];
  const aim = spell === "smoke" ? order.cell : target && isRegiment(target) && target.at;
  if (!range) return "wrong_kind";
  if (!aim || !terrainAt(board.map, aim)) return "bad_target";
  const stopped = whyStopped(caster, "cast");
  if (stopped) return stopped;
  if (distance(caster.at, aim) > range) return "out_of_range";
  const { rounds, protects } = SPELL_TABLE[spell];
  const until =
    board.rulebook.settings.spell_clock === "by_round"
      ? halfTurnOf(roundOf(board.halfTurn) + rounds - 1, "defender")
      : board.halfTurn + halfTurnsOf(spell) - 1;
  if (!target)
    return {
      board: pushOut({ ...board, smoke: { ...board.smoke, [aim]: until } }, aim, caster.at),
    };
  if (isProtected(target) && !protects) return "protected";
  return {
    board: withPieces(board, [{ ...target, spells: { ...target.spells, [spell]: until } }]),
  };
}

/** B23. @param {Board} board @param {Cell} cell @param {Cell} casterAt */
function pushOut(board, cell, casterAt) {
  const regiment = regimentAt(board, cell);
  const inside = regiment ? [regiment] : standing(board).filter((one) => one.at === cell);
  return inside.reduce((now, piece) => {
    const [to] = [...reach(now, piece, 1).keys()]
      .filter((way) => way !== cell)
      .sort((a, b) => straightLine(b, casterAt) - straightLine(a, casterAt) || readingOrder(a, b));
    return to && !whyStopped(piece, "move") ? arrive(now, piece, to) : now;
  }, board);
}

/** @param {Board} board @param {Standing} piece @param {Order} order @returns {Forecast | string} */
function duel(board, piece, order) {
  const target = board.pieces[order.target ?? ""];
  if (isRegiment(piece)) return "wrong_kind";
  if (!isStanding(target) || target.side === piece.side) return "bad_target";
  if (regimentAt(board, piece.at) || regimentAt(board, target.at)) return "bad_target";
  return distance(piece.at, target.at) > 1 ? "out_of_range" : { board };
}

/** D12. What the dice will do cannot be foretold. @param {Board} board @param {Fly} order @returns {Forecast} */
function fly(board, { to, facing, ability }) {
  const { flier } = board;
  if (!flier || halfTurnOf(roundOf(board.halfTurn), flier.side) !== board.halfTurn)
    return { board, reason: "not_your_piece" };
  if (distance(flier.at, to) > FLIGHT_CELLS) return { board, reason: "out_of_range" };
  if (ability && !flier.uses) return { board, reason: "no_uses_left" };
  const uses = flier.uses - (ability ? 1 : 0);
  return { board: { ...board, flier: { ...flier, at: to, facing, uses } } };
}

/** @param {Board} board @returns {Forecast} */
const stay = (board) => ({ board });

const ACTIONS = { move, melee: attack, shoot: attack, cast, duel, defend: stay, request: stay };

/** @param {Board} board @param {Order} order @returns {Forecast} */
export function forecast(board, order) {
  if (order.do === "fly") return fly(board, order);
  const piece = board.pieces[order.piece];
  const target = board.pieces[order.target ?? ""];
  if (!isStanding(piece) || (target && !isStanding(target))) return { board, reason: "gone" };
  const outcome = ACTIONS[order.do](board, piece, order);
  return typeof outcome === "string" ? { board, reason: outcome } : outcome;
}

/** The board in a later half-turn, if the enemy does nothing. @param {Board} board @param {number} halfTurn */
export function later(board, halfTurn) {
  /** @param {Record<string, number>} lasts */
  const lasting = (lasts) =>
    Object.fromEntries(Object.entries(lasts).filter(([, last]) => last >= halfTurn));
  const pieces = Object.values(board.pieces).map((piece) => ({
    ...piece,
    spells: lasting(piece.spells),
    defending: piece.defending || halfTurn > board.halfTurn,
    guard_left: undefined,
  }));
  return { ...withPieces(board, pieces), halfTurn, smoke: lasting(board.smoke) };
}
