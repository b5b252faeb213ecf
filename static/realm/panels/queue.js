// S9: each of a faction's orders, refused, waiting, carried out or failed.

import { sendByCourier } from "../../shared/game/entries.js";
import { iconButton, notice } from "../../ui/controls.js";
import { explain, joined, t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { dismissButton, refusalOf } from "../../ui/refusals.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { withdraw } from "../orders.js";
import { beganIn, costText, districtName, entryTitle, orderText, whyText } from "../words.js";
import { entryLines } from "./log.js";

/** @import { Waiting } from "../orders.js" */
/** @import { Plan, Context } from "../context.js" */
/** @import { Entry } from "../types.js" */

/** The master's own commands are in his inbox. @param {Context} context */
export function refusals({ realm, view: { land } }) {
  return realm.refused.map((stored) => {
    const { command, receipt } = stored;
    if (!receipt?.code || receipt.code === "returned") return nothing;
    const subject =
      (command.type === "give" && orderText(land, command.order)) ||
      (command.type === "withdraw" && t("realm.withdrawal")) ||
      (command.type === "answer_ambush" && t("realm.fight.ambush")) ||
      (command.type === "set_ambush" &&
        `${t("realm.fight.ambush")}: ${districtName(land, command.district)}`);
    if (!subject) return nothing;
    return notice(
      "bad",
      html`<div data-about=${stored.id}><b>${subject}</b><p>${explain(refusalOf(stored))}</p>
        ${dismissButton(realm, stored)}</div>`,
    );
  });
}

/** @param {Context} context @param {Plan} plan */
export function queue(context, plan) {
  if (plan.waiting.length === 0) return nothing;
  return html`<h2>${t("realm.queue")}</h2>
    <ol class="list realm-queue">${plan.waiting.map((one, index) => waitingRow(context, plan, one, index))}</ol>
    ${sendByCourier(context.realm)}`;
}

/** @param {Context} context @param {Plan} plan @param {Waiting} waiting @param {number} index */
function waitingRow({ realm, view, master }, { land, faction, verdicts }, waiting, index) {
  const { id, round, unsent } = waiting;
  const { why, cost, unsure } = verdicts.get(waiting) ?? {};
  const order = orderText(land, waiting.order);
  const { clock } = view;
  const isWaiting = clock.state === "paused" && (clock.cause === "dice" || view.entering);
  const isBegun =
    isWaiting && !unsent && index === 0 && view.land.impulse?.faction === faction && !master;
  const remove = () => withdraw(realm, faction, [id]);
  return html`<li class="item">
    <span class="number">${index + 1}</span>
    <span class="lines"><b>${order}</b>
      <span>${joined([t("stage.round", { round }), cost && !why && costText(cost)])}</span>
      ${why ? html`<span class="warning">${t("realm.would_fail", { reason: whyText(why) })}</span>` : nothing}
      ${unsure ? html`<span class="warning">${t("realm.depends_on_dice")}</span>` : nothing}
      <span class="delivery ${unsent ? "unsent" : "received"}">
        ${icon(unsent ? "phone" : "check")}${t(unsent ? "fate_of_order.unsent" : "realm.held")}
      </span>
    </span>
    ${isBegun ? nothing : iconButton("trash", t("realm.withdraw", { order }), remove, { look: "bare", about: id })}
  </li>`;
}

/** What came of the orders of the faction's latest impulse, the latest first. @param {Context} context @param {string} faction */
export function outcomes({ view }, faction) {
  const entries = Object.values(view.log);
  const began = entries.map((entry) => beganIn(entry)?.impulse.faction).lastIndexOf(faction);
  const own = entries
    .slice(began + 1)
    .filter((one) => one.what === "ran" && one.faction === faction);
  if (own.length === 0) return nothing;
  /** @param {Entry} entry */
  const row = (entry) => html`<li class="item"><span class="lines">
    <b>${entryTitle(view, entry)}</b>
    ${entry.why ? nothing : html`<span class="delivery received">${icon("double-check")}${t("fate_of_order.done")}</span>`}
    ${entryLines(view, entry)}
  </span></li>`;
  return html`<h2>${t("realm.outcomes")}</h2>
    <ol class="list realm-outcomes">${own.reverse().map(row)}</ol>`;
}
