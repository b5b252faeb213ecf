// A whole number that is tapped up and down, or typed.

import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { iconButton } from "./controls.js";
import { t } from "./i18n.js";
import { clamp } from "./numbers.js";
import { redraw } from "./screen.js";

/**
 * @param {string} label @param {number} value @param {(value: number) => unknown} set
 * @param {{least?: number, most?: number, step?: number}} [bounds]
 */
export function stepper(label, value, set, { least = 0, most = 99, step = 1 } = {}) {
  const typed = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    input.valueAsNumber = clamp(Math.round(input.valueAsNumber) || 0, least, most);
    set(input.valueAsNumber);
    redraw();
  };
  return html`<div class="stepper">
    <span class="hint">${label}</span>
    ${iconButton("minus", t("muster.fewer", { kind: label }), () => set(Math.max(least, value - step)), { disabled: value <= least, repeats: true })}
    <input type="number" inputmode=${least < 0 ? nothing : "numeric"} aria-label=${label} .value=${String(value)} @change=${typed} />
    ${iconButton("plus", t("muster.more", { kind: label }), () => set(Math.min(most, value + step)), { disabled: value >= most, repeats: true })}
  </div>`;
}
