// All that waits on the master's word. What he has answered leaves at once, link or no link (S6).

import { isDone, isSameOrder, viewOf } from "../battle/plans.js";
import { DEPLOYMENT, MUSTER, SIDES } from "../battle/terms.js";
import { button, notice } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { icon } from "../ui/icons.js";
import { openDialog } from "../ui/screen.js";
import { repeat } from "../vendor/lit-html/directives/repeat.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import * as matters from "./matters.js";
import { queued, rulingText } from "./rulings.js";

/** @import { Table } from "../battle/desk.js" */
/** @import { Game, Matter } from "../battle/types.js" */
/** @import { Card } from "./matters.js" */

/** @param {Table} table */
export function inbox(table) {
  const { game } = table;
  return html`${cards(waiting(table))} ${unsent(game)} ${overtime(game)} ${answered(game)}`;
}

/** Stays in sight while he plays a seat. @param {Table} table */
export function inboxButton(table) {
  const count = waiting(table).length;
  const body = () =>
    html`${waiting(table).length ? nothing : html`<p class="hint">${t("inbox.empty")}</p>`}${inbox(table)}`;
  const label = html`<span class="row">${icon("inbox")}<b class="inbox-count">${count}</b></span>
    <span>${t("inbox.title")}</span>`;
  return button(label, () => openDialog({ title: () => t("inbox.title"), body }), {
    look: count ? "inbox-button some" : "inbox-button",
  });
}

/** Keyed, so that the focus never passes to the next matter's button. @param {Card[]} list */
const cards = (list) =>
  repeat(
    list,
    ({ key }) => key,
    ({
      title,
      subject,
      body,
      answers,
    }) => html`<section class="card stack matter" aria-label=${title}>
      <h2>${title} <small>${subject}</small></h2>
      ${body}
      <div class="row">${answers}</div>
    </section>`,
  );

/** What holds the battle up comes first. @param {Table} table @returns {Card[]} */
function waiting(table) {
  const { game } = table;
  const { offers = [], referrals = [], hidden = [] } = viewOf(game).inbox ?? {};
  const rulings = queued(game);
  return [
    ...matters.refusedRulings(game),
    ...(isHeldUp(game) ? [matters.silence(table)] : []),
    ...armies(game, (verdict) => !verdict),
    ...offers
      .filter(({ id }) => !rulings.some((one) => one.type === "judge_offer" && one.offer === id))
      .map((offer) => matters.offer(game, offer)),
    ...referrals
      .filter((matter) => !isAnswered(game, matter))
      .map((matter) =>
        matter.order.do === "duel" ? matters.duel(game, matter) : matters.request(table, matter),
      ),
    ...hidden
      .filter((matter) => !isJudged(game, matter))
      .map((matter) => matters.hidden(game, matter)),
    ...latecomers(game)
      .filter(({ id }) => !rulings.some((one) => one.type === "amend" && one.piece === id))
      .map((commander) => matters.latecomer(table, commander)),
  ];
}

/** S4. @param {Game} game */
function isHeldUp(game) {
  const { clock, moment } = viewOf(game);
  if (clock.state !== "expired") return false;
  const entered =
    clock.silent.length > 0 && clock.silent.every((seat) => isDone(game, seat, moment.turn));
  return !entered && !queued(game).some(({ type }) => ["close", "set_clock", "end"].includes(type));
}

/** @param {Game} game @param {(verdict?: {approved: boolean}) => boolean} isWanted */
function armies(game, isWanted) {
  const { moment, camps, result } = viewOf(game);
  if (moment.turn !== MUSTER || result) return [];
  return SIDES.flatMap((side) => {
    const { army, verdict } = camps[side] ?? {};
    const isQueued = queued(game).some((one) => one.type === "judge_army" && one.side === side);
    return army && !isQueued && isWanted(verdict) ? matters.army(game, side, army) : [];
  });
}

/** @param {Game} game @param {Matter} matter */
const isAnswered = (game, { half_turn, order }) =>
  queued(game).some(
    (one) =>
      (one.type === "answer" || one.type === "settle_duel") &&
      one.half_turn === half_turn &&
      one.piece === order.piece,
  );

/** @param {Game} game @param {Matter} matter */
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

/** With a link they are gone before they could be read. @param {Game} game */
function unsent(game) {
  const rulings = queued(game);
  if (rulings.length === 0 || (game.online && !game.trouble)) return nothing;
  return notice(
    "warn",
    html`<strong>${t("inbox.queued")}</strong>
      <ul class="queued">${rulings.map((one) => html`<li>${rulingText(viewOf(game), one)}</li>`)}</ul>`,
  );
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
    ...armies(game, (verdict) => verdict?.approved === false),
    ...judged.reverse().map((verdict) => matters.verdict(game, verdict)),
  ];
  if (list.length === 0) return nothing;
  return html`<details class="answered">
    <summary>${t("inbox.answered", { count: list.length })}</summary>
    <div class="stack">${cards(list)}</div>
  </details>`;
}
