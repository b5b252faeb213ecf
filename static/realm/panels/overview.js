// The panel while nothing is selected: the faction's orders, nobles and strongholds, and the turn order.

import { joined, t } from "../../ui/i18n.js";
import { redraw } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { emblem } from "../map/index.js";
import { factionName } from "../words.js";
import { ambushSwitch } from "./ambush.js";
import { outcomes, queue } from "./queue.js";
import { districtRow, nobleRows } from "./rows.js";

/** @import { Plan, Context } from "../context.js" */
/** @import { Land } from "../types.js" */

/** @param {Context} context */
export function overview(context) {
  const { plan, view } = context;
  return html`${plan ? affairs(context, plan) : nothing} ${turnOrder(view.land)}`;
}

/** @param {Context} context @param {Plan} plan */
function affairs(context, plan) {
  const { land, faction } = plan;
  const nobles = Object.values(land.nobles).filter((noble) => noble.faction === faction);
  const strongholds = Object.values(land.districts).filter(
    ({ owner, site }) => owner === faction && (site === "city" || site === "fortress"),
  );
  return html`${context.master ? factionSwitch(context, faction) : nothing}
    ${queue(context, plan)}
    <p class="hint">${t("realm.how_to")}</p>
    ${nobleRows(context, nobles)}
    ${strongholds.map((district) => [districtRow(context, district), ambushSwitch(context, district)])}
    ${outcomes(context, faction)}`;
}

/** @param {Context} context @param {string} chosen */
function factionSwitch(context, chosen) {
  const { land } = context.view;
  function choose(/** @type {Event} */ event) {
    context.playAs(/** @type {HTMLSelectElement} */ (event.target).value);
    redraw();
  }
  return html`<label>${t("realm.playing")}
    <select @change=${choose}>${land.turn_order.map(
      (faction) =>
        html`<option value=${faction} .selected=${faction === chosen}>${factionName(land, faction)}</option>`,
    )}</select>
  </label>`;
}

/** @param {Land} land */
function turnOrder(land) {
  /** @param {string} id */
  function row(id) {
    const faction = land.factions[id];
    const isActing = id === land.impulse?.faction && !land.result;
    const treasury = id in land.treasuries && `${t("realm.treasury")} ${land.treasuries[id]}`;
    return html`<li class="item ${isActing ? "chosen" : ""}" aria-current=${isActing}>
      ${emblem(faction)}
      <span class="lines"><b>${faction.name}</b><span>${joined([land.peoples[faction.people].name, treasury])}</span></span>
      ${isActing ? html`<b>${t("realm.acting")}</b>` : nothing}
    </li>`;
  }
  const round = land.impulse ? t("stage.round", { round: land.impulse.round }) : nothing;
  return html`<h2>${t("realm.turn_order")} <small>${round}</small></h2>
    <ol class="list">${land.turn_order.map(row)}</ol>`;
}
