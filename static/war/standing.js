// The commanders who have fallen.

import { button } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { send } from "./forms.js";
import { battlesOf, frontOf, isMaster, seatName, viewOf } from "./words.js";

/** @import { War } from "./browser-types.js" */

/** @param {War} war @param {number} battle @param {string} seat */
function releaseButton(war, battle, seat) {
  const disabled = war.outbox.some(
    ({ command: one }) => one.type === "release" && one.battle === battle && one.seat === seat,
  );
  return button(t("war.release"), () => send(war, { type: "release", battle, seat }), { disabled });
}

/** They are listed until the master releases them. @param {War} war */
export function fallen(war) {
  const view = viewOf(war);
  const rows = battlesOf(view).flatMap(({ number: battle, dispatch, released }) =>
    Object.entries(dispatch.fallen)
      .filter(([seat]) => !released.includes(seat))
      .map(
        ([seat, fate]) => html`<li class="item" data-about="${battle} ${seat}">
          <span class="lines"><strong>${seatName(view, seat)}</strong><span>${t(`fate.${fate}`)} · ${frontOf(view, battle)}</span></span>
          ${isMaster(war) ? releaseButton(war, battle, seat) : nothing}
        </li>`,
      ),
  );
  return rows.length
    ? html`<h2>${t("war.fallen")}</h2><ul class="list fallen">${rows}</ul>`
    : nothing;
}
