// The cards of the master's inbox: what each says, and how it can be answered.

import { ask, button, confirm } from "../../ui/controls.js";
import { duration, t } from "../../ui/i18n.js";
import { closeDialog } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { badge } from "../board/emblems.js";
import { outlook } from "../outlook.js";
import { hasClosed, isSameOrder, viewOf } from "../plans.js";
import { SIDES, sideOf } from "../terms.js";
import {
  fullNameOf,
  halfTurnName,
  nameOf,
  orderLine,
  planLines,
  seatName,
  sideName,
  stageName,
} from "../words.js";
import { beginAmendment } from "./amend.js";
import { openDuel } from "./dialogs.js";
import { rulingSender, verdictOn } from "./rulings.js";
import { computerButton, play, stragglers } from "./seats.js";

/** @import { Context } from "../context.js" */
/** @import { Game } from "../browser-types.js" */
/** @import { HiddenJudged, Kind, Matter, Offer, Piece, Ruling, Side } from "../types.js" */
/** @import { Card } from "../../shared/master/inbox.js" */

const MORE_SECONDS = 60;

/** @param {string} title @param {(answer: string) => void} send @param {string} [text] */
const answerPrivately = (title, send, text) =>
  ask({ title, text, label: t("inbox.private_answer"), verb: title }, send);

/** @param {Game} game @param {number} halfTurn */
const takeBackText = (game, halfTurn) =>
  t("master.take_back_text", { turn: halfTurnName(halfTurn, viewOf(game)) });

/** @param {Game} game @param {Matter} item */
const about = (game, { half_turn, order }) => ({
  key: JSON.stringify([half_turn, order]),
  subject: halfTurnName(half_turn, viewOf(game)),
});

/** S4, B6: time is up, and a phone is silent or a regiment unplaced. @param {Context} context @returns {Card} */
export function silence({ game, ui }) {
  const view = viewOf(game);
  const rule = rulingSender(game);
  const seats = view.clock.state === "expired" ? view.clock.silent : [];
  const isSilent = (/** @type {Side} */ side) =>
    view.setup.seats[side].some((seat) => seats.includes(seat));
  /** @param {string} label @param {string} seat */
  const enter = (label, seat) =>
    button(label, () => {
      play(ui, seat);
      closeDialog();
    });
  const unplaced = stragglers(game);
  const lagging = SIDES.filter((side) => unplaced.some((one) => one.side === side));
  const line = (/** @type {Side} */ side) => {
    const own = unplaced.filter((one) => one.side === side);
    const pieces = own.map((one) => nameOf({ [one.id]: one }, one.id)).join(", ");
    return html`<p><strong class=${side}>${sideName(view, side)}</strong>: ${pieces}</p>`;
  };
  const more = t("inbox.more_time", { time: duration(MORE_SECONDS * 1000) });
  return {
    key: JSON.stringify(["silence", view.moment]),
    title: t(seats.length ? "inbox.silent" : "inbox.stragglers"),
    subject: halfTurnName(view.moment.turn, view),
    body: lagging.map(line),
    answers: [
      seats.map((seat) => enter(t("master.play", { seat: seatName(view, seat) }), seat)),
      lagging
        .filter((side) => !isSilent(side))
        .map((side) =>
          enter(t("inbox.place", { side: sideName(view, side) }), view.setup.seats[side][0]),
        ),
      SIDES.filter(isSilent).map((side) => computerButton(game, side)),
      button(more, () => rule({ type: "set_clock", seconds: MORE_SECONDS, reason: "" })),
      button(t(lagging.length ? "inbox.place_at_random" : "inbox.close_now"), () =>
        rule({ type: "close" }),
      ),
    ],
  };
}

/** B5. A verdict can be changed until deployment begins. @param {Game} game @param {Side} side @param {Kind[]} kinds @returns {Card} */
export function army(game, side, kinds) {
  const rule = rulingSender(game);
  const verdict = verdictOn(game, side);
  /** @param {boolean} approved @param {string} [answer] */
  const judge = (approved, answer) =>
    rule({ type: "judge_army", side, army: kinds, approved, answer, overrule: Boolean(verdict) });
  const verb = t(verdict ? "inbox.unapprove" : "inbox.send_back");
  const sendBack = button(verb, () => answerPrivately(verb, (answer) => judge(false, answer)));
  const approve = button(t("inbox.approve"), () => judge(true), { look: verdict ? "" : "primary" });
  const card = {
    key: `${side} ${kinds}`,
    subject: sideName(viewOf(game), side),
    body: html`<ul class="legend">${kinds.map((kind) => html`<li>${badge(side, kind)}${t(`kind.${kind}`)}</li>`)}</ul>`,
  };
  if (!verdict) return { ...card, title: t("inbox.army"), answers: [sendBack, approve] };
  return verdict.approved
    ? { ...card, title: t("inbox.army_approved"), answers: [sendBack] }
    : { ...card, title: t("inbox.army_sent_back"), answers: [approve] };
}

/**
 * B27: one card for a half-turn's hidden orders. If the half-turn waits for his word (S2), allowing
 * them gives that too, and there is a card even with none.
 * @param {Game} game @param {number} halfTurn @param {Matter[]} items @param {boolean} isAwaited
 * @returns {Card}
 */
export function hidden(game, halfTurn, items, isAwaited) {
  const view = viewOf(game);
  const rule = rulingSender(game);
  /** @type {Ruling[]} */
  const word = isAwaited ? [{ type: "go_on" }] : [];
  const allow = (answer = "") => rule(...verdicts(items, { vetoed: false, answer }), ...word);
  const isSeveral = items.length > 1;
  const excess = overLimit(game, halfTurn);
  const warning = (/** @type {Matter} */ { order }) =>
    excess.some((one) => isSameOrder(one, order))
      ? html`<span class="warning">${t("reason.too_many_hidden")}</span>`
      : nothing;
  const row = (/** @type {Matter} */ item) =>
    html`<li data-about=${about(game, item).key}>
      <span class="lines"><span>${orderLine(view.pieces, item.order)}</span>${warning(item)}</span>
      ${isSeveral ? vetoButton(game, [item]) : nothing}
    </li>`;
  const title = halfTurn < view.moment.turn ? "inbox.hidden_ran" : "inbox.hidden";
  const verb = t(isAwaited ? "inbox.allow_and_run" : isSeveral ? "inbox.allow_all" : "inbox.allow");
  const card = {
    key: JSON.stringify(["hidden", halfTurn, items, isAwaited]),
    title: t(isAwaited ? "inbox.word" : title),
    subject: halfTurnName(halfTurn, view),
  };
  if (items.length === 0) {
    const run = button(t("command.go_on"), () => allow(), { look: "primary" });
    return { ...card, body: html`<p>${t("inbox.no_hidden")}</p>`, answers: [run] };
  }
  return {
    ...card,
    body: html`<ul class="hidden-orders">${items.map(row)}</ul>`,
    answers: [
      button(verb, () => allow(), { look: "primary" }),
      vetoButton(game, items),
      button(t("command.answer"), () => answerPrivately(verb, allow)),
    ],
  };
}

/** The hidden orders that fail even if he allows them. @param {Game} game @param {number} halfTurn */
function overLimit(game, halfTurn) {
  if (hasClosed(game, halfTurn)) return [];
  const { steps } = outlook(game, sideOf(halfTurn), halfTurn);
  return steps.flatMap(({ order, outcome }) => (outcome.reason === "too_many_hidden" ? order : []));
}

/**
 * His answer goes with the first, so that the side reads it once.
 * @param {Matter[]} items @param {{vetoed: boolean, answer: string, overrule?: boolean}} verdict
 * @returns {Ruling[]}
 */
const verdicts = (items, { answer, ...verdict }) =>
  items.map(({ half_turn, order }, index) => ({
    type: "judge_hidden",
    half_turn,
    order,
    ...verdict,
    answer: index ? "" : answer,
  }));

/** @param {Game} game @param {Matter[]} items Of one half-turn. */
function vetoButton(game, items, overrule = false) {
  const rule = rulingSender(game);
  const [{ half_turn }] = items;
  const hasRun = half_turn < viewOf(game).moment.turn;
  const verb = t(hasRun ? "inbox.take_back_and_veto" : "inbox.veto");
  const veto = (/** @type {string} */ answer) =>
    rule(...verdicts(items, { vetoed: true, answer, overrule }));
  const all = t(hasRun ? "inbox.take_back_and_veto_all" : "inbox.veto_all");
  const label = items.length > 1 ? all : verb;
  return button(label, () =>
    answerPrivately(label, veto, hasRun ? takeBackText(game, half_turn) : undefined),
  );
}

/** @param {Game} game @param {HiddenJudged} judged @returns {Card} */
export function verdict(game, judged) {
  const { half_turn, order, vetoed } = judged;
  /** @type {Ruling} */
  const allow = { type: "judge_hidden", half_turn, order, vetoed: false, overrule: true };
  const verbs = { open: t("inbox.allow"), closed: t("inbox.take_back_and_allow") };
  return {
    ...about(game, judged),
    title: t(vetoed ? "inbox.vetoed" : "inbox.allowed"),
    body: html`<p>${orderLine(viewOf(game).pieces, order)}</p>`,
    answers: [
      vetoed ? admitButton(game, half_turn, allow, verbs) : vetoButton(game, [judged], true),
    ],
  };
}

/**
 * Lets something into a half-turn, which takes the battle back if that has closed (S5).
 * @param {Game} game @param {number} halfTurn @param {Ruling} ruling @param {{open: string, closed: string}} verbs
 */
function admitButton(game, halfTurn, ruling, { open, closed }) {
  const rule = rulingSender(game);
  if (halfTurn >= viewOf(game).moment.turn) return button(open, () => rule(ruling));
  const words = { title: closed, text: takeBackText(game, halfTurn), verb: t("command.take_back") };
  return button(closed, () => confirm(words, () => rule(ruling)));
}

/** @param {Game} game @param {Matter} item @param {string} title */
const answerButton = (game, { half_turn, order: { piece, text } }, title) =>
  button(title, () =>
    answerPrivately(
      title,
      (answer) => rulingSender(game)({ type: "answer", half_turn, piece, answer }),
      text,
    ),
  );

/** B27. A change made for it starts as its side's secret. @param {Context} context @param {Matter} item @returns {Card} */
export function request(context, item) {
  const view = viewOf(context.game);
  const { piece, text } = item.order;
  const { side, at } = view.pieces[piece];
  return {
    ...about(context.game, item),
    title: t("inbox.request"),
    body: html`<p>${fullNameOf(view, piece)}</p><blockquote>${text}</blockquote>`,
    answers: [
      button(t("command.amend"), () => beginAmendment(context, { piece, cell: at }, side)),
      answerButton(context.game, item, t("command.answer")),
    ],
  };
}

/** B26. @param {Game} game @param {Matter} item @returns {Card} */
export function duel(game, item) {
  const view = viewOf(game);
  const { half_turn, order } = item;
  const toss = () => rulingSender(game)({ type: "settle_duel", half_turn, piece: order.piece });
  return {
    ...about(game, item),
    title: t("inbox.duel"),
    body: html`<p>${fullNameOf(view, order.piece)} — ${fullNameOf(view, order.target ?? "")}</p>`,
    answers: [
      answerButton(game, item, t("inbox.call_off")),
      button(t("inbox.duel_result"), () => openDuel(game, item)),
      button(t("inbox.toss"), toss, { icon: "coin" }),
    ],
  };
}

/** S3, S5. @param {Game} game @param {Offer} offered @returns {Card} */
export function offer(game, { id, cause, seat, half_turn, plan }) {
  const view = viewOf(game);
  /** @param {boolean} admitted @returns {Ruling} */
  const judged = (admitted) => ({ type: "judge_offer", offer: id, admitted });
  const verbs = { open: t("inbox.admit"), closed: t("inbox.take_back_and_admit") };
  return {
    key: id,
    title: t(`inbox.offer.${cause}`),
    subject: `${seatName(view, seat)}, ${stageName(half_turn)}`,
    body: html`<ul>${planLines(view, plan).map((line) => html`<li>${line}</li>`)}</ul>`,
    answers: [
      admitButton(game, half_turn, judged(true), verbs),
      button(t("inbox.leave_out"), () => rulingSender(game)(judged(false))),
    ],
  };
}

/** B4. @param {Context} context @param {Piece} commander @returns {Card} */
export const latecomer = (context, { id, seat = "" }) => ({
  key: id,
  title: t("inbox.latecomer"),
  subject: seatName(viewOf(context.game), seat),
  answers: [button(t("inbox.place_commander"), () => beginAmendment(context, { piece: id }))],
});
