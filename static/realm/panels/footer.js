// The bottom bar: the panel's tabs, and the end of the impulse.

import { button, iconButton } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { closeDialog } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { isActing, planKey, showInPanel } from "../context.js";
import { leftToSpend } from "../hints/index.js";
import { give } from "../orders.js";
import { factionName } from "../words.js";
import { askAboutOrder } from "./asking.js";

/** @import { IconName } from "../../ui/icons.js" */
/** @import { Plan, Tab, Context } from "../context.js" */

/** @type {[Tab, IconName][]} */
const TABS = [
  ["orders", "flag"],
  ["list", "tower"],
  ["log", "log"],
];

/** @param {Context} context */
export function footer(context) {
  const { master, plan, selected } = context;
  const shown = selected.noble || selected.district ? undefined : context.tab;
  const { impulse, turn_order } = context.view.land;
  // The master ends the open impulse, or the first, among his own controls.
  const hasOwn = master && context.faction === (impulse?.faction ?? turn_order[0]);
  const end = plan && !hasOwn && endButton(context, plan);
  const tabs = TABS.map(([tab, icon]) => {
    const [label, open] = [t(`realm.tab.${tab}`), () => showInPanel(context, {}, tab)];
    const pressed = tab === shown;
    return end ? iconButton(icon, label, open, { pressed }) : button(label, open, { pressed });
  });
  return html`${master ? html`<div class="bar">${master.controls(context)}</div>` : nothing}
    <div class="bar realm-tabs">${tabs} ${end || nothing}</div>`;
}

/** @param {Context} context @param {Plan} plan */
function endButton(context, { land, faction, round }) {
  const verb = t("realm.order.end");
  function end() {
    closeDialog();
    give(context.realm, { faction, round }, { do: "end" });
    showInPanel(context, {}, "orders");
  }
  const title = `${factionName(land, faction)} · ${t("stage.round", { round })}`;
  // Cancel comes last, under the thumb, so that a double tap ends nothing.
  const body = (/** @type {Plan} */ plan) =>
    html`<p>${t(`realm.end.${whenItEnds(context)}`)} ${t("realm.end.loses", { left: leftToSpend(plan.land) })}</p>
      ${button(verb, end, { look: "primary" })} ${button(t("cancel"), closeDialog)}`;
  return button(verb, () => askAboutOrder(context, title, body), {
    look: isActing(context) ? "primary" : "",
    about: planKey(context),
  });
}

/** @param {Context} context */
function whenItEnds(context) {
  const { clock } = context.view;
  if (!isActing(context)) return "ahead";
  if (!context.realm.online) return "unsent";
  if (clock.state !== "paused") return "now";
  if (clock.cause === "ambush") return "after_march";
  return clock.cause === "dice" ? "after_dice" : "after_pause";
}
