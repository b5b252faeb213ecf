// The few controls that every screen is made of.

import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { t } from "./i18n.js";
import { icon } from "./icons.js";
import { closeDialog, openDialog, redraw, toast } from "./screen.js";

/** @import { IconName } from "./icons.js" */
/**
 * @typedef {object} Look
 * @property {string} [look]
 * @property {IconName} [icon]
 * @property {boolean} [disabled]
 * @property {boolean} [pressed]
 * @property {string} [about] What it acts on, where its label does not say. See `taps.js`.
 * @property {boolean} [repeats] Each of several quick taps is meant, as on a stepper.
 */

/** The server's limit on anything that a person writes. */
export const MAX_TEXT = 500;

/** @param {() => unknown} action */
const thenRedraw = (action) => () => {
  action();
  redraw();
};

/** @param {unknown} label @param {() => unknown} action @param {Look} [options] */
export function button(label, action, options = {}) {
  const { look = "", icon: name, disabled, pressed, about, repeats } = options;
  return html`<button type="button" class=${look} ?disabled=${disabled}
    aria-pressed=${pressed ?? nothing} data-about=${about ?? nothing} ?data-repeats=${repeats}
    @click=${thenRedraw(action)}>
    ${name ? icon(name) : nothing}${typeof label === "string" ? html`<span>${label}</span>` : label}
  </button>`;
}

/** @param {IconName} name @param {string} label @param {() => unknown} action @param {Look} [options] */
export function iconButton(name, label, action, options = {}) {
  const { look = "", disabled, pressed, about, repeats } = options;
  return html`<button type="button" class="square ${look}" aria-label=${label} title=${label}
    ?disabled=${disabled} aria-pressed=${pressed ?? nothing} data-about=${about ?? nothing}
    ?data-repeats=${repeats} @click=${thenRedraw(action)}>
    ${icon(name)}
  </button>`;
}

/**
 * One of a few choices, all in sight.
 * @template T
 * @param {string} label @param {[T, unknown][]} choices @param {T} chosen
 * @param {(value: T) => unknown} choose
 */
export function segments(label, choices, chosen, choose) {
  return html`<div class="segments" role="group" aria-label=${label}>
    ${choices.map(([value, text]) => button(text, () => choose(value), { pressed: value === chosen }))}
  </div>`;
}

/** @param {"info" | "good" | "warn" | "bad"} tone @param {unknown} content */
export function notice(tone, content) {
  const role = tone === "bad" ? "alert" : nothing;
  return html`<div class="notice ${tone}" role=${role}>${content}</div>`;
}

/** @param {(fields: FormData) => unknown} action @returns A form's submit handler. */
export const submitted = (action) => (/** @type {SubmitEvent} */ event) => {
  event.preventDefault();
  const fields = new FormData(/** @type {HTMLFormElement} */ (event.target));
  const { name, value } = /** @type {HTMLButtonElement} */ (event.submitter ?? {});
  if (name) fields.set(name, value);
  action(fields);
  redraw();
};

/**
 * Asks before something that is hard to undo.
 * @param {{title: string, text: string, verb: string}} words @param {() => void} action
 */
export function confirm({ title, text, verb }, action) {
  const agree = () => {
    closeDialog();
    action();
  };
  openDialog({
    title: () => title,
    body: () => html`<p>${text}</p>
      <div class="row">${button(t("cancel"), closeDialog)}${button(verb, agree, { look: "primary" })}</div>`,
  });
}

/**
 * Asks for a few words.
 * @param {{title: string, label: string, verb: string, text?: string, value?: string, required?: boolean}} words
 * @param {(text: string) => void} action
 */
export function ask({ title, label, verb, text, value = "", required }, action) {
  const send = submitted((fields) => {
    const written = String(fields.get("text")).trim();
    if (required && !written) return toast(t("write_something"));
    closeDialog();
    action(written);
  });
  openDialog({
    title: () => title,
    body: () => html`<form class="stack" @submit=${send}>
      ${text ? html`<p>${text}</p>` : nothing}
      <label>${label}
        <textarea name="text" rows="3" maxlength=${MAX_TEXT} ?required=${required} .value=${value}></textarea>
      </label>
      <button class="primary">${verb}</button>
    </form>`,
  });
}
