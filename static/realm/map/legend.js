// What the map's symbols mean.

import { t } from "../../ui/i18n.js";
import { html, svg } from "../../vendor/lit-html/lit-html.js";
import { emblem } from "./emblems.js";
import { banner, garrisonSign, siege, sign, siteSymbol } from "./pieces.js";
import { peak } from "./terrain.js";

const SITES = /** @type {const} */ (["village", "fortress", "city", "damaged_fortress"]);
const ANYONE = { colour: 1 };

/** @param {string} name @param {unknown} symbol @param {number} reach Half its width. */
const item = (name, symbol, reach) => html`<li>
  <svg aria-hidden="true" viewBox="${-reach} ${-reach} ${2 * reach} ${2 * reach}" width="32"
    height="32">${symbol}</svg>${name}</li>`;

/** @param {import("../types.js").Faction[]} factions */
export function legend(factions) {
  const way = svg`<path class="realm-map-lines" d="M-20 8Q0-16 20 8" stroke-width="4" stroke-dasharray="8 6" />`;
  return html`<ul class="realm-legend">
    ${factions.map((faction) => html`<li>${emblem(faction)}${faction.name}</li>`)}
  </ul>
  <ul class="realm-legend">
    ${SITES.map((site) => item(t(`realm.site.${site}`), siteSymbol(site), 35))}
    ${item(t("realm.legend.garrison"), garrisonSign(3), 27)}
    ${item(t("realm.legend.noble"), banner(ANYONE, 4), 40)}
    ${item(t("realm.legend.siege"), siege(ANYONE), 92)}
    ${item(t("realm.legend.battle"), sign("battle"), 20)}
    ${item(t("realm.legend.ambush"), sign("ambush"), 20)}
    ${item(t("realm.legend.barren"), sign("barren"), 20)}
    ${item(t("realm.legend.ridge"), peak({ x: 0, y: 2 }, 1), 20)}
    ${item(t("realm.legend.way"), way, 22)}
  </ul>`;
}
