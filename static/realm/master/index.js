// What the master has in a realm on top of what a faction has.

import { button } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { openDialog } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { diceSwitch } from "./dice.js";
import { openNobles, openSettings, openTreasuries } from "./edits.js";
import { saveLog, savePosition } from "./files.js";
import { seats } from "./inbox.js";
import { openEnding } from "./taking-back.js";

export { arrivalsButton, arrivalsOf, arrivalText } from "./arrivals.js";
export { besideAttack } from "./battles.js";
export { controls } from "./controls.js";
export { edits } from "./edits.js";
export { panelInbox } from "./inbox.js";
export { besideEntries } from "./taking-back.js";

/** @param {import("../context.js").Context} context */
export function menu({ realm, view }) {
  const openSeats = () => openDialog({ title: () => t("decree.phones"), body: () => seats(realm) });
  const rulings = html`<div class="realm-pairs">
    ${button(t("decree.treasuries"), () => openTreasuries(realm), { icon: "edit" })}
    ${button(t("decree.nobles"), () => openNobles(realm), { icon: "edit" })}
    ${button(t("decree.settings"), () => openSettings(realm), { icon: "edit" })}
    ${diceSwitch(realm)}
    ${button(t("decree.phones"), openSeats, { icon: "phone" })}
    ${button(t("decree.end"), () => openEnding(realm), { icon: "flag" })}
  </div>`;
  return html`${view.land.result ? nothing : rulings}
    <div class="realm-pairs">
      ${button(t("decree.save_position"), () => savePosition(view))}
      ${button(t("decree.save_log"), () => saveLog(view))}
    </div>`;
}
