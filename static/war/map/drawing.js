// The map of the war: two realms, and the fronts between them. It holds no secret.

import { t } from "../../ui/i18n.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { banner, frontsHeld, PARTIES } from "../words.js";
import { land } from "./land.js";
import { castle, countryside, landscape } from "./scenery.js";

/** @import { Party, View } from "../types.js" */

/**
 * @param {View} view
 * @param {{id: string, onRealm?: (party: Party) => unknown, onFront?: (front: string) => unknown}} options
 *   Two maps on one page need different ids.
 */
export function drawnMap(view, { id, onRealm, onFront }) {
  const { setup, owners } = view;
  const fronts = Object.keys(setup.fronts);
  const realm = (/** @type {Party} */ party) => html`<div class="war-realm ${party}">
    ${castle()}
    <h2>${banner(view, party)}</h2>
    <p class="held">
      ${setup.realms?.[party] ? html`<i>${setup.realms[party]}</i>` : nothing}
      ${t("war.map.fronts", { count: frontsHeld(view, party) })}
    </p>
    ${onRealm?.(party)}
  </div>`;
  const front = (
    /** @type {string} */ one,
  ) => html`<li class="front ${owners[one]}" data-front=${one}>
    ${landscape(setup.fronts[one].map.rows)}
    <div class="war-plate"><h3>${setup.fronts[one].name}</h3>${banner(view, owners[one])}</div>
    ${onFront?.(one)}
  </li>`;
  return html`<div class="war-map" role="group" aria-label=${t("war.map")}>
    ${PARTIES.map(realm)}
    <div class="war-theatre">
      ${countryside()} ${land(id, Object.values(owners))}
      <ul class="war-fronts" aria-label=${t("war.fronts")}>${fronts.map(front)}</ul>
    </div>
  </div>`;
}
