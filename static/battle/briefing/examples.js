// Small positions that show how blows work. Their figures are the hints' own, under the given rules.

import { forecast } from "../hints.js";
import { REGIMENT_KINDS } from "../original.js";
import { pieceId, SIDES } from "../terms.js";

/** @import { Standing } from "../browser-types.js" */
/** @import { Board, Forecast } from "../hints.js" */
/** @import { Cell, Kind, Order, Rulebook, Side } from "../types.js" */

/**
 * @typedef {object} Example
 * @property {string[]} rows
 * @property {Standing[]} pieces The target comes first.
 * @property {Attacker[2][]} actions One for each of the other pieces, against the target.
 * @property {NonNullable<Forecast["blow"]>[]} blows Of those orders that are attacks and do not fail.
 */
/** @typedef {[kind: Kind, at: Cell, action: "melee" | "shoot" | "cast"]} Attacker */

const PLAIN = ["..."];
/** @type {Kind[]} */
const TARGETS = ["infantry", ...REGIMENT_KINDS.filter((kind) => kind !== "infantry")];
const PAIRS = TARGETS.flatMap((target) => REGIMENT_KINDS.map((kind) => ({ target, kind })));

/** @param {Side} side */
export const enemyOf = (side) => SIDES[1 - SIDES.indexOf(side)];

/** At full strength. @param {Rulebook} rulebook @param {Side} side @param {number} slot @param {Kind} kind @param {Cell} at @returns {Standing} */
export function regiment({ troops }, side, slot, kind, at) {
  const { men } = troops[kind];
  return { id: pieceId(side, slot), side, kind, at, men, spells: {}, wading: [], defending: true };
}

/**
 * @param {Rulebook} rulebook @param {Side} side @param {string[]} rows
 * @param {[Kind, Cell]} enemy @param {Attacker[]} attackers @returns {Example}
 */
function played(rulebook, side, rows, enemy, attackers) {
  const target = regiment(rulebook, enemyOf(side), 1, ...enemy);
  const own = attackers.map(([kind, at], index) => regiment(rulebook, side, index + 1, kind, at));
  const orders = attackers.map(([, , action], index) => {
    const spell = action === "cast" ? "blindness" : undefined;
    return /** @type {Order} */ ({ piece: own[index].id, do: action, target: target.id, spell });
  });
  const pieces = [target, ...own];
  /** @type {Board} */
  let board = {
    rulebook,
    map: { rows, points: [], zones: {} },
    halfTurn: SIDES.indexOf(side) + 1,
    pieces: Object.fromEntries(pieces.map((piece) => [piece.id, piece])),
    smoke: {},
  };
  const blows = orders.flatMap((order) => {
    const outcome = forecast(board, order);
    board = outcome.board;
    return outcome.blow ?? [];
  });
  return { rows, pieces, actions: attackers.map(([, , action]) => action), blows };
}

/** @param {Example} example */
export const deadIn = ({ blows }) => blows.reduce((sum, { dead }) => sum + dead, 0);

/** Its figures are the whole sum, with nothing cut off at the regiment's last man. @param {Example} example */
const wounds = (example) => deadIn(example) > 0 && deadIn(example) < example.pieces[0].men;

/** The first that makes the point, with survivors if there is one. @param {Example[]} all @param {(example: Example) => boolean} makesThePoint */
function clearest(all, makesThePoint) {
  const apt = all.filter(makesThePoint);
  return apt.find(wounds) ?? apt.at(0);
}

/** An example is missing if these rules have no case of it. @param {Rulebook} rulebook @param {Side} side The reader's. */
export function examples(rulebook, side) {
  const play = played.bind(null, rulebook, side);
  const caster = REGIMENT_KINDS.find((kind) => rulebook.troops[kind].spell_range);
  const shooter = REGIMENT_KINDS.find((kind) => rulebook.troops[kind].shot_range);
  /** @param {(kind: Kind) => Attacker[]} attackers */
  const onEachTarget = (attackers) =>
    PAIRS.map(({ target, kind }) => play(PLAIN, [target, "b1"], attackers(kind)));

  const single = onEachTarget((kind) => [[kind, "a1", "melee"]]);
  const twice = onEachTarget((kind) => [
    [kind, "a1", "melee"],
    [kind, "c1", "melee"],
  ]);
  const blinded = caster
    ? onEachTarget((kind) => [
        [caster, "a1", "cast"],
        [kind, "c1", "melee"],
      ])
    : [];
  const aloneKillsNobody = (/** @type {Example} */ one) => !deadIn(single[blinded.indexOf(one)]);
  const shot = shooter && play([".T."], ["infantry", "c1"], [[shooter, "a1", "shoot"]]);
  return {
    force: clearest(single, (one) => deadIn(one) > 0) ?? single[0],
    joining: clearest(twice, (one) => one.blows[0].dead === 0 && deadIn(one) > 0),
    blindness: blinded.find(aloneKillsNobody) ?? blinded.at(0),
    lines: shot,
  };
}
