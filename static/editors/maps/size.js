// The panel that adds rows and columns at any edge, or cuts them off.

import { iconButton } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { clamp } from "../../ui/numbers.js";
import { redraw, toast } from "../../ui/screen.js";
import { html } from "../../vendor/lit-html/lit-html.js";
import { MAX_CELLS_A_SIDE, paintedCells, resizeWithZones, sizeOf } from "./edits.js";

/** @import { Painter } from "./painter.js" */
/** @import { Growth } from "./edits.js" */

/** @type {Record<keyof Growth, "rows" | "cols">} */
const EDGES = { top: "rows", bottom: "rows", left: "cols", right: "cols" };

/** @param {Painter} painter */
export function sizePanel(painter) {
  const size = sizeOf(painter.map);
  /** @param {keyof Growth} edge @param {number} cells */
  const grow = (edge, cells) => {
    const { map, isPushed } = resizeWithZones(painter.map, { [edge]: cells });
    const count = paintedCells(painter.map) - paintedCells(map);
    painter.changeMap(map);
    const news = [count && t("maps.size.cut_off", { count }), isPushed && t("maps.size.pushed")];
    toast(news.filter(Boolean).join(" "));
  };
  /** Typing moves the far edge. @param {"right" | "bottom"} edge */
  const field = (edge) => {
    const now = size[EDGES[edge]];
    const typed = (/** @type {Event} */ event) => {
      const input = /** @type {HTMLInputElement} */ (event.target);
      input.valueAsNumber = clamp(Math.round(input.valueAsNumber) || now, 1, MAX_CELLS_A_SIDE);
      grow(edge, input.valueAsNumber - now);
      redraw();
    };
    return html`<label>${t(`maps.size.${EDGES[edge]}`)}
      <input type="number" inputmode="numeric" min="1" max=${MAX_CELLS_A_SIDE} .value=${String(now)} @change=${typed} />
    </label>`;
  };
  /** @param {keyof Growth} edge */
  const stepper = (edge) => {
    const [now, name] = [size[EDGES[edge]], t(`maps.edge.${edge}`)];
    return html`<div class="maps-edge">
      ${iconButton("minus", t("maps.size.cut", { edge: name }), () => grow(edge, -1), { disabled: now === 1, repeats: true })}
      <span>${name}</span>
      ${iconButton("plus", t("maps.size.add", { edge: name }), () => grow(edge, 1), { disabled: now === MAX_CELLS_A_SIDE, repeats: true })}
    </div>`;
  };
  return html`<div class="maps-pair">
      ${field("right")} ${field("bottom")}
      ${stepper("left")} ${stepper("top")} ${stepper("right")} ${stepper("bottom")}
    </div>
    <p class="hint">${t("maps.size.how", { most: MAX_CELLS_A_SIDE })}</p>`;
}
