// The notes that all masters of a war share, and nobody else reads.

import { button, confirm } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { lineTime } from "../../ui/log-line.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { viewOf } from "../words.js";
import { changeDraft, draftOf, sendDraft, textField, undelivered } from "./writing.js";

/** @import { War } from "../browser-types.js" */
/** @import { Command, Memo } from "../types.js" */

/** @param {Command} command */
function headingOf(command) {
  if (command.type !== "write_memo") return undefined;
  return t(command.text ? "notes.note" : "notes.deletion");
}

/** @param {War} war @param {() => void} reopen */
export function notesPage(war, reopen) {
  const { text, replaces } = draftOf(war, "note");
  const save = () => sendDraft(war, "note", { type: "write_memo", text: text.trim(), replaces });
  const cancel = () => changeDraft(war, "note", { text: "", replaces: undefined });
  const queued = war.outbox.map(({ command }) => command.type === "write_memo" && command.replaces);
  const memos = Object.values(viewOf(war).memos ?? {}).filter(({ id }) => !queued.includes(id));
  return html`${textField(war, "note", t(replaces ? "notes.editing" : "notes.new"))}
    <p class="hint">${t("notes.hint")}</p>
    <div class="row">
      ${replaces ? button(t("cancel"), cancel) : nothing}
      ${button(t("notes.save"), save, { look: "primary", disabled: !text.trim() })}
    </div>
    ${undelivered(war, headingOf)} ${memos.reverse().map((memo) => card(war, memo, reopen))}`;
}

/** @param {War} war @param {Memo} memo @param {() => void} reopen */
function card(war, { id, text, at_ms, by }, reopen) {
  function edit() {
    changeDraft(war, "note", { text, replaces: id });
    /** @type {HTMLElement | null} */ (document.querySelector(".post textarea"))?.focus();
  }
  const verb = t("notes.delete");
  function remove() {
    war.send(() => [{ command: { type: "write_memo", text: "", replaces: id } }]);
    reopen();
  }
  // Editing would overwrite what he is typing.
  const disabled = draftOf(war, "note").text !== "";
  return html`<section class="card stack memo" data-about=${id}>
    <div>${lineTime(at_ms, by)}<p class="written">${text}</p></div>
    <div class="row">
      ${button(t("notes.edit"), edit, { icon: "edit", disabled })}
      ${button(verb, () => confirm({ title: verb, text, verb }, remove), { icon: "trash" })}
    </div>
  </section>`;
}
