// Draws the current screen, with a dialog and a passing message over it. The device's screen stays on
// while anything drawn has `data-keeps-screen-on`.

import { html, nothing, render } from "../vendor/lit-html/lit-html.js";
import { keepScreenOn } from "./awake.js";
import { t } from "./i18n.js";
import { icon } from "./icons.js";
import { useNaming } from "./naming.js";
import { watchDrawing } from "./taps.js";

/**
 * @typedef {object} Screen
 * @property {() => unknown} draw
 * @property {() => void} [leave]
 * @property {Promise<void>} [usable] The rest of the app is not fetched until this settles.
 */
/** @typedef {{title: () => string, body: () => unknown, wide?: boolean, closed?: () => void}} Dialog */

const TOAST_MS = 3000;

/** @type {Screen | null} */
let screen = null;
/** @type {Dialog | null} */
let dialog = null;
let message = "";
let messageTimer = 0;
let scheduled = false;

/** Any number of calls in one task draw once. */
export function redraw() {
  if (scheduled) return;
  scheduled = true;
  queueMicrotask(() => {
    scheduled = false;
    const root = /** @type {HTMLElement} */ (document.getElementById("app"));
    const focused = document.activeElement;
    watchDrawing(() => render(page(), root));
    keepScreenOn(root.querySelector("[data-keeps-screen-on]") !== null);
    // Otherwise the keyboard would start again from the top of the page after every order.
    const panel = /** @type {HTMLElement | null} */ (root.querySelector(".panel, .keeps-focus"));
    if (focused && !focused.isConnected) panel?.focus({ preventScroll: true });
    const element = root.querySelector("dialog");
    if (element && !element.open) element.showModal();
  });
}

function page() {
  return html`${screen?.draw()}
    ${dialog ? frame(dialog) : nothing}
    <p class="toast ${message ? "" : "silent"}" role="status">${message}</p>`;
}

/** @param {Dialog} shown */
function frame({ title, body, wide }) {
  const onBackdrop = (/** @type {Event} */ event) =>
    event.target === event.currentTarget && closeDialog();
  return html`<dialog class=${wide ? "wide" : ""} aria-labelledby="dialog-title"
    @close=${closeDialog} @click=${onBackdrop}>
    <header role="none">
      <h2 id="dialog-title">${title()}</h2>
      <button class="bare" aria-label=${t("close")} @click=${closeDialog}>${icon("close")}</button>
    </header>
    <div class="stack">${body()}</div>
  </dialog>`;
}

/** @param {Screen} next */
export function show(next) {
  screen?.leave?.();
  screen = next;
  scrollTo(0, 0);
  useNaming();
  closeDialog();
}

/** @param {string} hash @param {{replace?: boolean}} [options] */
export function go(hash, { replace = false } = {}) {
  if (location.hash === hash) dispatchEvent(new Event("hashchange"));
  else if (replace) location.replace(hash);
  else location.hash = hash;
}

/** @param {Dialog} next */
export function openDialog(next) {
  dialog = next;
  redraw();
}

export function closeDialog() {
  const closed = dialog?.closed;
  dialog = null;
  closed?.();
  redraw();
}

/** @param {string} text */
export function toast(text, forMs = TOAST_MS) {
  message = text;
  clearTimeout(messageTimer);
  if (text) messageTimer = setTimeout(() => toast(""), forMs);
  redraw();
}

/** Once what has just been drawn is surely on the screen. @param {(value?: unknown) => unknown} work */
export const afterPaint = (work) =>
  requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(work)));
