// Controls that the page of maps and the editor share.

import { button, notice, submitted } from "../../ui/controls.js";
import { MAX_NAME } from "../../ui/fields.js";
import { t } from "../../ui/i18n.js";
import { closeDialog, openDialog } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { freeName } from "./drafts.js";

/** Makes a map's name of any text. @param {string} words */
export const nameFrom = (words) =>
  [...(words.trim() || t("maps.unnamed"))].slice(0, MAX_NAME).join("");

/** @param {{id: string, name: string}} map @param {(name: string) => unknown} rename */
export function askName({ id, name }, rename) {
  let taken = "";
  const send = submitted((fields) => {
    const wanted = nameFrom(String(fields.get("name")));
    taken = wanted === name || wanted === freeName(wanted, id) ? "" : wanted;
    if (taken) return;
    closeDialog();
    if (wanted !== name) rename(wanted);
  });
  openDialog({
    title: () => t("maps.rename"),
    body: () => html`<form class="stack" @submit=${send}>
      <label>${t("maps.name")}
        <input name="name" maxlength=${MAX_NAME} .value=${name} autocomplete="off" autofocus required />
      </label>
      ${taken ? notice("bad", t("refusal.library_name_taken", { name: taken })) : nothing}
      <div class="row">
        ${button(t("cancel"), closeDialog)}<button class="primary">${t("maps.rename")}</button>
      </div>
    </form>`,
  });
}
