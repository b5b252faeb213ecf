// D13: the report counts the dragon's dead and those it sent to hospital apart.

import { badge } from "../../battle/board/emblems.js";
import { nameOf } from "../../battle/words.js";
import { t } from "../../ui/i18n.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { menWho } from "./words.js";

/** @import { View } from "../../battle/types.js" */

const FATES = ["dead", "hospital"];

/** @param {View} view */
export function tollTable({ log, pieces }) {
  const rolled = Object.values(log)
    .flatMap((entry) => (entry.type === "report" ? entry.lines : []))
    .flatMap(({ sights }) => sights)
    .filter((sight) => sight.type === "rolled");
  const rows = Object.values(pieces).flatMap(({ id, side, kind }) => {
    const throws = rolled.flatMap((sight) => (sight.piece === id ? sight.throws : []));
    const counts = FATES.map((fate) => menWho(throws, fate));
    if (!counts.some(Boolean)) return [];
    return html`<tr>
      <th scope="row"><span class="named">${badge(side, kind)}${nameOf(pieces, id)}</span></th>
      ${counts.map((count) => html`<td>${count}</td>`)}
    </tr>`;
  });
  if (rows.length === 0) return nothing;
  return html`<table class="figures toll">
    <thead><tr>
      <th scope="col">${t("dragon.battle.toll")}</th>
      ${FATES.map((fate) => html`<th scope="col">${t(`dragon.battle.toll.${fate}`)}</th>`)}
    </tr></thead>
    <tbody>${rows}</tbody>
  </table>`;
}
