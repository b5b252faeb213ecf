// What the player has not read yet: the log's new entries, and commands that were refused.

import { button, notice } from "../../ui/controls.js";
import { explain, t } from "../../ui/i18n.js";
import { prefer, preference } from "../../ui/preferences.js";
import { dismissButton, dismissIfResent, refusalOf } from "../../ui/refusals.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { changeOrders } from "../commanding.js";
import { isSeated } from "../desk.js";
import {
  heldPlan,
  isBound,
  isReceived,
  isRuling,
  isSameOrder,
  openHalfTurns,
  planIn,
  sideFor,
  unsentPlan,
  viewOf,
  writePlan,
} from "../plans.js";
import { DEPLOYMENT, halfTurnOf, labelOf, MUSTER, roundOf } from "../terms.js";
import { orderLine, stageName } from "../words.js";
import { logEntries } from "./log.js";

/** @import { Seated, Table } from "../desk.js" */
/** @import { Game, Logged, Plan, StoredCommand, View } from "../types.js" */

/** @param {Game} game */
export function markRead(game) {
  const { log, moment } = viewOf(game);
  prefer(`read/${game.place}`, `${moment.takebacks} ${Object.keys(log).length}`);
}

/** @param {Game} game @returns {Logged[]} */
function unread(game) {
  const { log, moment } = viewOf(game);
  const entries = Object.values(log);
  const [takebacks, read] = (preference(`read/${game.place}`) ?? "0 0").split(" ").map(Number);
  // Taking back shortens the log, so the old count may reach past what is new.
  const takenBack = entries.map(({ type }) => type).lastIndexOf("taken_back");
  return entries.slice(takebacks === moment.takebacks ? read : Math.min(read, takenBack));
}

/** @param {Game} game */
export function news(game) {
  const entries = unread(game);
  if (entries.length === 0) return nothing;
  return html`<section class="card stack news" aria-label=${t("news.title")}>
    ${logEntries(viewOf(game), entries)}
    ${button(t("news.read"), () => markRead(game), { icon: "check" })}
  </section>`;
}

/** A plan's content, a line for each part. @param {View} view @param {Plan} plan */
export function planLines({ pieces }, plan) {
  if (plan.type === "muster")
    return [...(plan.army ?? []).map((kind) => t(`kind.${kind}`)), t(`bonus.${plan.bonus}`)];
  if (plan.type === "deploy")
    return Object.entries(plan.places).map(([id, cell]) => `${labelOf(id)}: ${cell}`);
  return plan.orders.map((order) => orderLine(pieces, order));
}

/** @param {Plan} plan */
const planName = (plan) =>
  plan.type === "orders"
    ? t("stage.round", { round: plan.round })
    : stageName(plan.type === "deploy" ? DEPLOYMENT : MUSTER);

/** S5: a refused plan comes back whole. The master's refused rulings go to his inbox. @param {Table} table */
export const refusals = (table) =>
  table.game.refused
    .filter((one) => !isRuling(one.command) && !wasAdmitted(table.game, one))
    .map((one) => returned(table, one));

/** S5: plans written for a board that was taken back wait for their author. @param {Seated} table */
export function plansToConfirm({ game, desk, seat, side, halfTurn }) {
  const view = viewOf(game);
  return openHalfTurns(view, side).map((turn) => {
    const { plan, returned } = heldPlan(game, seat, turn) ?? {};
    if (!returned || !plan || plan.type === "muster") return nothing;
    if (unsentPlan(game, seat, turn) || isBound(game, seat, turn)) return nothing;
    const keep = () => writePlan(game, seat, turn, () => ({ ...plan, done: true }));
    const open = () => Object.assign(desk, { halfTurn: turn });
    return notice(
      "warn",
      html`<strong>${t("news.returned", { stage: stageName(turn) })}</strong>
        <ul>${planLines(view, plan).map((line) => html`<li>${line}</li>`)}</ul>
        <div class="row">
          ${turn === halfTurn ? nothing : button(t("news.open_plan"), open)}${button(t("news.confirm_plan"), keep, { icon: "check" })}
        </div>`,
    );
  });
}

/** A late plan is no draft once the battle has been taken back to run it. @param {Game} game @param {StoredCommand} refused */
function wasAdmitted(game, { command, moment, receipt }) {
  const view = viewOf(game);
  if (receipt?.code !== "late" || command.type !== "orders") return false;
  if (moment.takebacks === view.moment.takebacks || command.orders.length === 0) return false;
  const seat = game.credential.role;
  const halfTurn = halfTurnOf(command.round, sideFor(game, seat));
  const ran = Object.values(view.log).flatMap((entry) =>
    entry.type === "report" && entry.half_turn === halfTurn ? entry.lines : [],
  );
  return command.orders.every(
    (order) =>
      isReceived(game, seat, halfTurn, order) || ran.some((line) => isSameOrder(line.order, order)),
  );
}

/** @param {Table} table @param {StoredCommand} refused */
function returned(table, refused) {
  const { game } = table;
  const { command } = refused;
  const plan = planIn(command);
  return notice(
    "bad",
    html`<strong>${t("news.refused", { what: plan ? planName(plan) : t(`command.${command.type}`) })}</strong>
      <p>${explain(refusalOf(refused))}</p>
      ${plan ? html`<ul>${planLines(viewOf(game), plan).map((line) => html`<li>${line}</li>`)}</ul>` : nothing}
      <div class="row">${reuse(table, refused)}${dismissButton(game, refused)}</div>`,
  );
}

/** A draft only fills in for pieces with no order: it never overwrites one. @param {Table} table @param {StoredCommand} refused */
function reuse(table, refused) {
  const { command } = refused;
  const plan = planIn(command);
  if (plan?.type !== "orders" || !isSeated(table) || table.halfTurn <= DEPLOYMENT) return nothing;
  if (command.type === "enter_plan" && command.seat !== table.seat) return nothing;
  const use = async () => {
    await changeOrders(table, (orders) => [
      ...orders,
      ...plan.orders.filter((draft) => !orders.some(({ piece }) => piece === draft.piece)),
    ]);
    dismissIfResent(table.game, refused);
  };
  return button(t("news.reuse", { round: roundOf(table.halfTurn) }), use);
}
