// What a tap on the map or on an offer does.

import { toast } from "../ui/screen.js";
import { noblesIn, ordersForNoble, strandingBy } from "./hints/index.js";
import { isStronghold } from "./hints/land.js";
import { give } from "./orders.js";
import { openConfirmation } from "./panels/confirmation.js";
import { openForecast } from "./panels/forecast.js";
import { openTransfer } from "./panels/transfer.js";
import { showTop, turnTo, verdictOn } from "./table.js";
import { obstacleText } from "./words.js";

/** @import { Plan, Table } from "./table.js" */
/** @import { District, Order } from "./types.js" */

/**
 * Gives the order, after asking whatever it needs.
 * @param {Table} table @param {Plan} plan @param {Order} order
 * @param {District} [tapped] Where it comes of a tap on the map.
 */
export function command(table, plan, order, tapped) {
  if (order.do === "load" || order.do === "take") return openTransfer(table, plan, order);
  const { clash, effects } = verdictOn(table, plan, order);
  if (clash) return openForecast(table, plan, order);
  const isDoubtful = tapped && mayWantToRead(table, tapped);
  if ("noble" in order && (isDoubtful || strandingBy(plan.land, order, effects))) {
    return openConfirmation(table, order, tapped);
  }
  give(table.realm, plan, order);
  showTop();
}

/** The master taps any district to edit it. @param {Table} table @param {District} district */
const mayWantToRead = ({ master, land }, district) =>
  master || isStronghold(district) || noblesIn(land, district.id).length > 0;

/** Those of the selected noble, if he is the faction's own. @param {Table} table */
export function marches(table) {
  const { plan, selected } = table;
  const noble = plan?.land.nobles[selected.noble ?? ""];
  if (!plan || noble?.faction !== plan.faction) return [];
  return ordersForNoble(plan.land, noble).flatMap((order) =>
    order.do === "march" ? { order, ...verdictOn(table, plan, order) } : [],
  );
}

/** A banner is only ever read. @param {Table} table @param {{district: string, noble?: string}} tap */
export function tapMap(table, { district, noble }) {
  const { plan, selected } = table;
  if (noble) return turnTo(table, noble === selected.noble ? {} : { noble });
  const march = marches(table).find(({ order }) => order.to === district);
  if (plan && march) {
    if (!march.why) return command(table, plan, march.order, plan.land.districts[district]);
    toast(obstacleText(plan, march));
  }
  turnTo(table, district === selected.district ? {} : { district });
}
