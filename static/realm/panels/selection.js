// The selected noble or district: what can be done there and its cost, and why the rest cannot.

import { button, iconButton } from "../../ui/controls.js";
import { joined, t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { command } from "../commanding.js";
import { planKey, showInPanel, verdictOn } from "../context.js";
import { noblesIn, ordersForNoble, ordersForSite } from "../hints/index.js";
import { costText, deedText, districtName, factionName, obstacleText } from "../words.js";
import { ambushSwitch } from "./ambush.js";
import { districtFace, districtRow, nobleFace, nobleRows } from "./rows.js";

/** @import { IconName } from "../../ui/icons.js" */
/** @import { Verdict } from "../hints/judging.js" */
/** @import { Context } from "../context.js" */
/** @import { District, Land, Noble, Order } from "../types.js" */

/** @typedef {Verdict & {order: Order}} Offer */

/** @type {Record<Order["do"], IconName>} */
const ICONS = {
  march: "move",
  build: "tower",
  repair: "tower",
  siege: "tent",
  attack: "sword",
  sortie: "sword",
  load: "coin",
  take: "shield",
  recruit: "plus",
  end: "check",
};

/** Undefined while nothing is selected. @param {Context} context */
export function selection(context) {
  const { land, selected } = context;
  const noble = land.nobles[selected.noble ?? ""];
  const district = land.districts[selected.district ?? ""];
  if (!noble && !district) return undefined;
  return html`<section class="stack realm-selection" data-about=${(noble ?? district).id}>
    <div class="item chosen">
      ${noble ? nobleFace(context, noble) : districtFace(context, district)}
      ${iconButton("close", t("plan.deselect"), () => showInPanel(context, {}), { look: "bare" })}
    </div>
    ${noble ? aboutNoble(context, noble) : aboutDistrict(context, district)}
    ${context.master?.edits(context)}
  </section>`;
}

/** @param {Context} context @param {Noble} noble */
function aboutNoble(context, noble) {
  const { land } = context;
  if (!noble.at) return nothing;
  const district = land.districts[noble.at];
  const isOwn = noble.faction === context.faction;
  return html`${isOwn && !district.besieged_by ? ambushSwitch(context, district) : nothing}
    ${offers(context, noble.faction, () => ordersForNoble(land, noble))} ${districtRow(context, district)}`;
}

/** @param {Context} context @param {District} district */
function aboutDistrict(context, district) {
  const { land } = context;
  const borders = district.borders.map((id) => districtName(land, id)).join(", ");
  const ambush = ambushSwitch(context, district);
  const nobles = nobleRows(context, noblesIn(land, district.id));
  const orders = offers(context, district.owner, () => ordersForSite(district));
  // Under siege the sortie comes first.
  const isPressed = district.besieged_by && district.owner === context.faction;
  return html`${isPressed ? [orders, nobles, ambush] : [ambush, nobles, orders]}
    ${borders ? html`<p class="hint">${t("realm.borders", { districts: borders })}</p>` : nothing}`;
}

/** @param {Context} context @param {string | undefined} faction Whose they are to give. @param {() => Order[]} orders */
function offers(context, faction, orders) {
  const { plan, land, master } = context;
  if (!plan || !faction) return nothing;
  if (faction !== plan.faction) {
    const label = t("realm.play_as", { faction: factionName(land, faction) });
    return master ? button(label, () => context.playAs(faction)) : nothing;
  }
  const all = orders().map((order) => ({ order, ...verdictOn(context, plan, order) }));
  const possible = all.filter(({ why }) => !why);
  const barred = all.filter(({ why }) => why);
  /** @param {Offer} offer @param {string} text */
  const row = ({ order, clash }, text) =>
    html`<li>${button(lines(land, order, text, clash), () => command(context, plan, order), {
      look: "item",
      icon: ICONS[order.do],
      about: `${planKey(context)} ${JSON.stringify(order)}`,
    })}</li>`;
  /** After a fight whose dice are not known, the order may yet be possible. @param {Offer} offer */
  const barredRow = (offer) =>
    plan.unsure
      ? row(offer, obstacleText(plan, offer))
      : html`<li class="realm-barred">${icon(ICONS[offer.order.do])}${lines(land, offer.order, obstacleText(plan, offer))}</li>`;
  return html`<ul class="list realm-offers">${possible.map((offer) => row(offer, costText(offer.cost)))}</ul>
    ${barred.length ? html`<h2>${t(plan.unsure ? "realm.barred_unsure" : "realm.barred")}</h2>` : nothing}
    <ul class="list">${barred.map(barredRow)}</ul>`;
}

/** @param {Land} land @param {Order} order @param {string} text @param {Verdict["clash"]} [clash] */
function lines(land, order, text, clash) {
  const isTransfer = order.do === "load" || order.do === "take";
  const isOnAll = order.do === "attack" && !order.against && clash;
  const deed = isOnAll ? t("realm.attack_all") : deedText(land, order);
  const title = isTransfer ? t(`realm.transfer.${order.do}`) : deed;
  const risk = order.do === "march" ? t("realm.risks_ambush") : undefined;
  const fight = clash && order.do !== "sortie" && (risk ?? t(`realm.fight.${clash.fight}`));
  return html`<span class="lines"><b>${title}</b><span>${joined([fight, text])}</span></span>`;
}
