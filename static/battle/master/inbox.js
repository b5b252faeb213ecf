// The master's inbox. An answered card disappears at once, even with no link (S6).

import { cards, unsentRulings } from "../../shared/master/inbox.js";
import { notice } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { isDone, isRuling, isSameOrder, viewOf } from "../plans.js";
import { DEPLOYMENT, MUSTER, SIDES } from "../terms.js";
import * as cardFor from "./cards.js";
import { realRolls, stillWanted } from "./real-rolls.js";
import { refusedRulings } from "./refusals.js";
import { rulingText } from "./ruling-words.js";
import { queued, verdictOn } from "./rulings.js";
import { stragglers } from "./seats.js";

/** @import { Context } from "../context.js" */
/** @import { Game } from "../browser-types.js" */
/** @import { Matter } from "../types.js" */
/** @import { Card } from "../../shared/master/inbox.js" */

/** @param {Context} context */
export function inbox(context) {
  const { game } = context;
  const texts = game.outbox.flatMap(({ command, moment }) =>
    isRuling(command) ? rulingText(viewOf(game), command, moment) : [],
  );
  const unsent = unsentRulings(game, texts, String);
  return html`${cards(waiting(context))} ${unsent} ${overtime(game)} ${answered(game)}`;
}

/** What holds the battle up comes first. @param {Context} context @returns {Card[]} */
export function waiting(context) {
  const { game } = context;
  const { offers = [], referrals = [] } = viewOf(game).inbox ?? {};
  const rulings = queued(game);
  const hidden = hiddenOrders(game);
  return [
    ...refusedRulings(game),
    ...realRolls(game),
    ...hidden.filter(({ isAwaited }) => isAwaited).map(({ card }) => card),
    ...(isHeldUp(game) ? [cardFor.silence(context)] : []),
    ...armies(game, (verdict) => !verdict),
    ...offers
      .filter(({ id }) => !rulings.some((one) => one.type === "judge_offer" && one.offer === id))
      .map((offer) => cardFor.offer(game, offer)),
    ...referrals
      .filter((item) => !isAnswered(game, item))
      .map((item) =>
        item.order.do === "duel" ? cardFor.duel(game, item) : cardFor.request(context, item),
      ),
    ...hidden.filter(({ isAwaited }) => !isAwaited).map(({ card }) => card),
    ...latecomers(game)
      .filter(({ id }) => !rulings.some((one) => one.type === "amend" && one.piece === id))
      .map((commander) => cardFor.latecomer(context, commander)),
  ];
}

/** B27: a card for each half-turn. @param {Game} game */
function hiddenOrders(game) {
  const { inbox: matters, moment } = viewOf(game);
  const items = matters?.hidden.filter((item) => !isJudged(game, item)) ?? [];
  const awaited = stillWanted(game)?.what === "word" ? [moment.turn] : [];
  return [...new Set([...awaited, ...items.map(({ half_turn }) => half_turn)])].map((turn) => {
    const own = items.filter(({ half_turn }) => half_turn === turn);
    const isAwaited = awaited.includes(turn);
    return { isAwaited, card: cardFor.hidden(game, turn, own, isAwaited) };
  });
}

/** S4. @param {Game} game */
function isHeldUp(game) {
  const { clock, moment } = viewOf(game);
  if (clock.state !== "expired") return false;
  const entered =
    clock.silent.every((seat) => isDone(game, seat, moment.turn)) && stragglers(game).length === 0;
  return !entered && !queued(game).some(({ type }) => ["close", "set_clock", "end"].includes(type));
}

/** @param {Game} game @param {(verdict?: {approved: boolean}) => boolean} isWanted */
function armies(game, isWanted) {
  const { moment, camps, result } = viewOf(game);
  if (moment.turn !== MUSTER || result) return [];
  return SIDES.flatMap((side) => {
    const army = camps[side]?.army;
    return army && isWanted(verdictOn(game, side)) ? cardFor.army(game, side, army) : [];
  });
}

/** @param {Game} game @param {Matter} item */
const isAnswered = (game, { half_turn, order }) =>
  queued(game).some(
    (one) =>
      (one.type === "answer" || one.type === "settle_duel") &&
      one.half_turn === half_turn &&
      one.piece === order.piece,
  );

/** @param {Game} game @param {Matter} item */
const isJudged = (game, { half_turn, order }) =>
  queued(game).some(
    (one) =>
      one.type === "judge_hidden" && one.half_turn === half_turn && isSameOrder(one.order, order),
  );

/** @param {Game} game */
function latecomers(game) {
  const { moment, camps, result } = viewOf(game);
  if (moment.turn <= DEPLOYMENT || result) return [];
  return Object.values(camps).flatMap(({ reserve }) => Object.values(reserve));
}

/** B7. @param {Game} game */
function overtime(game) {
  const { started_ms, setup, result } = viewOf(game);
  const count = Math.floor((game.nowMs - (started_ms ?? Number.NaN)) / 60_000);
  const over = game.online && !result && count * 60 >= setup.rulebook.settings.battle_seconds;
  return over ? notice("warn", t("inbox.overtime", { count })) : nothing;
}

/** Verdicts stay within reach, since he may change his mind. @param {Game} game */
function answered(game) {
  const judged = viewOf(game).inbox?.judged.filter((one) => !isJudged(game, one)) ?? [];
  const list = [
    ...armies(game, (verdict) => verdict !== undefined),
    ...judged.reverse().map((verdict) => cardFor.verdict(game, verdict)),
  ];
  if (list.length === 0) return nothing;
  return html`<details class="answered">
    <summary>${t("inbox.answered", { count: list.length })}</summary>
    <div class="stack">${cards(list)}</div>
  </details>`;
}
