// R14: the standing order of a faction's fortress.

import { segments } from "../../ui/controls.js";
import { choice } from "../../ui/fields.js";
import { duration, t } from "../../ui/i18n.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { mayAmbush, setAmbush, standingOrder } from "../orders.js";

/** @import { Context } from "../context.js" */
/** @import { District } from "../types.js" */

/** Nothing unless it is an own fortress, or is planned to be one. @param {Context} context @param {District} district */
export function ambushSwitch({ realm, view, plan }, { id, name, site, owner, besieged_by }) {
  if (site !== "fortress" || !plan || owner !== plan.faction) return nothing;
  const { ambush, ask, unsent } = standingOrder(realm, owner, id);
  const limitMs = view.land.settings.ambush_seconds * 1000;
  /** @type {[boolean, string][]} */
  const fallbacks = [
    [true, t("realm.ambush.on")],
    [false, t("realm.ambush.off")],
  ];
  /** @type {[boolean | "ask", string][]} */
  const choices = limitMs ? [["ask", t("realm.ambush.ask")], ...fallbacks] : fallbacks;
  const choose = (/** @type {boolean | "ask"} */ wanted) =>
    setAmbush(
      realm,
      owner,
      id,
      wanted === "ask" ? { ambush, ask: true } : { ambush: wanted, ask: false },
    );
  const fallBack = (/** @type {boolean} */ wanted) =>
    setAmbush(realm, owner, id, { ambush: wanted, ask: true });
  const order = ask ? "realm.ambush.is_ask" : ambush ? "realm.ambush.is_on" : "realm.ambush.is_off";
  return html`<div class="notice realm-ambush ${(ambush || ask) && !besieged_by ? "good" : "warn"}" data-about=${id}>
    <p>${t(besieged_by ? "realm.ambush.is_besieged" : order, { district: name })}
      ${unsent ? html`<span class="warning">${t("fate_of_order.unsent")}</span>` : nothing}</p>
    ${segments(`${t("realm.fight.ambush")}: ${name}`, choices, ask ? "ask" : ambush, choose)}
    ${ask ? choice(t("realm.ambush.fallback", { time: duration(limitMs) }), fallbacks, ambush, fallBack) : nothing}
  </div>`;
}

/** The fortresses that are known to have the order to ambush. @param {Context} context */
export const knownAmbushes = ({ realm, view, land }) =>
  Object.values(land.districts)
    .filter(({ site }) => site === "fortress")
    .filter(({ id, owner }) => owner && view.camps[owner] && mayAmbush(realm, owner, id))
    .map(({ id }) => id);
