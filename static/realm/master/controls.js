// The master's buttons in a realm: start, pause, end an impulse, take back, and his inbox's count.

import { inboxButton } from "../../shared/master/inbox.js";
import { button, confirm } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { impulseKey } from "../context.js";
import { factionName } from "../words.js";
import { inbox, waiting } from "./inbox.js";
import { impulseEnder, isEnding, isPaused, rulingSender } from "./rulings.js";
import { openTakeBack, undoable } from "./taking-back.js";

/** @import { Context } from "../context.js" */

/** @param {Context} context */
export function controls(context) {
  const { realm, view } = context;
  const last = undoable(realm).at(-1)?.index ?? -1;
  const verb = t(view.land.result ? "decree.reopen" : "decree.take_back");
  return html`<div class="tiles realm-controls">
    ${view.land.result ? nothing : [pauseButton(context), endButton(context)]}
    ${button(verb, () => openTakeBack(realm, last, verb), { icon: "undo", disabled: last < 0 })}
    ${inboxButton(
      () => waiting(realm),
      () => inbox(realm),
    )}
  </div>`;
}

/** @param {Context} context */
function pauseButton({ realm, view }) {
  if (!isPaused(realm))
    return button(t("decree.pause"), () => rulingSender(realm)({ type: "pause" }), {
      icon: "pause",
    });
  const verb = t(view.land.impulse ? "decree.resume" : "decree.start");
  return button(verb, () => rulingSender(realm)({ type: "resume" }), {
    icon: "play",
    look: "primary",
  });
}

/** @param {Context} context */
function endButton({ realm, view: { land, dice_wanted } }) {
  const verb = t("realm.order.end");
  const text = t(dice_wanted ? "decree.end_after_dice_text" : "decree.end_impulse_text", {
    faction: factionName(land, land.impulse?.faction ?? ""),
  });
  return button(verb, () => confirm({ title: verb, text, verb }, impulseEnder(realm)), {
    icon: "skip",
    about: impulseKey(land),
    disabled: !land.impulse || isEnding(realm),
  });
}
