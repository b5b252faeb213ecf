// The rulings that need no map: taking back, the clock, the result and a duel's outcome.

import { reasonField } from "../../shared/master/reason.js";
import { timeLeft } from "../../ui/clock.js";
import { button } from "../../ui/controls.js";
import { choice, typed } from "../../ui/fields.js";
import { duration, t } from "../../ui/i18n.js";
import { closeDialog, openDialog, redraw } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { viewOf } from "../plans.js";
import { MUSTER } from "../terms.js";
import { revealText } from "../war-link.js";
import { fullNameOf, halfTurnName } from "../words.js";
import { justificationFields, sideChoices } from "./justification.js";
import { afterTakingsBack, rulingSender } from "./rulings.js";

/** @import { Game, Justification } from "../browser-types.js" */
/** @import { End, Fate, Matter, Ruling, Side } from "../types.js" */

const CLOCK_STEPS_SECONDS = [-60, -15, 15, 60];
const MAX_SECONDS = 86_400;
/** The last lets the game toss its coin. @type {(Fate | undefined)[]} */
const FATES = ["killed", "captured", undefined];
const ENDINGS = ["no_show", "surrender", "cancelled", "ruling"];

/** @param {Game} game @param {string} title @param {(send: (ruling: Ruling) => void) => unknown} body */
function openRuling(game, title, body, moment = viewOf(game).moment) {
  const rule = rulingSender(game, moment);
  const send = (/** @type {Ruling} */ ruling) => {
    closeDialog();
    rule(ruling);
  };
  openDialog({ title: () => title, body: () => body(send) });
}

/** S5. With no link, each goes on from the one queued before it. @param {Game} game */
export function openTakeBack(game) {
  const view = viewOf(game);
  const moment = afterTakingsBack(game);
  const last = moment.turn - 1;
  const closed = Array.from({ length: last - MUSTER + 1 }, (_, back) => last - back);
  const justification = { reason: "" };
  let to = last;
  const choose = typed((value) => {
    to = Number(value);
    redraw();
  });
  const verb = t("command.take_back");
  openRuling(
    game,
    verb,
    (send) => html`<label>${t("master.take_back_to")}
        <select @change=${choose}>
          ${closed.map((turn) => html`<option value=${turn}>${halfTurnName(turn, view)}</option>`)}
        </select>
      </label>
      <p>${t("master.take_back_text", { turn: halfTurnName(to, view) })}</p>
      ${reasonField(justification)}
      ${button(verb, () => send({ type: "take_back", to, ...justification }), { look: "primary" })}`,
    moment,
  );
}

/** B33. @param {Game} game */
export function openClock(game) {
  const view = viewOf(game);
  const { clock, setup } = view;
  /** @type {Justification} */
  const justification = { reason: "" };
  const leftMs = clock.state === "paused" ? clock.left_ms : timeLeft(game);
  let seconds = Math.ceil((leftMs ?? 0) / 1000) || setup.rulebook.settings.half_turn_seconds;
  const step = (/** @type {number} */ by) =>
    button(`${by < 0 ? "−" : "+"}${duration(Math.abs(by) * 1000)}`, () => (seconds += by), {
      disabled: seconds + by < 1 || seconds + by > MAX_SECONDS,
      repeats: true,
    });
  const verb = t("command.set_clock");
  openRuling(
    game,
    verb,
    (send) => html`<output class="code">${duration(seconds * 1000)}</output>
      <div class="segments">${CLOCK_STEPS_SECONDS.map(step)}</div>
      ${justificationFields(view, justification)}
      ${button(verb, () => send({ type: "set_clock", seconds, ...justification }), { look: "primary" })}`,
  );
}

/** @param {Game} game */
export const endingTitle = (game) =>
  t(viewOf(game).result ? "master.change_result" : "command.end");

/** B32. @param {Game} game */
export function openEnding(game) {
  const view = viewOf(game);
  const overrule = view.result !== undefined;
  /** @type {Justification} */
  const justification = { reason: "" };
  /** @type {Pick<End, "by" | "winner">} */
  const ending = { by: "ruling", winner: view.result?.winner };
  /** @type {[string, string][]} */
  const ways = ENDINGS.map((by) => [by, t(`ending.${by}`)]);
  const verb = endingTitle(game);
  openRuling(game, verb, (send) => {
    const { by } = ending;
    const winner = by === "cancelled" ? undefined : ending.winner;
    /** @type {[Side | undefined, string][]} */
    const winners = sideChoices(view);
    if (by === "ruling") winners.push([undefined, t("ending.nobody")]);
    return html`${choice(t("ending.by"), ways, by, (by) => Object.assign(ending, { by }))}
      ${by === "cancelled" ? nothing : choice(t("ending.winner"), winners, winner, (winner) => Object.assign(ending, { winner }))}
      ${justificationFields(view, justification)}
      ${overrule || justification.only_for ? nothing : html`<p class="hint">${revealText(view)}</p>`}
      ${button(verb, () => send({ type: "end", by, winner, overrule, ...justification }), {
        look: "primary",
        disabled: !winner && (by === "no_show" || by === "surrender"),
      })}
      ${overrule ? button(t("command.reopen"), () => send({ type: "reopen", ...justification }), { icon: "undo" }) : nothing}`;
  });
}

/** B26, S12. @param {Game} game @param {Matter} duel */
export function openDuel(game, { half_turn, order: { piece, target = "" } }) {
  const view = viewOf(game);
  const tossed = { loser_tossed: false, fate_tossed: false };
  /** @param {keyof typeof tossed} what @param {string} label */
  const toggle = (what, label) =>
    button(label, () => (tossed[what] = !tossed[what]), { icon: "coin", pressed: tossed[what] });
  openRuling(game, t("inbox.duel"), (send) => {
    const outcomes = (/** @type {string} */ loser) =>
      html`<div class="choice" role="group" aria-label=${fullNameOf(view, loser)}>
        <strong class=${view.pieces[loser].side}>${t("inbox.loser", { piece: fullNameOf(view, loser) })}</strong>
        <div class="segments">
          ${FATES.map((fate) =>
            button(t(fate ? `fate.${fate}` : "decided_by.coin"), () =>
              send({ type: "settle_duel", half_turn, piece, loser, fate, ...tossed }),
            ),
          )}
        </div>
      </div>`;
    return html`${toggle("loser_tossed", t("inbox.loser_tossed"))}
      ${toggle("fate_tossed", t("amend.fate_tossed"))} ${[piece, target].map(outcomes)}`;
  });
}
