// R18: the field battles that are to be fought on the macro-map.

import { countdown, timeText } from "../../shared/calendar/times.js";
import { childOf } from "../../sync/ids.js";
import { button } from "../../ui/controls.js";
import { routeOf } from "../../ui/home.js";
import { joined, t } from "../../ui/i18n.js";
import { go } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { emblem } from "../map/index.js";
import { districtName, factionName } from "../words.js";

/** @import { Context } from "../context.js" */
/** @import { SeenBattle, View } from "../types.js" */

/** Those that are neither confirmed nor called off. @param {View} view */
export const battlesOn = ({ battles, land }) =>
  Object.values(battles).filter(({ declared }) => declared.battle in land.locks);

/** Nothing for the master, whose inbox has them. @param {Context} context */
export const battles = (context) =>
  context.master ? nothing : battlesOn(context.view).map((battle) => card(context, battle));

/** @param {Context} context @param {SeenBattle} battle */
function card({ realm, view: { land, fronts } }, { declared, is_open, dispatch }) {
  const { battle, front, starts_ms, district, factions } = declared;
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const ahead = realm.online && countdown(starts_ms - realm.nowMs);
  const state = is_open ? t(dispatch ? "realm.battle.fought" : "war.is_open") : ahead;
  const enter = () => go(routeOf(realm.credential, childOf(realm.game, battle)));
  return html`<section class="card stack realm-battle" data-about=${battle}>
    <h2>${t("realm.battle", { district: districtName(land, district) })}</h2>
    <p class="row">${factions.map((one) => html`<span>${emblem(land.factions[one])} ${factionName(land, one)}</span>`)}</p>
    <p>${joined([fronts[front] || t(`front.${front}`), timeText(starts_ms, timeZone), state])}</p>
    ${is_open ? button(t("war.enter"), enter, { look: dispatch ? "" : "primary", icon: "sword" }) : nothing}
  </section>`;
}
