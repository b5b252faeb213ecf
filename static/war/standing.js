// How the war stands: who holds each front, which commanders have fallen, and the log.

import { board } from "../battle/board/board.js";
import { emptyScene } from "../battle/scenery.js";
import { button, iconButton } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { openHandOver, send } from "./forms.js";
import { timeText } from "./times.js";
import { banner, battlesOf, entryText, frontOf, lengthText, seatName, viewOf } from "./words.js";

/** @import { Entry, View, War } from "./types.js" */

/** @param {War} war */
export function fronts(war) {
  const view = viewOf(war);
  const isMaster = war.credential.role === "master";
  const front = (/** @type {string} */ id) => {
    const { name, map } = view.setup.fronts[id];
    const handOver = () =>
      iconButton("edit", t("war.hand_over", { front: name }), () => openHandOver(war, id), {
        look: "bare",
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

/** They are listed until the master releases them. @param {War} war */
export function fallen(war) {
  const view = viewOf(war);
  const rows = battlesOf(view).flatMap(({ number: battle, dispatch, released }) =>
    Object.entries(dispatch.fallen)
      .filter(([seat]) => !released.includes(seat))
      .map(
        ([seat, fate]) => html`<li class="item">
          <span class="lines"><strong>${seatName(view, seat)}</strong><span>${t(`fate.${fate}`)} · ${frontOf(view, battle)}</span></span>
          ${war.credential.role === "master" ? button(t("war.release"), () => send(war, { type: "release", battle, seat })) : nothing}
        </li>`,
      ),
  );
  return rows.length
    ? html`<h2>${t("war.fallen")}</h2><ul class="list fallen">${rows}</ul>`
    : nothing;
}

/** @type {Record<Entry["type"], string>} */
const RULE_BEHIND = {
  declared: "B1",
  rescheduled: "B2",
  called_off: "B2",
  battle_opened: "B1",
  heard: "B3",
  handed_over: "B3",
  released: "B3",
};

/** @param {View} view @param {string} id */
export function ruleText({ setup }, id) {
  const limits = { notice: lengthText(setup.notice_minutes), gap: lengthText(setup.gap_minutes) };
  return { id, title: t(`war.rule.${id}.title`), text: t(`war.rule.${id}.text`, limits) };
}

/** The newest first. Each line opens to its rule. @param {View} view */
export function warLog(view) {
  const line = (/** @type {Entry} */ entry) => {
    const { reason, only_for } = entry.word ?? {};
    const { id, text } = ruleText(view, RULE_BEHIND[entry.type]);
    const notes = [
      timeText(entry.at_ms, view.setup.time_zone),
      entry.word && t("role.master"),
      only_for && t("war.only_for", { side: view.setup.names[only_for] }),
    ];
    return html`<details class="rule">
      <summary>
        ${entryText(view, entry)} <span class="hint">${notes.filter(Boolean).join(" · ")}</span>
        ${reason ? html`<q>${reason}</q>` : nothing}
      </summary>
      <p><b>${id}</b> ${text}</p>
    </details>`;
  };
  const entries = Object.values(view.log).reverse();
  return entries.length
    ? html`<div>${entries.map(line)}</div>`
    : html`<p class="hint">${t("log.empty")}</p>`;
}
