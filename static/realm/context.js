// The screen's context: the realm, the faction being played, and the selection.

import { judge, outlookOf } from "./hints/index.js";
import { mayAmbush, viewOf, waitingOrders } from "./orders.js";

/** @import { Outlook } from "./hints/outlook.js" */
/** @import { Waiting } from "./orders.js" */
/** @import { Realm } from "./browser-types.js" */
/** @import { Land, Order, View } from "./types.js" */

/** @typedef {{district?: string, noble?: string}} Selection One or the other. */
/** @typedef {"orders" | "list" | "log"} Tab */
/** @typedef {typeof import("./master/index.js")} Master */
/** @typedef {Outlook & {faction: string, waiting: Waiting[]}} Plan */

/**
 * Its fields are always current, so a dialog may keep it.
 * @typedef {object} Context
 * @property {Realm} realm
 * @property {View} view
 * @property {string | undefined} faction None for a spectator.
 * @property {Selection} selected
 * @property {Tab} tab What the panel shows while nothing is selected.
 * @property {number} logLengthAtSwitch The log's length when he last chose what the panel shows.
 * @property {number} logShown How many of its latest entries are drawn.
 * @property {Plan | undefined} plan None where no order can be given.
 * @property {Land} land As the plan would leave it.
 * @property {(faction: string) => void} playAs For the master, until the impulse passes.
 * @property {Master} [master]
 */

export const LOG_PAGE = 100;

/** @param {Realm} realm @param {Master} [master] @returns {Context} */
export function contextOf(realm, master) {
  /** @type {{faction?: string, during?: string}} */
  let chosen = {};
  /** @type {{from: unknown[], plan?: Plan}} */
  let kept = { from: [] };
  return {
    realm,
    master,
    selected: {},
    tab: "orders",
    logLengthAtSwitch: 0,
    logShown: LOG_PAGE,
    get view() {
      return viewOf(realm);
    },
    get faction() {
      const { land } = this.view;
      if (!master) return land.turn_order.find((faction) => faction === realm.credential.role);
      if (chosen.during === impulseKey(land)) return chosen.faction;
      return land.impulse?.faction ?? land.turn_order[0];
    },
    get plan() {
      const { view, faction } = this;
      const from = [view, realm.commands, faction];
      if (from.some((part, index) => part !== kept.from[index])) {
        kept = { from, plan: faction && !view.land.result ? planOf(this, faction) : undefined };
      }
      return kept.plan;
    },
    get land() {
      return this.plan?.land ?? this.view.land;
    },
    playAs(faction) {
      chosen = { faction, during: impulseKey(this.view.land) };
    },
  };
}

/** @param {Land} land */
export const impulseKey = ({ impulse }) => `${impulse?.round}/${impulse?.faction}`;

/** Which impulse a new order is for, and in which history. @param {Context} context */
export const planKey = ({ plan, view }) =>
  `${plan?.round}/${plan?.faction}/${view.moment.takebacks}`;

/** @param {Context} context @param {string} faction @returns {Plan} */
function planOf(context, faction) {
  const waiting = waitingOrders(context.realm, faction);
  return {
    ...outlookOf(context.view.land, faction, waiting, possibleAmbushes(context)),
    faction,
    waiting,
  };
}

/** An enemy's standing orders are secret, so any of his districts may have one. @param {Context} context */
const possibleAmbushes = ({ realm, view }) =>
  Object.values(view.land.districts)
    .filter(({ id, owner }) => owner && (!view.camps[owner] || mayAmbush(realm, owner, id)))
    .map(({ id }) => id);

/** What would come of the order, given now. @param {Context} context @param {Plan} plan @param {Order} order */
export const verdictOn = (context, { land, faction }, order) =>
  judge(land, faction, order, possibleAmbushes(context));

/** Whether a new order would run as it arrives. @param {Context} context */
export function isActing({ view, plan }) {
  const { impulse } = view.land;
  return Boolean(plan && impulse?.faction === plan.faction && impulse.round === plan.round);
}

/** @param {Context} context @param {Selection} selected @param {Tab} [tab] */
export function showInPanel(context, selected, tab = context.tab) {
  const logLengthAtSwitch = Object.keys(context.view.log).length;
  Object.assign(context, { selected, tab, logLengthAtSwitch, logShown: LOG_PAGE });
  showTop();
}

export const showTop = () => document.querySelector(".panel")?.scrollTo(0, 0);
