// What is always on the screen: whose impulse it is, the clock, the link and the money.

import { linkFacts } from "../../shared/game/link-facts.js";
import { clockFace } from "../../ui/clock.js";
import { notice } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { isActing } from "../context.js";
import { leftToSpend } from "../hints/index.js";
import { emblem } from "../map/index.js";
import { factionName, resultText } from "../words.js";

/** @import { Plan, Context } from "../context.js" */
/** @import { View } from "../types.js" */

/** @param {Context} context @param {unknown} menu */
export function statusBar(context, menu) {
  const { realm, view, faction, master, plan } = context;
  const { land } = view;
  const { impulse, result } = land;
  const own = master ? undefined : faction;
  const isOwn = Boolean(own && !result && impulse?.faction === own);
  const acting = impulse && t("realm.impulse_of", { faction: factionName(land, impulse.faction) });
  const whose = isOwn ? t("realm.your_impulse") : acting;
  const round = impulse && t("stage.round", { round: impulse.round });
  return html`<header class="status ${isOwn ? "realm-own" : ""}">
    <div class="headline">
      ${menu} ${own ? emblem(land.factions[own]) : nothing}
      <h1 aria-live="polite">
        <span class="realm-title">
          <span>${own ? factionName(land, own) : view.name}</span> <span class="realm-round">${round}</span>
        </span>
        <small>${result ? t("realm.over") : whose || t("realm.not_begun")}</small>
      </h1>
      ${land.settings.impulse_seconds && impulse ? clockFace(realm) : nothing}
    </div>
    <div class="facts">${linkFacts(realm)} ${plan ? money(context, plan) : nothing}</div>
  </header>`;
}

/** "12 → 9", where the plan changes it. @param {number} now @param {number} planned */
export const trend = (now, planned) => (now === planned ? `${now}` : `${now} → ${planned}`);

/** @param {Context} context @param {Plan} plan */
function money(context, { land, faction }) {
  const whose = context.master ? emblem(land.factions[faction]) : icon("coin");
  return html`<span class="realm-money">
    <span class="fact realm-treasury">${whose}${t("realm.treasury")}
      <b>${trend(context.view.land.treasuries[faction], land.treasuries[faction])}</b></span>
    <span class="fact realm-limit">${t("realm.limit")} <b>${t("realm.left", { left: leftToSpend(land) })}</b></span>
  </span>`;
}

/** Says so when the map and the money are not yet the true ones. @param {Context} context */
export function ribbon(context) {
  const { plan, realm } = context;
  if (!plan) return nothing;
  // With a link, an order of the open impulse is on its way for a moment only.
  const isAhead = plan.waiting.some(({ unsent }) => !unsent || !realm.online);
  if (isActing(context) && !isAhead) return nothing;
  const text = isActing(context)
    ? t("realm.plan.after_orders")
    : t("realm.plan.ahead", { round: plan.round });
  return html`<p class="ribbon">${text} ${plan.unsure ? html`<b>${t("realm.plan.unsure")}</b>` : nothing}</p>`;
}

/** Why the game is not moving, or how it ended. @param {View} view */
export function standstill({ clock, land }) {
  if (land.result) {
    return html`<section class="result" role="status">
      <p>${land.result.winners.map((winner) => emblem(land.factions[winner]))}</p>
      <h2>${resultText(land, land.result)}</h2>
    </section>`;
  }
  if (clock.state === "paused") {
    // `enteringPanel` tells of that one.
    if (clock.cause === "ambush") return nothing;
    return notice("warn", land.impulse ? t(`realm.paused.${clock.cause}`) : t("realm.waiting"));
  }
  if (clock.state !== "expired") return nothing;
  const seats = clock.silent.map((seat) => factionName(land, seat)).join(", ");
  return notice("warn", t("expired.silent", { seats }));
}
