// R14: the standing order of a faction's fortress.

import { segments } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { setAmbush, standingOrder } from "../orders.js";

/** @import { Context } from "../context.js" */
/** @import { District } from "../types.js" */

/** Nothing unless it is an own fortress, or is planned to be one. @param {Context} context @param {District} district */
export function ambushSwitch({ realm, plan }, { id, name, site, owner, besieged_by }) {
  if (site !== "fortress" || !plan || owner !== plan.faction) return nothing;
  const { ambush, unsent } = standingOrder(realm, owner, id);
  /** @type {[boolean, string][]} */
  const choices = [
    [true, t("realm.ambush.on")],
    [false, t("realm.ambush.off")],
  ];
  const order = ambush ? "realm.ambush.is_on" : "realm.ambush.is_off";
  return html`<div class="notice realm-ambush ${ambush && !besieged_by ? "good" : "warn"}" data-about=${id}>
    <p>${t(besieged_by ? "realm.ambush.is_besieged" : order, { district: name })}
      ${unsent ? html`<span class="warning">${t("fate_of_order.unsent")}</span>` : nothing}</p>
    ${segments(`${t("realm.fight.ambush")}: ${name}`, choices, ambush, (wanted) => setAmbush(realm, owner, id, wanted))}
  </div>`;
}

/** The fortresses that are known to have the order to ambush. @param {Context} context */
export const knownAmbushes = ({ realm, view, land }) =>
  Object.values(land.districts)
    .filter(({ site }) => site === "fortress")
    .filter(({ id, owner }) => owner && view.camps[owner] && standingOrder(realm, owner, id).ambush)
    .map(({ id }) => id);
