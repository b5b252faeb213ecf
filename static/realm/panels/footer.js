// Under the thumb: the panel's tabs, and the end of the impulse.

import { button, iconButton } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { closeDialog } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { leftToSpend } from "../hints/index.js";
import { give } from "../orders.js";
import { isActing, planKey, turnTo } from "../table.js";
import { factionName } from "../words.js";
import { askAboutOrder } from "./asking.js";

/** @import { IconName } from "../../ui/icons.js" */
/** @import { Plan, Tab, Table } from "../table.js" */

/** @type {[Tab, IconName][]} */
const TABS = [
  ["orders", "flag"],
  ["list", "tower"],
  ["log", "log"],
];

/** @param {Table} table */
export function footer(table) {
  const { master, plan, selected } = table;
  const shown = selected.noble || selected.district ? undefined : table.tab;
  const { impulse, turn_order } = table.view.land;
  // The master ends the open impulse, or the first, among his own controls.
  const hasOwn = master && table.faction === (impulse?.faction ?? turn_order[0]);
  const end = plan && !hasOwn && endButton(table, plan);
  const tabs = TABS.map(([tab, icon]) => {
    const [label, open] = [t(`realm.tab.${tab}`), () => turnTo(table, {}, tab)];
    const pressed = tab === shown;
    return end ? iconButton(icon, label, open, { pressed }) : button(label, open, { pressed });
  });
  return html`${master ? html`<div class="bar">${master.controls(table)}</div>` : nothing}
    <div class="bar realm-tabs">${tabs} ${end || nothing}</div>`;
}

/** @param {Table} table @param {Plan} plan */
function endButton(table, { land, faction, round }) {
  const verb = t("realm.order.end");
  function end() {
    closeDialog();
    give(table.realm, { faction, round }, { do: "end" });
    turnTo(table, {}, "orders");
  }
  const title = `${factionName(land, faction)} · ${t("stage.round", { round })}`;
  // Cancel comes last, under the thumb, so that a double tap ends nothing.
  const body = (/** @type {Plan} */ plan) =>
    html`<p>${t(`realm.end.${whenItEnds(table)}`)} ${t("realm.end.loses", { left: leftToSpend(plan.land) })}</p>
      ${button(verb, end, { look: "primary" })} ${button(t("cancel"), closeDialog)}`;
  return button(verb, () => askAboutOrder(table, title, body), {
    look: isActing(table) ? "primary" : "",
    about: planKey(table),
  });
}

/** @param {Table} table */
function whenItEnds(table) {
  const { clock } = table.view;
  if (!isActing(table)) return "ahead";
  if (!table.realm.online) return "unsent";
  if (clock.state !== "paused") return "now";
  return clock.cause === "dice" ? "after_dice" : "after_pause";
}
