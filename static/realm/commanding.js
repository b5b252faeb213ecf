// What a tap on the map or on an offer does.

import { button } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { closeDialog, openDialog, toast } from "../ui/screen.js";
import { html } from "../vendor/lit-html/lit-html.js";
import { ordersForNoble } from "./hints/index.js";
import { isStronghold } from "./hints/land.js";
import { give } from "./orders.js";
import { openForecast } from "./panels/forecast.js";
import { openTransfer } from "./panels/transfer.js";
import { showTop, turnTo, verdictOn } from "./table.js";
import { deedText, obstacleText } from "./words.js";

/** @import { Plan, Table } from "./table.js" */
/** @import { District, Order } from "./types.js" */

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
  if (plan && march && !march.why) {
    const place = plan.land.districts[district];
    if (place.owner === plan.faction && isStronghold(place)) {
      return marchOrOpen(table, plan, march.order, place);
    }
    return command(table, plan, march.order);
  }
  if (plan && march) toast(obstacleText(plan, march));
  if (noble) turnTo(table, noble === selected.noble ? {} : { noble });
  else turnTo(table, district === selected.district ? {} : { district });
}

/**
 * A tap on his own city or fortress may mean either, and a march cannot be undone.
 * @param {Table} table @param {Plan} plan @param {Order} march @param {District} district
 */
function marchOrOpen(table, plan, march, { id, name }) {
  const closing = (/** @type {() => void} */ action) => () => {
    closeDialog();
    action();
  };
  const open = closing(() => turnTo(table, { district: id }));
  const go = closing(() => command(table, plan, march));
  openDialog({
    title: () => name,
    body: () => html`${button(t("realm.open_district", { district: name }), open)}
      ${button(deedText(plan.land, march), go, { look: "primary", icon: "move" })}`,
  });
}
