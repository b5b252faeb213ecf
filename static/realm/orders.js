// A faction's orders on their way: in this device's outbox, held by the server, or back as drafts.

import { randomId } from "../sync/store.js";

/** @import { Draft as Written } from "../sync/browser-types.js" */
/** @import { Planned } from "./hints/outlook.js" */
/** @import { Realm } from "./browser-types.js" */
/** @import { Command, Order, View } from "./types.js" */

/** @typedef {{id: string, round: number, order: Order, unsent: boolean, slot?: string}} Waiting */

/** Nothing is drawn before there is a view. @param {Realm} realm */
export const viewOf = (realm) => /** @type {View} */ (realm.snapshot?.view);

/** @param {Realm} realm @param {string} id */
const isWithdrawn = (realm, id) =>
  realm.outbox.some(({ command }) => command.type === "withdraw" && command.order === id);

/** In the sequence in which they would run. @param {Realm} realm @param {string} faction @returns {Waiting[]} */
export function waitingOrders(realm, faction) {
  const { camps, log } = viewOf(realm);
  const { held, drafts } = camps[faction];
  // The view may tell of an order before its receipt comes.
  const arrived = [...held, ...drafts.map(({ given }) => given), ...Object.values(log)];
  const unsent = realm.outbox.flatMap(({ id, slot, command }) =>
    command.type === "give" && command.faction === faction && !arrived.some((one) => one.id === id)
      ? { id, slot, round: command.round, order: command.order, unsent: true }
      : [],
  );
  return [...held.map(({ id, round, order }) => ({ id, round, order, unsent: false })), ...unsent]
    .filter(({ id }) => !isWithdrawn(realm, id))
    .sort((a, b) => a.round - b.round);
}

/** By round, and within one as they were given. @param {Realm} realm @param {string} faction */
export function draftsOf(realm, faction) {
  return viewOf(realm)
    .camps[faction].drafts.filter(({ given }) => !isWithdrawn(realm, given.id))
    .sort((a, b) => a.given.round - b.given.round);
}

/** Each builds on the unsent one before it (S5). @param {Realm} realm @param {string} faction @param {Planned[]} orders @returns {Written<Command>[]} */
function giving(realm, faction, orders) {
  const waiting = waitingOrders(realm, faction);
  return orders.map(({ round, order }) => {
    const builds_on = waiting.filter((one) => one.unsent && one.round <= round).at(-1)?.slot;
    const slot = randomId();
    waiting.push({ id: slot, slot, round, order, unsent: true });
    return { command: { type: "give", faction, round, order }, slot, builds_on };
  });
}

/** @param {string} faction @param {string[]} ids @returns {Written<Command>[]} */
const withdrawing = (faction, ids) =>
  ids.map((order) => ({ command: { type: "withdraw", faction, order } }));

/**
 * For the round that was shown: if that has closed, the order comes back as a draft.
 * @param {Realm} realm @param {{faction: string, round: number}} shown @param {Order} order
 */
export const give = (realm, { faction, round }, order) =>
  realm.send(() => giving(realm, faction, [{ round, order }]));

/** An unsent order is withdrawn by a command too, since it may have left already. @param {Realm} realm @param {string} faction @param {string[]} ids */
export const withdraw = (realm, faction, ids) =>
  realm.send(() =>
    withdrawing(
      faction,
      ids.filter((id) => !isWithdrawn(realm, id)),
    ),
  );

/**
 * An end of an impulse is only dropped: given again, it would end one that has not been played.
 * @param {Realm} realm @param {string} faction
 * @param {(Planned & {id: string})[]} drafts Each with the round that it is to be given for.
 */
export const giveAgain = (realm, faction, drafts) =>
  realm.send(() => {
    // A second tap finds them gone.
    const known = draftsOf(realm, faction).map(({ given }) => given.id);
    const left = drafts.filter(({ id }) => known.includes(id));
    const ids = left.map(({ id }) => id);
    const orders = left.filter(({ order }) => order.do !== "end");
    return [...withdrawing(faction, ids), ...giving(realm, faction, orders)];
  });

/** R14: the standing order as this device last knew or set it. @param {Realm} realm @param {string} faction @param {string} district @returns {{ambush: boolean, ask: boolean, unsent: boolean}} */
export function standingOrder(realm, faction, district) {
  const command = realm.outbox.find(({ slot }) => slot === ambushSlot(faction, district))?.command;
  const { camps, land } = viewOf(realm);
  const { ambushes, asks = [] } = camps[faction];
  const unsent = command?.type === "set_ambush";
  const { ambush, ask } = unsent
    ? command
    : { ambush: ambushes.includes(district), ask: asks.includes(district) };
  return { ambush, ask: Boolean(ask && land.settings.ambush_seconds), unsent };
}

/** @param {Realm} realm @param {string} faction @param {string} district */
export function mayAmbush(realm, faction, district) {
  const { ambush, ask } = standingOrder(realm, faction, district);
  return ambush || ask;
}

/** @param {string} faction @param {string} district */
const ambushSlot = (faction, district) => `ambush/${faction}/${district}`;

/** @param {Realm} realm @param {string} faction @param {string} district @param {{ambush: boolean, ask: boolean}} order */
export const setAmbush = (realm, faction, district, order) =>
  realm.send(() => [
    {
      command: { type: "set_ambush", faction, district, ...order },
      slot: ambushSlot(faction, district),
    },
  ]);
