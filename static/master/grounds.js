// What goes with any change by the master: his reason, and who is told (B33).

import { SIDES } from "../battle/terms.js";
import { sideName } from "../battle/words.js";
import { MAX_TEXT } from "../ui/controls.js";
import { choice, typed } from "../ui/fields.js";
import { t } from "../ui/i18n.js";
import { html } from "../vendor/lit-html/lit-html.js";

/** @import { Grounds, Side, View } from "../battle/types.js" */

/** @param {Grounds} grounds Is changed as he types. */
export const reasonField = (grounds) => html`<label>${t("amend.reason")}
  <input maxlength=${MAX_TEXT} autocomplete="off" .value=${grounds.reason}
    @input=${typed((reason) => Object.assign(grounds, { reason }))} />
</label>`;

/** @param {View} view @returns {[Side, string][]} */
export const sideChoices = (view) => SIDES.map((side) => [side, sideName(view, side)]);

/** @param {View} view @param {Grounds} grounds */
export const audienceText = (view, { only_for }) =>
  only_for ? t("ruling.only_for", { side: sideName(view, only_for) }) : t("ruling.public");

/** @param {View} view @param {Grounds} grounds */
export function groundsFields(view, grounds) {
  /** @type {[Side | undefined, string][]} */
  const audiences = [[undefined, t("ruling.everyone")], ...sideChoices(view)];
  const tell = (/** @type {Side | undefined} */ only_for) => Object.assign(grounds, { only_for });
  return html`${reasonField(grounds)}${choice(t("ruling.audience"), audiences, grounds.only_for, tell)}`;
}
