// Before an order that may not be meant, or may strand its noble. It cannot be undone.

import { button, notice } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { closeDialog } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { showInPanel, showTop, verdictOn } from "../context.js";
import { give } from "../orders.js";
import { costText, deedText, nobleName, obstacleText } from "../words.js";
import { askAboutOrder, strandingNotice } from "./asking.js";

/** @import { Context } from "../context.js" */
/** @import { District, NobleOrder } from "../types.js" */

/** @param {Context} context @param {NobleOrder} order @param {District} [tapped] He may have meant to open it. */
export function openConfirmation(context, order, tapped) {
  function open() {
    closeDialog();
    showInPanel(context, { district: tapped?.id });
  }
  askAboutOrder(context, nobleName(context.land, order.noble), (plan) => {
    const verdict = verdictOn(context, plan, order);
    const { why, cost, effects } = verdict;
    function agree() {
      closeDialog();
      give(context.realm, plan, order);
      showTop();
    }
    return html`${why ? notice("bad", obstacleText(plan, { order, ...verdict })) : nothing}
      ${strandingNotice(plan.land, order, effects)}
      ${cost ? html`<p class="hint">${costText(cost)}</p>` : nothing}
      ${tapped ? button(t("realm.open_district", { district: tapped.name }), open) : button(t("cancel"), closeDialog)}
      ${button(deedText(plan.land, order), agree, { look: "primary", disabled: Boolean(why) })}`;
  });
}
