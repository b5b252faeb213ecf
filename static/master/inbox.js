// All that waits on the master's word.

import { badge } from "../battle/board/emblems.js";
import { planLines } from "../battle/panels/news.js";
import { viewOf } from "../battle/plans.js";
import { DEPLOYMENT, MUSTER, SIDES } from "../battle/terms.js";
import { halfTurnName, nameOf, orderLine, seatName, stageName } from "../battle/words.js";
import { ask, button, notice } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { closeDialog, openDialog } from "../ui/screen.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { openAmend } from "./amend.js";
import { confirmTakeBack, ruling } from "./controls.js";

/** @import { Table } from "../battle/desk.js" */
/** @import { Game, Matter, Offer, Piece, Ruling, Side } from "../battle/types.js" */

/** @param {Table} table */
export function inbox(table) {
  const { game } = table;
  const { inbox: waiting, camps } = viewOf(game);
  return html`${overtime(game)} ${SIDES.map((side) => army(game, side))}
    ${waiting?.offers.map((one) => offer(game, one))}
    ${waiting?.referrals.map((one) => (one.order.do === "duel" ? duel(game, one) : request(game, one)))}
    ${waiting?.hidden.map((one) => hidden(table, one))}
    ${latecomers(game).map((one) => latecomer(game, one))}
    ${Object.values(camps).map(({ vetoes }) => vetoes.map((one) => standingVeto(table, one)))}`;
}

/** @param {string} title @param {string} subject @param {unknown} body @param {unknown[]} answers */
const matter = (
  title,
  subject,
  body,
  ...answers
) => html`<section class="card stack matter" aria-label=${title}>
  <h2>${title} <small>${subject}</small></h2>
  ${body}
  <div class="row">${answers}</div>
</section>`;

/** @param {string} title @param {(answer: string) => void} send @param {string} [text] */
const answerPrivately = (title, send, text) =>
  ask({ title, text, label: t("inbox.private_answer"), verb: title }, send);

/** B7. @param {Game} game */
function overtime(game) {
  const { started_ms, setup, result } = viewOf(game);
  const count = Math.floor((game.nowMs - (started_ms ?? Number.NaN)) / 60_000);
  const over = game.online && !result && count * 60 >= setup.rulebook.settings.battle_seconds;
  return over ? notice("warn", t("inbox.overtime", { count })) : nothing;
}

/** One that he sent back stays in sight, since he may relent. @param {Game} game @param {Side} side */
function army(game, side) {
  const { moment, camps } = viewOf(game);
  const { army: kinds, verdict } = camps[side] ?? {};
  if (moment.turn !== MUSTER || !kinds || verdict?.approved) return nothing;
  /** @param {boolean} approved @param {string} [answer] */
  const judge = (approved, answer) =>
    ruling(game, { type: "judge_army", side, army: kinds, approved, answer })();
  const sendBack = t("inbox.send_back");
  return matter(
    t(verdict ? "inbox.army_sent_back" : "inbox.army"),
    t(`side.${side}`),
    html`<ul class="legend">${kinds.map((kind) => html`<li>${badge(side, kind)}${t(`kind.${kind}`)}</li>`)}</ul>`,
    verdict
      ? nothing
      : button(sendBack, () => answerPrivately(sendBack, (answer) => judge(false, answer))),
    button(t("inbox.approve"), () => judge(true), { look: verdict ? "" : "primary" }),
  );
}

/** @param {Table} table @param {Matter} waiting */
function hidden({ game, board: { pieces } }, { half_turn, order }) {
  const { moment } = viewOf(game);
  const hasRun = half_turn < moment.turn;
  /** @param {boolean} vetoed @returns {(answer?: string) => void} */
  const judge = (vetoed) => (answer) =>
    game.send(
      () => [{ command: { type: "judge_hidden", half_turn, order, vetoed, answer } }],
      moment,
    );
  const veto = t(hasRun ? "inbox.take_back_and_veto" : "inbox.veto");
  const warning = hasRun
    ? t("master.take_back_text", { turn: halfTurnName(half_turn) })
    : undefined;
  return matter(
    t(hasRun ? "inbox.hidden_ran" : "inbox.hidden"),
    halfTurnName(half_turn),
    html`<p>${orderLine(pieces, order)}</p>`,
    button(veto, () => answerPrivately(veto, judge(true), warning)),
    button(t("command.answer"), () => answerPrivately(t("inbox.allow"), judge(false))),
    button(t("inbox.allow"), () => judge(false)(), { look: "primary" }),
  );
}

/** A veto can be lifted until its half-turn closes. @param {Table} table @param {Matter} waiting */
const standingVeto = ({ game, board: { pieces } }, { half_turn, order }) =>
  matter(
    t("inbox.vetoed"),
    halfTurnName(half_turn),
    html`<p>${orderLine(pieces, order)}</p>`,
    button(
      t("inbox.allow"),
      ruling(game, { type: "judge_hidden", half_turn, order, vetoed: false }),
    ),
  );

/** @param {Game} game @param {Matter} waiting @param {string} title */
const answerButton = (game, { half_turn, order: { piece, text } }, title) =>
  button(title, () =>
    answerPrivately(
      title,
      (answer) => ruling(game, { type: "answer", half_turn, piece, answer })(),
      text,
    ),
  );

/** @param {Game} game @param {Matter} waiting */
function request(game, waiting) {
  const { pieces } = viewOf(game);
  const { piece, text } = waiting.order;
  return matter(
    t("inbox.request"),
    halfTurnName(waiting.half_turn),
    html`<p>${nameOf(pieces, piece)}</p><blockquote>${text}</blockquote>`,
    button(t("command.amend"), () => openAmend(game, pieces[piece])),
    answerButton(game, waiting, t("command.answer")),
  );
}

/** @param {Game} game @param {Matter} waiting */
function duel(game, waiting) {
  const { pieces } = viewOf(game);
  const {
    half_turn,
    order: { piece, target = "" },
  } = waiting;
  const full = (/** @type {string} */ id) =>
    `${nameOf(pieces, id)} (${t(`side.${pieces[id].side}`)})`;
  /** @param {string} [loser] @param {string} [fate] */
  const settle = (loser, fate) => () => {
    ruling(game, { type: "settle_duel", half_turn, piece, loser, fate })();
    closeDialog();
  };
  const outcomes = () =>
    [piece, target].map((id) =>
      ["killed", "captured"].map((fate) =>
        button(`${full(id)}: ${t(`fate.${fate}`)}`, settle(id, fate)),
      ),
    );
  return matter(
    t("inbox.duel"),
    halfTurnName(half_turn),
    html`<p>${full(piece)} — ${full(target)}</p>`,
    answerButton(game, waiting, t("inbox.call_off")),
    button(t("inbox.duel_result"), () =>
      openDialog({ title: () => t("inbox.duel"), body: outcomes }),
    ),
    button(t("inbox.toss"), settle(), { icon: "coin" }),
  );
}

/** @param {Game} game @param {Offer} offered */
function offer(game, { id, cause, seat, half_turn, plan }) {
  const view = viewOf(game);
  const closed = half_turn < view.moment.turn;
  /** @type {Ruling} */
  const admit = { type: "judge_offer", offer: id, admitted: true };
  return matter(
    t(`inbox.offer.${cause}`),
    `${seatName(view, seat)}, ${stageName(half_turn)}`,
    html`<ul>${planLines(view, plan).map((line) => html`<li>${line}</li>`)}</ul>`,
    closed
      ? button(t("inbox.take_back_and_admit"), () => confirmTakeBack(game, half_turn, admit))
      : button(t("inbox.admit"), ruling(game, admit)),
    button(t("inbox.leave_out"), ruling(game, { ...admit, admitted: false })),
  );
}

/** @param {Game} game */
function latecomers(game) {
  const { moment, camps, result } = viewOf(game);
  if (moment.turn <= DEPLOYMENT || result) return [];
  return Object.values(camps).flatMap(({ reserve }) => Object.values(reserve));
}

/** @param {Game} game @param {Piece} commander */
const latecomer = (game, commander) =>
  matter(
    t("inbox.latecomer"),
    seatName(viewOf(game), commander.seat ?? ""),
    nothing,
    button(t("inbox.place_commander"), () => openAmend(game, commander)),
  );
