// What a tap on the map or on an offer does.

import { toast } from "../ui/screen.js";
import { ordersForNoble } from "./hints/index.js";
import { give } from "./orders.js";
import { openForecast } from "./panels/forecast.js";
import { openTransfer } from "./panels/transfer.js";
import { showTop, turnTo, verdictOn } from "./table.js";
import { obstacleText } from "./words.js";

/** @import { Plan, Table } from "./table.js" */
/** @import { Order } from "./types.js" */

/** Gives the order, after asking whatever it needs. @param {Table} table @param {Plan} plan @param {Order} order */
export function command(table, plan, order) {
  if (order.do === "load" || order.do === "take") return openTransfer(table, plan, order);
  if (verdictOn(table, plan, order).clash) return openForecast(table, plan, order);
  give(table.realm, plan.faction, order);
  showTop();
}

/** Those of the selected noble, if he is the faction's own. @param {Table} table */
export function marches(table) {
  const { plan, selected } = table;
  const noble = plan?.land.nobles[selected.noble ?? ""];
  if (!plan || noble?.faction !== plan.faction) return [];
  return ordersForNoble(plan.land, noble).flatMap((order) =>
    order.do === "march" ? { order, ...verdictOn(table, plan, order) } : [],
  );
}

/** @param {Table} table @param {{district: string, noble?: string}} tap */
export function tapMap(table, { district, noble }) {
  const { plan, selected, land } = table;
  const isOwn = noble && land.nobles[noble].faction === table.faction;
  const march = isOwn ? undefined : marches(table).find(({ order }) => order.to === district);
  if (plan && march && !march.why) return command(table, plan, march.order);
  if (plan && march) toast(obstacleText(plan, march));
  if (noble) turnTo(table, noble === selected.noble ? {} : { noble });
  else turnTo(table, district === selected.district ? {} : { district });
}
