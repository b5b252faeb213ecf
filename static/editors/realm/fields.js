// Fields that change the draft as they are typed into, and never to something that is not allowed.

import { valueAfter } from "../../shared/settings/typing.js";
import { MAX_NAME } from "../../ui/fields.js";
import { t } from "../../ui/i18n.js";
import { toast } from "../../ui/screen.js";
import { html } from "../../vendor/lit-html/lit-html.js";

/** @param {Event} event */
export const fieldOf = (event) => /** @type {HTMLInputElement} */ (event.target);

/** A field that is left with a wrong value goes back to the draft's. @param {Event} event */
export function restoreIfWrong(event) {
  const field = fieldOf(event);
  if (field.validity.valid) return;
  const { min, max, defaultValue: kept } = field;
  toast(max ? t("realm_editor.between", { min, max, kept }) : t("realm_editor.needs_name"));
  field.value = kept;
}

/**
 * A field's input handler. While it holds something wrong, the draft is as before the typing.
 * @template T @param {T} held @param {(text: string) => T} read @param {(value: T) => unknown} change
 */
export const typing = (held, read, change) => (/** @type {Event} */ event) => {
  const { validity, value } = fieldOf(event);
  change(valueAfter(event, held, validity.valid ? read(value) : undefined));
};

/** @param {string} value @param {(name: string) => unknown} change */
export const nameField = (value, change, label = t("realm_editor.name")) => html`<label>${label}
  <input value=${value} maxlength=${MAX_NAME} pattern=".*\\S.*" required autocomplete="off"
    @input=${typing(value, (text) => text.trim(), change)} @change=${restoreIfWrong} />
</label>`;

/** @param {string} label @param {number} value @param {number} max @param {(value: number) => unknown} change */
export const numberField = (label, value, max, change) => html`<label>${label}
  <input type="number" inputmode="numeric" min="0" max=${max} value=${value} required
    @input=${typing(value, Number, change)} @change=${restoreIfWrong} />
</label>`;

/**
 * @template {string} T
 * @param {string} label @param {{id: T, name: string}[]} choices @param {T | undefined} chosen
 * @param {(id: T) => unknown} choose
 */
export const choiceField = (label, choices, chosen, choose) => html`<label>${label}
  <select @change=${(/** @type {Event} */ event) => choose(/** @type {T} */ (fieldOf(event).value))}>
    ${choices.map(({ id, name }) => html`<option value=${id} .selected=${id === chosen}>${name}</option>`)}
  </select>
</label>`;

/**
 * @template {string} T
 * @param {string} label @param {string} none The words for choosing nothing.
 * @param {{id: T, name: string}[]} choices @param {T | undefined} chosen
 * @param {(id: T | undefined) => unknown} choose
 */
export const optionalField = (label, none, choices, chosen, choose) =>
  choiceField(
    label,
    [{ id: /** @type {T} */ (""), name: none }, ...choices],
    chosen ?? /** @type {T} */ (""),
    (id) => choose(id || undefined),
  );

/** @param {string} label @param {boolean | undefined} on @param {(on: boolean) => unknown} change */
export const tickField = (
  label,
  on,
  change,
  disabled = false,
) => html`<label class="realm-editor-tick">
  <input type="checkbox" .checked=${on} ?disabled=${disabled}
    @change=${(/** @type {Event} */ event) => change(fieldOf(event).checked)} />${label}
</label>`;
