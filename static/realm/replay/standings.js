// What each faction holds.

import { t } from "../../ui/i18n.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { emblem } from "../map/index.js";

/** @import { Land, Site } from "../types.js" */

/** The treasuries have a column only where the viewer may know any. @param {Land} land */
export function standings(land) {
  const hasMoney = Object.keys(land.treasuries).length > 0;
  /** @param {string} id */
  function row(id) {
    const districts = Object.values(land.districts).filter(({ owner }) => owner === id);
    const nobles = Object.values(land.nobles).filter(({ faction }) => faction === id);
    const count = (/** @type {Site} */ site) => districts.filter((one) => one.site === site).length;
    const units = [...districts.map((one) => one.garrison), ...nobles.map((one) => one.units)];
    const isActing = !land.result && land.impulse?.faction === id;
    return html`<tr aria-current=${isActing}>
      <th scope="row"><span class="named">${emblem(land.factions[id])}${land.factions[id].name}</span></th>
      <td>${count("city")}</td><td>${count("fortress")}</td><td>${units.reduce((sum, one) => sum + one, 0)}</td>
      ${hasMoney ? html`<td>${land.treasuries[id] ?? "?"}</td>` : nothing}
    </tr>`;
  }
  const columns = [t("record.cities"), t("record.fortresses"), t("record.units")];
  if (hasMoney) columns.push(t("realm.treasury"));
  return html`<table class="figures realm-standings">
    <thead><tr><td></td>${columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>${land.turn_order.map(row)}</tbody>
  </table>`;
}
