// The lines that advice adds to the rows of pieces and orders, and who of a side is done.

import { t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { isSeated } from "../context.js";
import { standing } from "../hints.js";
import { isAwaited, isDone, isFinal, viewOf } from "../plans.js";
import { isComputer } from "../stand-in.js";
import { isRegiment, MUSTER } from "../terms.js";
import { seatName } from "../words.js";
import { causeOf } from "./causes.js";
import { authors, dangersOf, dangerText, riskText } from "./dangers.js";
import { helpFor } from "./threats.js";

/** @import { Context, Seated } from "../context.js" */
/** @import { Step } from "../outlook.js" */

/** Only the selected piece has room to say from whom. @param {Seated} context @param {string} id */
export function dangerNote(context, id) {
  const danger = dangersOf(context).find(({ piece }) => piece.id === id);
  if (!danger) return undefined;
  const text = id === context.ui.selected ? dangerText(context.board, danger) : riskText(danger);
  return html`<span class="danger">${icon("warning")}${text}</span>`;
}

/** Why an order, given or only offered, would not do what was meant. @param {Context} context @param {Omit<Step, "seat">} step */
export function orderNote(context, { order, before, outcome }) {
  if (outcome.blow?.dead === 0)
    return isSeated(context) && whatWouldWork(context, { order, before });
  if (order.do === "move" && outcome.end && !outcome.board.pieces[order.piece].at)
    return html`<span class="warning">${t("plan.commander_falls")}</span>`;
  return causeOf(before, order, outcome)?.text;
}

/** @param {Seated} context @param {Pick<Step, "order" | "before">} attack */
function whatWouldWork({ steps, side }, { order, before }) {
  const own = steps.findIndex((step) => step.order.piece === order.piece);
  const [earlier, following] = own < 0 ? [steps, []] : [steps.slice(0, own), steps.slice(own + 1)];
  const meetsWornGuard = (/** @type {Step} */ step) =>
    step.order.target === order.target &&
    step.outcome.blow?.dead &&
    step.outcome.blow.guard < (steps[own].outcome.blow?.guard ?? 0) &&
    before.rulebook.settings.guard === "shared" &&
    !("blindness" in step.before.pieces[order.target ?? ""].spells);
  const next = steps[own]?.order === order && following.find(meetsWornGuard);
  if (next) return t("advice.wears_guard", { piece: authors(before.pieces, [next.order]) });
  const busy = [order, ...earlier.map((step) => step.order)].map(({ piece }) => piece);
  const helpers = standing(before).filter(
    (one) => one.side === side && isRegiment(one) && !busy.includes(one.id),
  );
  const help = helpFor(before, order, helpers);
  if (!help) return t("advice.no_help");
  return t("advice.with_help", { helpers: authors(before.pieces, help.orders), dead: help.dead });
}

/** S2: a half-turn closes only when both seats are done. @param {Seated} context */
export function allyState({ game, seat, side, halfTurn }) {
  const view = viewOf(game);
  const ally = view.setup.seats[side].find((one) => one !== seat && view.taken.includes(one));
  if (!ally || halfTurn === MUSTER || isComputer(view, side) || isFinal(game, halfTurn))
    return nothing;
  const name = { seat: seatName(view, ally) };
  const isNow = halfTurn === view.moment.turn;
  if (!isDone(game, ally, halfTurn))
    return html`<p class="ally" role="status">${icon("clock")}${t(isNow ? "advice.ally_awaited" : "advice.ally_not_done", name)}</p>`;
  const key = isNow && isAwaited(game, seat) ? "advice.ally_waits" : "advice.ally_done";
  return html`<p class="ally is-done" role="status">${icon("check")}${t(key, name)}</p>`;
}
