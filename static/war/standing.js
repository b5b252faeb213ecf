// How the war stands: who holds each front, and which commanders have fallen.

import { board } from "../battle/board/board.js";
import { emptyScene } from "../battle/scenery.js";
import { button, iconButton } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { openHandOver, send } from "./forms.js";
import { banner, battlesOf, frontOf, seatName, viewOf } from "./words.js";

/** @import { War } from "./browser-types.js" */

/** @param {War} war */
export function fronts(war) {
  const view = viewOf(war);
  const isMaster = war.credential.role === "master";
  const front = (/** @type {string} */ id) => {
    const { name, map } = view.setup.fronts[id];
    const handOver = () =>
      iconButton("edit", t("war.hand_over", { front: name }), () => openHandOver(war, id), {
        look: "bare",
        about: view.owners[id],
      });
    return html`<li class="card front ${view.owners[id]}" data-front=${id}>
      <span class="thumbnail" aria-hidden="true">${board({ ...emptyScene(map), zones: [] }, { label: "" })}</span>
      <div class="row">
        <span class="lines"><h3>${name}</h3>${banner(view, view.owners[id])}</span>
        ${isMaster ? handOver() : nothing}
      </div>
    </li>`;
  };
  return html`<h2>${t("war.fronts")}</h2>
    <ul class="war-fronts">${Object.keys(view.setup.fronts).map(front)}</ul>`;
}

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
          ${war.credential.role === "master" ? releaseButton(war, battle, seat) : nothing}
        </li>`,
      ),
  );
  return rows.length
    ? html`<h2>${t("war.fallen")}</h2><ul class="list fallen">${rows}</ul>`
    : nothing;
}
