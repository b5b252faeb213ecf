// The editor's tools and inks.

import { terrainSwatch } from "../../battle/board/emblems.js";
import { star } from "../../battle/board/features.js";
import { SIDES, TERRAIN } from "../../battle/terms.js";
import { button } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { shapeOf } from "../../ui/naming.js";
import { html, svg } from "../../vendor/lit-html/lit-html.js";
import { drawn } from "./icons.js";

/** @import { Painter, Tool } from "./painter.js" */

/** @type {Tool[]} */
const TOOLS = ["brush", "rectangle", "fill", "hand"];

/** @param {unknown} art Around the middle of a cell. */
const swatch = (art) =>
  html`<svg aria-hidden="true" viewBox="-20 -20 40 40" width="32" height="32">${art}</svg>`;

/** @param {Painter} painter */
export function palette(painter) {
  /** @param {Tool} name */
  const tool = (name) =>
    button(html`${drawn(name)}${t(`maps.tool.${name}`)}`, () => painter.take(name), {
      pressed: painter.tool === name,
    });
  /** @param {string} name @param {unknown} sign @param {string} label */
  const ink = (name, sign, label) =>
    button(html`${sign}${label}`, () => painter.dip(name), { pressed: painter.ink === name });
  /** @param {import("../../battle/types.js").Side} side */
  const zone = (side) =>
    ink(
      side,
      swatch(svg`<path class="map-body map-${side}" d=${shapeOf(side)} transform="scale(.85)" />`),
      t(`maps.ink.${side}`),
    );
  return html`<div class="tiles maps-tools" role="group" aria-label=${t("maps.tools")}>${TOOLS.map(tool)}</div>
    <div class="tiles maps-terrains" role="group" aria-label=${t("maps.terrains")}>
      ${Object.entries(TERRAIN).map(([letter, name]) => ink(letter, terrainSwatch(letter), t(`terrain.${name}`)))}
    </div>
    <div class="tiles maps-tools" role="group" aria-label=${t("maps.marks")}>
      ${ink("point", swatch(star()), t("maps.ink.point"))} ${SIDES.map(zone)}
      ${ink("eraser", drawn("eraser"), t("maps.ink.eraser"))}
    </div>
    <p class="hint">${advice(painter)}</p>`;
}

/** @param {Painter} painter */
function advice({ tool, ink, corner }) {
  if (corner) return t("maps.how.second_corner", { cell: corner });
  return tool !== "hand" && ink === "point" ? t("maps.how.point") : t(`maps.how.${tool}`);
}
