// The master's hand on the realm: start, pause, end an impulse, take back.

import { button, confirm } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { html } from "../../vendor/lit-html/lit-html.js";
import { factionName } from "../words.js";
import { queued, ruler, viewOf } from "./rulings.js";
import { lastEntry, openTakeBack } from "./taking-back.js";

/** @import { Table } from "../table.js" */
/** @import { Realm } from "../types.js" */

/** @param {Table} table */
export function controls({ realm, view }) {
  const last = lastEntry(view);
  const takeBack = () => openTakeBack(realm, last);
  if (view.land.result) {
    const reopen = () => openTakeBack(realm, last, t("decree.reopen"));
    return html`<div class="tiles master-controls">${button(t("decree.reopen"), reopen, { icon: "undo" })}</div>`;
  }
  return html`<div class="tiles master-controls">
    ${pauseButton(realm)} ${endImpulseButton(realm)}
    ${button(t("decree.take_back"), takeBack, { icon: "undo", disabled: last < 0 })}
  </div>`;
}

/** It answers to what he has queued, so that he can undo that with no link. @param {Realm} realm */
export function isPaused(realm) {
  const { clock } = viewOf(realm);
  const last = queued(realm)
    .filter(({ type }) => ["pause", "resume", "take_back"].includes(type))
    .at(-1);
  // A pause for dice ends by itself.
  return last ? last.type !== "resume" : clock.state === "paused" && clock.cause !== "dice";
}

/** @param {Realm} realm */
function pauseButton(realm) {
  if (!isPaused(realm))
    return button(t("decree.pause"), () => ruler(realm)({ type: "pause" }), { icon: "pause" });
  const verb = t(viewOf(realm).land.impulse ? "decree.resume" : "decree.start");
  return button(verb, () => ruler(realm)({ type: "resume" }), { icon: "play", look: "primary" });
}

/** @param {Realm} realm */
export function isEnding(realm) {
  const { faction, round } = viewOf(realm).land.impulse ?? {};
  return queued(realm).some(
    (one) =>
      one.type === "give" &&
      one.order.do === "end" &&
      one.faction === faction &&
      one.round === round,
  );
}

/** @param {Realm} realm */
export function endImpulseButton(realm) {
  const { land } = viewOf(realm);
  const { faction = "", round = 0 } = land.impulse ?? {};
  const rule = ruler(realm);
  const verb = t("decree.end_impulse");
  const ask = () =>
    confirm(
      {
        title: verb,
        text: t("decree.end_impulse_text", { faction: factionName(land, faction) }),
        verb,
      },
      () => rule({ type: "give", faction, round, order: { do: "end" } }),
    );
  return button(verb, ask, { icon: "skip", disabled: !land.impulse || isEnding(realm) });
}
