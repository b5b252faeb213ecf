// What goes with any change by the master: his reason, and who is told (B33).

import { reasonField } from "../../shared/master/reason.js";
import { choice } from "../../ui/fields.js";
import { t } from "../../ui/i18n.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { SIDES } from "../terms.js";
import { revealText } from "../war-link.js";
import { sideName } from "../words.js";

/** @import { Justification } from "../browser-types.js" */
/** @import { Side, View } from "../types.js" */

/** @param {View} view @returns {[Side, string][]} */
export const sideChoices = (view) => SIDES.map((side) => [side, sideName(view, side)]);

/** @param {View} view @param {Justification} justification */
export const audienceText = (view, { only_for }) =>
  only_for ? t("ruling.only_for", { side: sideName(view, only_for) }) : t("ruling.public");

/** @param {View} view @param {Justification} justification */
export function justificationFields(view, justification) {
  /** @type {[Side | undefined, string][]} */
  const audiences = [[undefined, t("ruling.everyone")], ...sideChoices(view)];
  const tell = (/** @type {Side | undefined} */ only_for) =>
    Object.assign(justification, { only_for });
  return html`${reasonField(justification)}${choice(t("ruling.audience"), audiences, justification.only_for, tell)}
    ${justification.only_for ? html`<p class="hint">${revealText(view)}</p>` : nothing}`;
}
