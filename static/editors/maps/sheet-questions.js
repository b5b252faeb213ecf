// What a sheet leaves open: the meaning of its colours, and where its map ends.

import { TERRAIN } from "../../battle/terms.js";
import { notice } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { html } from "../../vendor/lit-html/lit-html.js";

/** @typedef {{colour: string, cells: number, first: string, likely?: string}} Colour */
/** @typedef {{cause: string, range: string, legend?: string}} Doubt */
/** @typedef {{colours?: Colour[], doubts?: Doubt[]}} Questions */

/**
 * Fields named as the route's parameters. Colours come first, since they can move the map's edges.
 * @param {Questions} questions
 */
export function questionFields({ colours, doubts = [] }) {
  if (colours) return html`<p>${t("maps.import.colours")}</p>${colours.map(colourField)}`;
  const causes = doubts.map(
    ({ cause, legend = "" }) => html`<p>${t(`maps.import.doubt.${cause}`, { legend })}</p>`,
  );
  return html`${notice("warn", causes)}
    <label>${t("maps.import.range")}
      <input name="range" value=${doubts[0].range} required autocapitalize="off" autocomplete="off" spellcheck="false" />
    </label>`;
}

/** @param {Colour} colour */
function colourField({ colour, cells, first, likely }) {
  /** @param {string} meaning @param {string} text */
  const option = (meaning, text) =>
    html`<option value="${colour}=${meaning}" ?selected=${meaning === likely}>${text}</option>`;
  return html`<div class="sheet-colour">
    <svg viewBox="0 0 1 1" aria-hidden="true"><rect width="1" height="1" fill="#${colour}" /></svg>
    <label>${t("maps.import.colour", { cells, first })}
      <select name="colour" required>
        <option value="">${t("maps.import.choose")}</option>
        ${Object.values(TERRAIN).map((terrain) => option(terrain, t(`terrain.${terrain}`)))}
        ${option("none", t("maps.import.no_meaning"))}
      </select>
    </label>
  </div>`;
}
