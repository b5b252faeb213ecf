// What a tap on the map or on an offer does.

import { toast } from "../ui/screen.js";
import { showInPanel, showTop, verdictOn } from "./context.js";
import { noblesIn, ordersForNoble, strandingBy } from "./hints/index.js";
import { isStronghold } from "./hints/land.js";
import { give } from "./orders.js";
import { openConfirmation } from "./panels/confirmation.js";
import { openForecast } from "./panels/forecast.js";
import { openTransfer } from "./panels/transfer.js";
import { obstacleText } from "./words.js";

/** @import { Plan, Context } from "./context.js" */
/** @import { District, Order } from "./types.js" */

/**
 * Gives the order, after asking whatever it needs.
 * @param {Context} context @param {Plan} plan @param {Order} order
 * @param {District} [tapped] Where it comes of a tap on the map.
 */
export function command(context, plan, order, tapped) {
  if (order.do === "load" || order.do === "take") return openTransfer(context, plan, order);
  const { clash, effects } = verdictOn(context, plan, order);
  if (clash) return openForecast(context, plan, order);
  const isDoubtful = tapped && mayWantDetails(context, tapped);
  if ("noble" in order && (isDoubtful || strandingBy(plan.land, order, effects))) {
    return openConfirmation(context, order, tapped);
  }
  give(context.realm, plan, order);
  showTop();
}

/** The master taps any district to edit it. @param {Context} context @param {District} district */
const mayWantDetails = ({ master, land }, district) =>
  master || isStronghold(district) || noblesIn(land, district.id).length > 0;

/** Those of the selected noble, if he is the faction's own. @param {Context} context */
export function marches(context) {
  const { plan, selected } = context;
  const noble = plan?.land.nobles[selected.noble ?? ""];
  if (!plan || noble?.faction !== plan.faction) return [];
  return ordersForNoble(plan.land, noble).flatMap((order) =>
    order.do === "march" ? { order, ...verdictOn(context, plan, order) } : [],
  );
}

/** A tap on a banner only selects, and never gives an order. @param {Context} context @param {{district: string, noble?: string}} tap */
export function tapMap(context, { district, noble }) {
  const { plan, selected } = context;
  if (noble) return showInPanel(context, noble === selected.noble ? {} : { noble });
  const march = marches(context).find(({ order }) => order.to === district);
  if (plan && march) {
    if (!march.why) return command(context, plan, march.order, plan.land.districts[district]);
    toast(obstacleText(plan, march));
  }
  showInPanel(context, district === selected.district ? {} : { district });
}
