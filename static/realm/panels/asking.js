// What the dialogs before an order share.

import { notice } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { openDialog } from "../../ui/screen.js";
import { nothing } from "../../vendor/lit-html/lit-html.js";
import { planKey } from "../context.js";
import { strandingBy } from "../hints/index.js";
import { nobleName } from "../words.js";

/** @import { Plan, Context } from "../context.js" */
/** @import { Effect, Land, Order } from "../types.js" */

/**
 * The impulse may pass while he reads, and he did not mean the next one.
 * @param {Context} context @param {string} title @param {(plan: Plan) => unknown} body
 */
export function askAboutOrder(context, title, body) {
  const opened = planKey(context);
  openDialog({
    title: () => title,
    body: () =>
      context.plan && planKey(context) === opened
        ? body(context.plan)
        : notice("warn", t("realm.moved_on")),
  });
}

/** @param {Land} land @param {Order} order @param {Effect[]} effects */
export function strandingNotice(land, order, effects) {
  const stranding = strandingBy(land, order, effects);
  if (!stranding) return nothing;
  const noble = nobleName(land, stranding.noble);
  return notice("warn", t("realm.strands", { ...stranding, noble }));
}
