// Orders that came back as drafts, and those of a replaced phone: the master may give them (S3, S5).

import { button, iconButton } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { closeDialog, openDialog } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { viewOf } from "../orders.js";
import { orderText } from "../words.js";
import { queued, ruler } from "./rulings.js";
import { undone } from "./taking-back.js";

/** @import { Card } from "../../master/cards.js" */
/** @import { Command, Draft, Given, Land, Realm, View } from "../types.js" */
/** @typedef {{faction: string, round: number, cause: Draft["cause"], orders: Given[]}} Batch */

/** @param {Given} given @returns {Command} */
const withdraw = ({ faction, id }) => ({ type: "withdraw", faction, order: id });

/** @param {Given[]} orders @param {number} round @returns {Command[]} */
const give = (orders, round) =>
  orders.map(({ faction, order }) => ({ type: "give", faction, round, order }));

/** The first round in which the faction's impulse has not closed. @param {Land} land @param {string} faction */
function openRound({ impulse, turn_order }, faction) {
  if (!impulse) return 1;
  return impulse.round + Number(turn_order.indexOf(faction) < turn_order.indexOf(impulse.faction));
}

/** The entry that closed the batch's impulse, or -1. @param {View} view @param {Batch} batch */
function closingEntry({ log, land }, { faction, round }) {
  const placeOf = (/** @type {{round: number, faction: string}} */ impulse) =>
    impulse.round * land.turn_order.length + land.turn_order.indexOf(impulse.faction);
  return Object.values(log).findIndex(({ effects }) =>
    effects.some(
      (one) => one.type === "began" && placeOf(one.impulse) > placeOf({ faction, round }),
    ),
  );
}

/** By impulse and cause, less what he has answered. @param {Realm} realm @returns {Batch[]} */
function batches(realm) {
  const answered = queued(realm).flatMap((one) => (one.type === "withdraw" ? [one.order] : []));
  /** @type {Map<string, Batch>} */
  const found = new Map();
  for (const { given, cause } of Object.values(viewOf(realm).camps).flatMap(
    ({ drafts }) => drafts,
  )) {
    if (answered.includes(given.id)) continue;
    const { faction, round } = given;
    const key = `${faction} ${round} ${cause}`;
    found.set(key, { faction, round, cause, orders: [...(found.get(key)?.orders ?? []), given] });
  }
  return [...found.values()];
}

/** @param {Realm} realm @param {Batch} batch @param {number} entry */
function openTakeBackAndGive(realm, { orders, round }, entry) {
  const view = viewOf(realm);
  const { turn, takebacks } = view.moment;
  function agree() {
    closeDialog();
    ruler(realm, view.moment)({ type: "take_back", entry });
    // They are meant for the realm as the taking back leaves it. If that is refused they are late,
    // and so come back as drafts again.
    ruler(realm, { turn, takebacks: takebacks + 1 })(
      ...orders.map(withdraw),
      ...give(orders, round),
    );
  }
  const verb = t("decree.take_back_and_give");
  openDialog({
    title: () => verb,
    body: () => html`<strong>${t("decree.undone")}</strong> ${undone(view, entry)}
      <p>${t("decree.take_back_text")}</p>
      ${button(verb, agree, { look: "primary" })}`,
  });
}

/** @param {Realm} realm @param {Batch} batch @returns {Card[]} */
function card(realm, batch) {
  const view = viewOf(realm);
  const { faction, cause, orders } = batch;
  const rule = ruler(realm);
  const round = Math.max(batch.round, openRound(view.land, faction));
  const isLate = round > batch.round;
  // The end of one impulse must not end a later one.
  const meant = orders.filter(({ order }) => !isLate || order.do !== "end");
  if (meant.length === 0) return [];
  const entry = closingEntry(view, batch);
  const line = (/** @type {Given} */ given) => {
    const text = orderText(view.land, given.order);
    const drop = () => rule(withdraw(given));
    return html`<li><span>${text}</span>${iconButton("trash", `${t("decree.discard")}: ${text}`, drop)}</li>`;
  };
  const answers = [
    button(t("decree.discard"), () => rule(...orders.map(withdraw))),
    entry < 0
      ? nothing
      : button(t("decree.take_back_and_give"), () => openTakeBackAndGive(realm, batch, entry)),
    button(
      t("decree.give", { round }),
      () => rule(...orders.map(withdraw), ...give(meant, round)),
      {
        look: "primary",
      },
    ),
  ];
  return [
    {
      key: `${faction} ${batch.round} ${cause}`,
      title: t(`decree.drafts.${cause}`),
      subject: `${view.land.factions[faction].name} · ${t("stage.round", { round: batch.round })}`,
      body: html`<ul class="realm-offered">${orders.map(line)}</ul>`,
      answers,
    },
  ];
}

/** A faction with a phone can give undone orders again, but only he can admit the rest. @param {Realm} realm */
export function drafts(realm) {
  const { phones, land } = viewOf(realm);
  const all = land.result ? [] : batches(realm);
  const isHis = (/** @type {Batch} */ { faction, cause }) =>
    cause === "late" || cause === "replaced" || !phones.includes(faction);
  return {
    his: all.filter(isHis).flatMap((batch) => card(realm, batch)),
    theirs: all.filter((batch) => !isHis(batch)).flatMap((batch) => card(realm, batch)),
  };
}
