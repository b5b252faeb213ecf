// One step of a replay: the map, what led to it, and the way to the other steps.

import { iconButton } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { redraw } from "../../ui/screen.js";
import { html } from "../../vendor/lit-html/lit-html.js";

/**
 * @param {{name: string, stage: unknown, told: unknown}} step
 * @param {{index: number, last: number, goTo: (index: number) => void}} place
 */
export function stepPage({ name, stage, told }, { index, last, goTo }) {
  const slide = (/** @type {Event} */ { target }) => {
    goTo(/** @type {HTMLInputElement} */ (target).valueAsNumber);
    redraw();
  };
  return html`<div class="replay">
    <div class="stage">${stage}</div>
    <div class="scrubber">
      ${iconButton("left", t("record.back"), () => goTo(index - 1), { disabled: index === 0, repeats: true })}
      <label>${name}
        <input type="range" min="0" max=${last} .value=${String(index)} @input=${slide}
          aria-label=${t("record.step")} aria-valuetext=${name} />
      </label>
      ${iconButton("right", t("record.forward"), () => goTo(index + 1), { disabled: index === last, repeats: true })}
    </div>
    <div class="told stack" tabindex="0" role="region" aria-label=${t("log.title")}>
      ${told}
    </div>
  </div>`;
}
