// The master brings a dragon into the battle, changes it, or sends it away (D12).

import { cellsWithin } from "../../battle/hints.js";
import { flierWas } from "../../battle/master/edits.js";
import { sideChoices } from "../../battle/master/justification.js";
import { pauseButton } from "../../battle/master/pause.js";
import { rulingSender } from "../../battle/master/rulings.js";
import { cellPicker } from "../../battle/panels/rows.js";
import { viewOf } from "../../battle/plans.js";
import { reasonField } from "../../shared/master/reason.js";
import { button, iconButton } from "../../ui/controls.js";
import { choice, typed } from "../../ui/fields.js";
import { t } from "../../ui/i18n.js";
import { closeDialog, redraw } from "../../ui/screen.js";
import { keyed } from "../../vendor/lit-html/directives/keyed.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { dragonAnd, turner } from "./rows.js";
import { flierText } from "./words.js";

/** @import { Context } from "../../battle/context.js" */
/** @import { Flier } from "../../battle/types.js" */

const MOST_USES = 99;

/** @param {Context} context */
export function placingButton({ game, ui }) {
  const { flier, moment, setup } = viewOf(game);
  const begin = () => {
    const {
      side = "initiator",
      facing = "n",
      uses = setup.rulebook.settings.dragon_uses,
    } = flier ?? {};
    const blank = { moment, justification: { reason: "" }, spells: {}, tossed: false };
    const before = { flierShown: flier, flierWas: flierWas(game) };
    ui.amendment = { ...blank, ...before, cell: flier?.at, flier: { side, facing, uses } };
    closeDialog();
  };
  if (!flier) return button(t("dragon.battle.add"), begin, { icon: "plus" });
  return button(dragonAnd(flier.side, flierText(flier), t("dragon.battle.change")), begin, {
    look: "item",
  });
}

/** @param {Record<string, unknown> | undefined} was @param {Partial<Flier>} wanted @returns {Partial<Flier>} */
const changesTo = (was, wanted) =>
  Object.fromEntries(Object.entries(wanted).filter(([field, value]) => was?.[field] !== value));

/** Undefined while he amends anything else. @param {Context} context */
export function placingPanel({ game, ui, board }) {
  const { amendment } = ui;
  const flier = amendment?.flier;
  if (!amendment || !flier) return undefined;
  const { cell, justification, moment } = amendment;
  const leave = () => Object.assign(ui, { amendment: undefined });
  const changes = changesTo(amendment.flierShown, { ...flier, at: cell });
  const put = (/** @type {Partial<Flier>} */ changed) => {
    const only = /** @type {(keyof Flier)[]} */ (Object.keys(changed));
    const send = rulingSender(game, moment);
    send({ type: "set_flier", ...changed, only, was: amendment.flierWas, ...justification });
    leave();
  };
  const count = typed((text) => {
    flier.uses = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    redraw();
  });
  const { rows } = board.map;
  const cells = cellsWithin(board.map, "a1", Math.max(rows.length, rows[0].length));
  const title = t("command.set_flier");
  const panel = html`<div class="panel stack amendment" tabindex="0" role="region" aria-label=${title}>
    <p class=${cell ? "sum" : "hint"} role="status">
      ${cell ? t("amend.new_cell", { cell }) : t("dragon.battle.place_hint")}
    </p>
    ${choice(t("dragon.battle.side"), sideChoices(viewOf(game)), flier.side, (side) => Object.assign(flier, { side }))}
    ${turner(flier, (facing) => Object.assign(flier, { facing }))}
    <label>${t("dragon.battle.uses_field")}
      <input type="number" min="0" max=${MOST_USES} value=${flier.uses} @input=${count} />
    </label>
    ${reasonField(justification)}
    <details>
      <summary>${t("amend.cell_from_list")}</summary>
      ${cellPicker(t("amend.cell"), cells, (chosen) => Object.assign(amendment, { cell: chosen }))}
    </details>
    ${board.flier ? button(t("dragon.battle.send_away"), () => put({ at: undefined }), { icon: "trash" }) : nothing}
  </div>`;
  const isReady = cell && flier.uses <= MOST_USES && Object.keys(changes).length > 0;
  return html`${keyed(amendment, panel)}
    <footer class="bar">
      ${iconButton("close", t("cancel"), leave)}${pauseButton(game, { small: true })}
      ${button(title, () => put(changes), { look: "primary", disabled: !isReady })}
    </footer>`;
}
