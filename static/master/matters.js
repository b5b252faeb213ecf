// The cards of the master's inbox: what each matter says, and how it can be answered.

import { badge } from "../battle/board/emblems.js";
import { planLines } from "../battle/panels/news.js";
import { isRuling, viewOf } from "../battle/plans.js";
import { SIDES } from "../battle/terms.js";
import {
  fullNameOf,
  halfTurnName,
  orderLine,
  seatName,
  sideName,
  stageName,
} from "../battle/words.js";
import { ask, button, confirm } from "../ui/controls.js";
import { duration, explain, t } from "../ui/i18n.js";
import { dismissButton, dismissIfResent, refusalOf } from "../ui/refusals.js";
import { closeDialog } from "../ui/screen.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { beginAmendment } from "./amend.js";
import { openDuel } from "./dialogs.js";
import { ruler, rulingText } from "./rulings.js";
import { computerButton, play } from "./seats.js";

/** @import { Table } from "../battle/desk.js" */
/** @import { Game, HiddenJudged, Matter, Offer, Piece, Ruling, Side, StoredCommand } from "../battle/types.js" */
/** @import { Card } from "./cards.js" */

const MORE_SECONDS = 60;

/** @param {string} title @param {(answer: string) => void} send @param {string} [text] */
const answerPrivately = (title, send, text) =>
  ask({ title, text, label: t("inbox.private_answer"), verb: title }, send);

/** @param {Game} game @param {number} halfTurn */
const takeBackText = (game, halfTurn) =>
  t("master.take_back_text", { turn: halfTurnName(halfTurn, viewOf(game)) });

/** @param {Game} game @param {Matter} matter */
const about = (game, { half_turn, order }) => ({
  key: JSON.stringify([half_turn, order]),
  subject: halfTurnName(half_turn, viewOf(game)),
});

/** @param {Game} game @returns {Card[]} */
export const refusedRulings = (game) =>
  game.refused.flatMap((one) => (isRuling(one.command) ? refused(game, one, one.command) : []));

/**
 * S6: one that came too late, or clashed with his other device, is sent again on one tap.
 * @param {Game} game @param {StoredCommand} stored @param {Ruling} ruling @returns {Card}
 */
function refused(game, stored, ruling) {
  const { code, params } = refusalOf(stored);
  const clashed = code === "decided_otherwise";
  const mayStand = clashed || code === "moved_on";
  const words = "answer" in ruling ? ruling.answer : "reason" in ruling && ruling.reason;
  const insist = async () => {
    await ruler(game)({ ...ruling, ...(clashed && { overrule: true }) });
    dismissIfResent(game, stored);
  };
  return {
    key: stored.id,
    title: t(mayStand ? "inbox.to_confirm" : "inbox.refused"),
    subject: explain({ code, params }),
    body: html`<p>${rulingText(viewOf(game), ruling)}</p>
      ${words ? html`<blockquote>${words}</blockquote>` : nothing}`,
    answers: [
      dismissButton(game, stored),
      mayStand ? button(t("inbox.confirm"), insist, { look: "primary" }) : nothing,
    ],
  };
}

/** S4, B6: time is up, and a phone is silent or a regiment unplaced. @param {Table} table @returns {Card} */
export function silence({ game, desk }) {
  const view = viewOf(game);
  const rule = ruler(game);
  const seats = view.clock.state === "expired" ? view.clock.silent : [];
  const enter = (/** @type {string} */ seat) =>
    button(t("master.play", { seat: seatName(view, seat) }), () => {
      play(desk, seat);
      closeDialog();
    });
  const more = t("inbox.more_time", { time: duration(MORE_SECONDS * 1000) });
  return {
    key: "silence",
    title: t(seats.length ? "inbox.silent" : "inbox.stragglers"),
    subject: halfTurnName(view.moment.turn, view),
    answers: [
      seats.map(enter),
      SIDES.filter((side) => view.setup.seats[side].some((seat) => seats.includes(seat))).map(
        (side) => computerButton(game, side),
      ),
      button(more, () => rule({ type: "set_clock", seconds: MORE_SECONDS, reason: "" })),
      button(t("inbox.close_now"), () => rule({ type: "close" })),
    ],
  };
}

/** B5. @param {Game} game @param {Side} side @param {string[]} kinds @returns {Card} */
export function army(game, side, kinds) {
  const view = viewOf(game);
  const rule = ruler(game);
  const overrule = view.camps[side]?.verdict !== undefined;
  /** @param {boolean} approved @param {string} [answer] */
  const judge = (approved, answer) =>
    rule({ type: "judge_army", side, army: kinds, approved, answer, overrule });
  const sendBack = t("inbox.send_back");
  return {
    key: side,
    title: t(overrule ? "inbox.army_sent_back" : "inbox.army"),
    subject: sideName(view, side),
    body: html`<ul class="legend">${kinds.map((kind) => html`<li>${badge(side, kind)}${t(`kind.${kind}`)}</li>`)}</ul>`,
    answers: [
      overrule
        ? nothing
        : button(sendBack, () => answerPrivately(sendBack, (answer) => judge(false, answer))),
      button(t("inbox.approve"), () => judge(true), { look: overrule ? "" : "primary" }),
    ],
  };
}

/** B27. @param {Game} game @param {Matter} matter @returns {Card} */
export function hidden(game, matter) {
  const { moment, pieces } = viewOf(game);
  const { half_turn, order } = matter;
  const rule = ruler(game);
  const allow = (answer = "") =>
    rule({ type: "judge_hidden", half_turn, order, vetoed: false, answer });
  return {
    ...about(game, matter),
    title: t(half_turn < moment.turn ? "inbox.hidden_ran" : "inbox.hidden"),
    body: html`<p>${orderLine(pieces, order)}</p>`,
    answers: [
      vetoButton(game, matter, false),
      button(t("command.answer"), () => answerPrivately(t("inbox.allow"), allow)),
      button(t("inbox.allow"), () => allow(), { look: "primary" }),
    ],
  };
}

/** @param {Game} game @param {Matter} matter @param {boolean} overrule */
function vetoButton(game, { half_turn, order }, overrule) {
  const rule = ruler(game);
  const hasRun = half_turn < viewOf(game).moment.turn;
  const verb = t(hasRun ? "inbox.take_back_and_veto" : "inbox.veto");
  const veto = (/** @type {string} */ answer) =>
    rule({ type: "judge_hidden", half_turn, order, vetoed: true, answer, overrule });
  return button(verb, () =>
    answerPrivately(verb, veto, hasRun ? takeBackText(game, half_turn) : undefined),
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
    answers: [vetoed ? admitButton(game, half_turn, allow, verbs) : vetoButton(game, judged, true)],
  };
}

/**
 * Lets something into a half-turn, which takes the battle back if that has closed (S5).
 * @param {Game} game @param {number} halfTurn @param {Ruling} ruling @param {{open: string, closed: string}} verbs
 */
function admitButton(game, halfTurn, ruling, { open, closed }) {
  const rule = ruler(game);
  if (halfTurn >= viewOf(game).moment.turn) return button(open, () => rule(ruling));
  const words = { title: closed, text: takeBackText(game, halfTurn), verb: t("command.take_back") };
  return button(closed, () => confirm(words, () => rule(ruling)));
}

/** @param {Game} game @param {Matter} matter @param {string} title */
const answerButton = (game, { half_turn, order: { piece, text } }, title) =>
  button(title, () =>
    answerPrivately(
      title,
      (answer) => ruler(game)({ type: "answer", half_turn, piece, answer }),
      text,
    ),
  );

/** B27. A change made for it starts as its side's secret. @param {Table} table @param {Matter} matter @returns {Card} */
export function request(table, matter) {
  const view = viewOf(table.game);
  const { piece, text } = matter.order;
  const { side, at } = view.pieces[piece];
  return {
    ...about(table.game, matter),
    title: t("inbox.request"),
    body: html`<p>${fullNameOf(view, piece)}</p><blockquote>${text}</blockquote>`,
    answers: [
      button(t("command.amend"), () => beginAmendment(table, { piece, cell: at }, side)),
      answerButton(table.game, matter, t("command.answer")),
    ],
  };
}

/** B26. @param {Game} game @param {Matter} matter @returns {Card} */
export function duel(game, matter) {
  const view = viewOf(game);
  const { half_turn, order } = matter;
  const toss = () => ruler(game)({ type: "settle_duel", half_turn, piece: order.piece });
  return {
    ...about(game, matter),
    title: t("inbox.duel"),
    body: html`<p>${fullNameOf(view, order.piece)} — ${fullNameOf(view, order.target ?? "")}</p>`,
    answers: [
      answerButton(game, matter, t("inbox.call_off")),
      button(t("inbox.duel_result"), () => openDuel(game, matter)),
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
      button(t("inbox.leave_out"), () => ruler(game)(judged(false))),
    ],
  };
}

/** B4. @param {Table} table @param {Piece} commander @returns {Card} */
export const latecomer = (table, { id, seat = "" }) => ({
  key: id,
  title: t("inbox.latecomer"),
  subject: seatName(viewOf(table.game), seat),
  answers: [button(t("inbox.place_commander"), () => beginAmendment(table, { piece: id }))],
});
