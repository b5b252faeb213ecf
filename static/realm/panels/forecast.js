// Before a fight: both sides' dice and the exact odds, and a button to confirm.

import { button, notice } from "../../ui/controls.js";
import { language, t } from "../../ui/i18n.js";
import { closeDialog } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { isActing, showTop, verdictOn } from "../context.js";
import { oddsOf, sharesOf } from "../hints/index.js";
import { emblem } from "../map/index.js";
import { give } from "../orders.js";
import { costText, deedText, factionName, fightTitle, orderText, whyText } from "../words.js";
import { askAboutOrder, strandingNotice } from "./asking.js";

/** @import { Odds } from "../hints/odds.js" */
/** @import { Plan, Context } from "../context.js" */
/** @import { Force, Land, Order } from "../types.js" */

/** The least chance that is shown as a figure. */
const SLIM = 0.001;

/** @param {number} value @param {Intl.NumberFormatOptions} [options] */
const figure = (value, options) =>
  value.toLocaleString(language(), { maximumFractionDigits: 1, ...options });

/** Only what is certain reads as 0% or 100%. @param {number} chance @returns {string} */
function percent(chance) {
  if (chance > 0 && chance < SLIM) return `<${percent(SLIM)}`;
  if (chance > 1 - SLIM && chance < 1 - 1e-12) return `>${percent(1 - SLIM)}`;
  return figure(chance, { style: "percent" });
}

/** @param {Context} context @param {Plan} opened @param {Order} order */
export function openForecast(context, opened, order) {
  function agree() {
    closeDialog();
    give(context.realm, opened, order);
    showTop();
  }
  /** The land may change while he reads, and the odds with it. @param {Plan} plan */
  function body(plan) {
    const { why, clash, cost, effects } = verdictOn(context, plan, order);
    const isMarch = order.do === "march";
    const isSecret = isMarch && !context.master;
    return html`${why ? notice("bad", whyText(why)) : nothing}
      ${strandingNotice(plan.land, order, effects)}
      ${isMarch && clash ? notice("warn", t(isSecret ? "realm.odds.may_ambush" : "realm.odds.ambush")) : nothing}
      ${clash ? forecast(plan.land, oddsOf(plan.land, { effects, clash })) : nothing}
      ${clash ? [clash.starter, clash.other].map(({ force }) => allies(plan.land, force)) : nothing}
      ${plan.unsure || !isActing(context) ? notice("info", t("realm.odds.may_change")) : nothing}
      <div class="realm-verdict stack">
        ${cost ? html`<p class="hint">${costText(cost)}</p>` : nothing}
        <div class="row">
          ${button(t("cancel"), closeDialog)}
          ${button(deedText(plan.land, order), agree, { look: "primary", disabled: Boolean(why) && !plan.unsure })}
        </div>
      </div>
      ${clash && !isMarch && !why ? context.master?.besideAttack(context, order, clash) : nothing}`;
  }
  const { clash } = verdictOn(context, opened, order);
  const title = clash ? fightTitle(opened.land, clash) : orderText(opened.land, order);
  askAboutOrder(context, title, body);
}

/** Nothing unless friends fight on that side. @param {Land} land @param {Force} force */
function allies(land, force) {
  const shares = sharesOf(land, force);
  if (shares.length < 2) return nothing;
  const each = shares.map(([faction, units]) => `${factionName(land, faction)} (${units})`);
  return html`<p class="hint">${t("realm.odds.together", { factions: each.join(", ") })}</p>`;
}

/** @param {Land} land @param {Odds[]} sides */
function forecast(land, sides) {
  /** @param {string} label @param {(side: Odds) => unknown} cell */
  const row = (label, cell) =>
    html`<tr><th scope="row">${label}</th>${sides.map((side) => html`<td>${cell(side)}</td>`)}</tr>`;
  /** @param {"wiped_out" | "captured" | "takes"} name */
  const chance = (name) =>
    name === "wiped_out" || sides.some((side) => side[name])
      ? row(t(`realm.odds.${name}`), (side) => percent(side[name]))
      : nothing;
  /** @param {Odds} side */
  const dice = ({ units, divisor, dice }) =>
    divisor > 1 ? html`<span class="hint">${units} ÷ ${divisor} =</span> ${dice}` : dice;
  /** @param {Odds} side */
  const diceless = ({ faction, dice }) =>
    dice
      ? nothing
      : notice("bad", t("realm.odds.no_dice", { faction: factionName(land, faction) }));
  return html`${sides.map(diceless)}
    <table class="realm-odds">
      <thead><tr><td></td>${sides.map(
        ({ faction }) =>
          html`<th scope="col">${emblem(land.factions[faction])}<br />${factionName(land, faction)}</th>`,
      )}</tr></thead>
      <tbody>
        ${row(t("realm.odds.units"), ({ units }) => units)}
        ${row(t("realm.odds.dice", { face: land.settings.hit_on }), dice)}
        ${row(t("realm.odds.expected"), ({ expected }) => figure(expected))}
        ${chance("wiped_out")} ${chance("captured")} ${chance("takes")}
      </tbody>
    </table>
    <details>
      <summary>${t("realm.odds.spread")}</summary>
      <div class="realm-spreads">${sides.map((side) => spread(land, side))}</div>
    </details>`;
}

/** @param {Land} land @param {Odds} side */
function spread(land, { faction, losses }) {
  const likeliest = Math.max(...losses);
  /** @param {number} chance @param {number} lost */
  const row = (chance, lost) =>
    chance < SLIM
      ? nothing
      : html`<tr><th scope="row">−${lost}</th>
          <td><progress aria-hidden="true" max=${likeliest} value=${chance}></progress></td>
          <td>${percent(chance)}</td></tr>`;
  return html`<table><caption>${factionName(land, faction)}</caption>${losses.map(row)}</table>`;
}
