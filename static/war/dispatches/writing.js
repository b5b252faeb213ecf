// Writing a dispatch or a note. A draft outlives a reload, and a refused text is never lost.

import { button, MAX_TEXT, notice } from "../../ui/controls.js";
import { typed } from "../../ui/fields.js";
import { t } from "../../ui/i18n.js";
import { dismissButton, refusalOf } from "../../ui/refusals.js";
import { redraw } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { refusalText, viewOf } from "../words.js";

/** @import { Stored } from "../../sync/browser-types.js" */
/** @import { War } from "../browser-types.js" */
/** @import { Command, Party } from "../types.js" */
/** @typedef {{text: string, to?: Party | "both", replaces?: string}} Draft */
/** @typedef {"dispatch" | "peek" | "note"} Form */

/** @param {War} war @param {Form} form @returns {Draft} */
export const draftOf = (war, form) => war.forms[form] ?? { text: "" };

/** @param {War} war @param {Form} form @param {Partial<Draft>} change */
export function changeDraft(war, form, change) {
  war.keepForm(form, { ...draftOf(war, form), ...change });
  redraw();
}

/** @param {War} war @param {Form} form @param {string} label */
export const textField = (war, form, label) => html`<label>${label}
  <textarea rows="3" maxlength=${MAX_TEXT} .value=${draftOf(war, form).text}
    @input=${typed((text) => changeDraft(war, form, { text }))}></textarea>
</label>`;

/** The draft goes at once, so that a second tap sends nothing. @param {War} war @param {Form} form @param {Command} command */
export async function sendDraft(war, form, command) {
  const draft = draftOf(war, form);
  war.forms = { ...war.forms, [form]: undefined };
  await war.send(() => [{ command }]);
  // The side is chosen anew each time, so that no secret goes to the last one by habit.
  war.keepForm(form, war.storageFailed ? draft : war.forms[form]);
}

/**
 * S9: what is still on this device, and what was refused.
 * @param {War} war @param {(command: Command) => string | undefined} headingOf None leaves it out.
 */
export function undelivered(war, headingOf) {
  /** @param {Stored<Command>} stored */
  function card(stored) {
    const { command, receipt, id } = stored;
    const heading = headingOf(command);
    if (!heading) return nothing;
    const fate = receipt ? refusalText(viewOf(war), refusalOf(stored)) : t("war.unsent");
    const withdraw = button(t("dispatches.withdraw"), () => war.withdraw(stored));
    return notice(
      receipt ? "bad" : "warn",
      html`<strong>${heading}</strong>
        ${"text" in command && command.text ? html`<p class="written">${command.text}</p>` : nothing}
        <p>${fate}</p>
        <div class="row" data-about=${id}>${receipt ? dismissButton(war, stored) : withdraw}</div>`,
    );
  }
  return [...war.outbox, ...war.refused].map(card).reverse();
}
