// The field for the reason that goes with a ruling.

import { MAX_TEXT } from "../../ui/controls.js";
import { typed } from "../../ui/fields.js";
import { t } from "../../ui/i18n.js";
import { html } from "../../vendor/lit-html/lit-html.js";

/** @param {{reason: string}} ruling Is changed as he types. */
export const reasonField = (ruling) => html`<label>${t("amend.reason")}
  <input maxlength=${MAX_TEXT} autocomplete="off" .value=${ruling.reason}
    @input=${typed((reason) => Object.assign(ruling, { reason }))} />
</label>`;
