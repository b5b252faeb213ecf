// Orders that came back as drafts, and those of a replaced phone: the master may give them (S3, S5).

import { button, iconButton } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { closeDialog, openDialog } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { nextRound } from "../hints/index.js";
import { withRemoved } from "../history.js";
import { viewOf } from "../orders.js";
import { orderText } from "../words.js";
import { queued, rulingSender } from "./rulings.js";
import { takingBack, undoneFrom, undoneList } from "./taking-back.js";
import { endText } from "./wording.js";

/** @import { Card } from "../../shared/master/inbox.js" */
/** @import { Realm } from "../browser-types.js" */
/** @import { Command, Given, Returned, View } from "../types.js" */
/** @typedef {{faction: string, round: number, cause: Returned["cause"], orders: Given[]}} Batch */

/** @param {Given} given @returns {Command} */
const withdraw = ({ faction, id }) => ({ type: "withdraw", faction, order: id });

/** @param {Given[]} orders @param {number} round @returns {Command[]} */
const admit = (orders, round) =>
  orders.map(({ id, faction, order }) => ({ type: "give", faction, round, order, admits: id }));

/** @param {Given} given */
const isMastersEnd = ({ by_master, order }) => by_master && order.do === "end";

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

/** Less what he has answered with no link. @param {Realm} realm */
function unanswered(realm) {
  const answered = queued(realm).map(
    (one) => (one.type === "withdraw" && one.order) || (one.type === "give" && one.admits),
  );
  const { camps, land } = viewOf(realm);
  const all = land.result ? [] : Object.values(camps).flatMap(({ drafts }) => drafts);
  return all.filter(({ given }) => !answered.includes(given.id));
}

/** An end that he gave for one impulse is never offered for another. @param {Realm} realm @returns {Card[]} */
export const missedEnds = (realm) =>
  unanswered(realm)
    .filter(({ given }) => isMastersEnd(given))
    .map(({ given, cause }) => ({
      key: given.id,
      title: t("inbox.refused"),
      subject: t(cause === "late" ? "decree.already_closed" : "decree.end_taken_back"),
      body: html`<p>${endText(viewOf(realm), given)}</p>`,
      answers: [button(t("news.dismiss"), () => rulingSender(realm)(withdraw(given)))],
    }));

/** By impulse and cause. @param {Realm} realm @returns {Batch[]} */
function batches(realm) {
  /** @type {Map<string, Batch>} */
  const found = new Map();
  for (const { given, cause } of unanswered(realm)) {
    if (isMastersEnd(given)) continue;
    const { faction, round } = given;
    const key = `${faction} ${round} ${cause}`;
    found.set(key, { faction, round, cause, orders: [...(found.get(key)?.orders ?? []), given] });
  }
  return [...found.values()];
}

/** @param {Realm} realm @param {Batch} batch @param {number} entry */
function openTakeBackAndGive(realm, { orders, round }, entry) {
  const view = viewOf(realm);
  const lines = undoneFrom(realm, entry);
  const earlier = queued(realm).filter(({ type }) => type === "take_back").length;
  const { turn, takebacks } = view.moment;
  function agree() {
    closeDialog();
    rulingSender(realm, view.moment)(takingBack(view, lines));
    // They are meant for the realm as the taking back leaves it. If that is refused they are late,
    // and so stay drafts.
    rulingSender(realm, { turn, takebacks: takebacks + earlier + 1 })(...admit(orders, round));
  }
  const verb = t("decree.take_back_and_give");
  openDialog({
    title: () => verb,
    body: () => html`${undoneList(view, lines)}
      <p>${t("decree.take_back_text")}</p>
      ${button(verb, agree, { look: "primary" })}`,
  });
}

/** @param {Realm} realm @param {Batch} batch @returns {Card[]} */
function card(realm, batch) {
  const view = withRemoved(viewOf(realm));
  const { faction, cause, orders } = batch;
  const rule = rulingSender(realm);
  const round = Math.max(batch.round, nextRound(view.land, faction));
  const isLate = round > batch.round;
  // The end of one impulse must not end a later one.
  const meant = orders.filter(({ order }) => !isLate || order.do !== "end");
  if (meant.length === 0) return [];
  const entry = closingEntry(view, batch);
  const line = (/** @type {Given} */ given) => {
    const text = orderText(view.land, given.order);
    const drop = () => rule(withdraw(given));
    return html`<li><span>${text}</span>${iconButton("trash", `${t("decree.discard")}: ${text}`, drop, { about: given.id })}</li>`;
  };
  const dropped = orders.filter((one) => !meant.includes(one));
  const about = orders.map(({ id }) => id).join();
  const answers = [
    button(t("decree.discard"), () => rule(...orders.map(withdraw)), { about }),
    entry < 0 || undoneFrom(realm, entry)[0]?.index !== entry
      ? nothing
      : button(t("decree.take_back_and_give"), () => openTakeBackAndGive(realm, batch, entry)),
    button(
      t("decree.give", { round }),
      () => rule(...dropped.map(withdraw), ...admit(meant, round)),
      {
        look: "primary",
        about,
      },
    ),
  ];
  return [
    {
      key: `${faction} ${batch.round} ${cause}`,
      title: t(`decree.drafts.${cause}`),
      subject: `${view.land.factions[faction].name} · ${t("stage.round", { round: batch.round })}`,
      body: html`<ul class="realm-offered">${orders.map(line)}</ul>
        ${dropped.length ? html`<p class="hint">${t("decree.stays_open", { round })}</p>` : nothing}`,
      answers,
    },
  ];
}

/** A faction with a phone can give undone orders again, but only he can admit the rest. @param {Realm} realm */
export function drafts(realm) {
  const { phones } = viewOf(realm);
  const all = batches(realm);
  const isHis = (/** @type {Batch} */ { faction, cause }) =>
    cause === "late" || cause === "replaced" || !phones.includes(faction);
  return {
    his: all.filter(isHis).flatMap((batch) => card(realm, batch)),
    theirs: all.filter((batch) => !isHis(batch)).flatMap((batch) => card(realm, batch)),
  };
}
