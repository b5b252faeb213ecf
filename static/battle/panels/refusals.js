// A seat's commands that the server refused (S5, S9). The master's rulings go to his inbox.

import { button, notice } from "../../ui/controls.js";
import { explain, t } from "../../ui/i18n.js";
import { dismissButton, dismissIfResent, refusalOf } from "../../ui/refusals.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { changeOrders } from "../commanding.js";
import { isSeated } from "../context.js";
import {
  heldOrders,
  isEmpty,
  isFinal,
  isRuling,
  isSameOrder,
  planIn,
  seatOf,
  sideFor,
  viewOf,
} from "../plans.js";
import { DEPLOYMENT, halfTurnOf, MUSTER, roundOf } from "../terms.js";
import { planLines, stageName } from "../words.js";

/** @import { Context } from "../context.js" */
/** @import { Game, StoredCommand } from "../browser-types.js" */
/** @import { Orders, Plan } from "../types.js" */

/** @param {Context} context */
export const refusals = (context) =>
  context.game.refused
    .filter((one) => !isRuling(one.command) && !wasAdmitted(context.game, one))
    .map((one) => refusal(context, one));

/** @param {Context} context @param {StoredCommand} refused */
function refusal(context, refused) {
  const { game } = context;
  const plan = planIn(refused.command);
  const missed = plan && missedPart(game, refused, plan);
  const view = viewOf(game);
  const lines = missed ? planLines(view, missed) : [];
  const isPart = plan && lines.length < planLines(view, plan).length;
  const what = plan ? planName(plan) : t(`command.${refused.command.type}`);
  // The master is not offered an empty late plan, so the usual words would promise too much.
  const isVoid = plan && isEmpty(plan) && refused.receipt?.code === "late";
  const why = isVoid ? t("plan.closed", { stage: what }) : explain(refusalOf(refused));
  return notice(
    "bad",
    html`<strong>${t("news.refused", { what })}</strong>
      <p>${why}</p>
      ${lines.length ? html`<ul>${lines.map((line) => html`<li>${line}</li>`)}</ul>` : nothing}
      ${isPart ? html`<p>${t(lines.length ? "news.rest_arrived" : "news.all_arrived")}</p>` : nothing}
      <div class="row" data-about=${refused.id}>
        ${missed?.type === "orders" ? reuseButton(context, refused, missed) : nothing}${dismissButton(game, refused)}
      </div>`,
  );
}

/** @param {Plan} plan */
const planName = (plan) =>
  plan.type === "orders"
    ? t("stage.round", { round: plan.round })
    : stageName(plan.type === "deploy" ? DEPLOYMENT : MUSTER);

/**
 * A plan is refused whole, but an earlier version may have brought most of it in time.
 * @param {Game} game @param {StoredCommand} refused @param {Plan} plan @returns {Plan}
 */
function missedPart(game, refused, plan) {
  if (plan.type === "muster") return plan;
  if (plan.type === "deploy") {
    const stood = acceptedPlaces(game, refused);
    const places = Object.entries(plan.places).filter(([id, cell]) => stood[id] !== cell);
    return { ...plan, places: Object.fromEntries(places) };
  }
  const seat = seatOf(game, refused.command);
  const halfTurn = halfTurnOf(plan.round, sideFor(game, seat));
  const ran = Object.values(viewOf(game).log)
    .flatMap((entry) =>
      entry.type === "report" && entry.half_turn === halfTurn ? entry.lines : [],
    )
    .map(({ order }) => order);
  const arrived = [...ran, ...heldOrders(game, seat, halfTurn)];
  const orders = plan.orders.filter(
    (order) => !arrived.some((one) => isSameOrder({ ...one, hidden: order.hidden }, order)),
  );
  return { ...plan, orders };
}

/** The view no longer has the deployment, so it is read from the phone's accepted commands. @param {Game} game @param {StoredCommand} refused */
function acceptedPlaces(game, { slot }) {
  const accepted = game.commands.find(
    (one) => one.slot === slot && one.receipt && !one.receipt.code,
  );
  const plan = accepted && planIn(accepted.command);
  return plan?.type === "deploy" ? plan.places : {};
}

/** A late plan is no draft once the battle has been taken back to run it. @param {Game} game @param {StoredCommand} refused */
function wasAdmitted(game, refused) {
  const { command, moment, receipt } = refused;
  if (receipt?.code !== "late" || command.type !== "orders" || isEmpty(command)) return false;
  const wasTakenBack = moment.takebacks !== viewOf(game).moment.takebacks;
  return wasTakenBack && isEmpty(missedPart(game, refused, command));
}

/**
 * A draft only fills in for pieces with no order: it never overwrites one.
 * @param {Context} context @param {StoredCommand} refused @param {Orders} missed
 */
function reuseButton(context, refused, missed) {
  if (isEmpty(missed) || !isSeated(context) || context.halfTurn <= DEPLOYMENT) return nothing;
  if (seatOf(context.game, refused.command) !== context.seat) return nothing;
  if (isFinal(context.game, context.halfTurn)) return nothing;
  const use = async () => {
    await changeOrders(context, (orders) => [
      ...orders,
      ...missed.orders.filter((draft) => !orders.some(({ piece }) => piece === draft.piece)),
    ]);
    dismissIfResent(context.game, refused);
  };
  return button(t("news.reuse", { round: roundOf(context.halfTurn) }), use);
}
