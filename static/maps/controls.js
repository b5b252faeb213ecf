// Controls that the page of maps and the editor share.

import { button, submitted } from "../ui/controls.js";
import { MAX_NAME } from "../ui/fields.js";
import { explain, t } from "../ui/i18n.js";
import { icon } from "../ui/icons.js";
import { closeDialog, openDialog } from "../ui/screen.js";
import { html } from "../vendor/lit-html/lit-html.js";
import { draftOf } from "./drafts.js";

/** Anyone's words, as a map's name. @param {string} words */
export const nameFrom = (words, ending = "") =>
  [...(words.trim() || t("maps.unnamed"))].slice(0, MAX_NAME - ending.length).join("") + ending;

/** @param {string} name @param {(name: string) => unknown} rename */
export function askName(name, rename) {
  const send = submitted((fields) => {
    closeDialog();
    rename(nameFrom(String(fields.get("name"))));
  });
  openDialog({
    title: () => t("maps.rename"),
    body: () => html`<form class="stack" @submit=${send}>
      <label>${t("maps.name")}
        <input name="name" maxlength=${MAX_NAME} .value=${name} autocomplete="off" autofocus required />
      </label>
      <div class="row">
        ${button(t("cancel"), closeDialog)}<button class="primary">${t("maps.rename")}</button>
      </div>
    </form>`,
  });
}

/** Whether the server has a map as it is here. @param {string} id */
export function whereabouts(id) {
  const draft = draftOf(id);
  /** @param {string} tone @param {import("../ui/icons.js").IconName} sign @param {string} text */
  const line = (tone, sign, text) =>
    html`<p class="maps-whereabouts maps-${tone}">${icon(sign)}<span>${text}</span></p>`;
  if (!draft) return line("good", "double-check", t("maps.on_server"));
  if (draft.stored === false) return line("bad", "warning", t("refusal.device_storage"));
  if (!draft.trouble) return line("busy", "clock", t("maps.sending"));
  if (draft.trouble.code === "no_link") return line("warn", "phone", t("maps.on_device"));
  return line("bad", "warning", t("maps.refused", { why: explain(draft.trouble) }));
}
