// Keeps the warnings up to date while the map is painted, and lists them.

import { savedSets } from "../../library/listing.js";
import { button, notice } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { prefer, preference } from "../../ui/preferences.js";
import { redraw } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { findWarnings } from "./warnings.js";

/** @import { BattleMap, Cell } from "../../battle/types.js" */
/** @import { Tables } from "../../battle/original.js" */
/** @import { Warning } from "./warnings.js" */

/** The longest that a search keeps a tap waiting. */
const SLICE_MS = 8;
/** A pause in the painting. */
const START_AFTER_MS = 300;

export class Checks {
  /** The last that were found. @type {Warning[]} */
  warnings = [];
  isCurrent = false;
  /** @type {{map?: BattleMap, rules?: Tables}} */
  asked = {};
  timer = 0;

  /** The house rules to check against, and to try the map under. */
  get rules() {
    const all = savedSets();
    return all.find(({ id }) => id === preference("map-rules")) ?? all[0];
  }

  /** Starts again if the map or the rules have changed. @param {BattleMap} map */
  watch(map) {
    const { rules } = this;
    if (map === this.asked.map && sameRules(rules, this.asked.rules)) return;
    this.stop();
    this.isCurrent = false;
    this.asked = { map, rules };
    const search = findWarnings(map, rules);
    const carryOn = () => {
      const until = performance.now() + SLICE_MS;
      let step = search.next();
      while (!step.done && performance.now() < until) step = search.next();
      if (step.done) {
        [this.warnings, this.isCurrent] = [step.value, true];
        redraw();
      } else this.timer = setTimeout(carryOn);
    };
    this.timer = setTimeout(carryOn, START_AFTER_MS);
  }

  stop() {
    clearTimeout(this.timer);
  }

  /** @param {(cell: Cell) => void} point Shows a cell on the map. */
  panel(point) {
    const chosen = (/** @type {Event} */ { target }) => {
      prefer("map-rules", /** @type {HTMLSelectElement} */ (target).value);
      redraw();
    };
    const isSound = this.isCurrent && this.warnings.length === 0;
    return html`<label>${t("maps.checks.rules")}
        <select @change=${chosen}>
          ${savedSets().map(({ id, name }) => html`<option value=${id} .selected=${id === this.rules.id}>${name}</option>`)}
        </select>
      </label>
      <ul class="list maps-warnings" aria-busy=${!this.isCurrent}>
        ${this.warnings.map((warning) => html`<li>${row(warning, point)}</li>`)}
      </ul>
      ${isSound ? notice("good", t("maps.checks.sound")) : nothing}
      ${this.isCurrent ? nothing : html`<p class="hint">${t("maps.checks.busy")}</p>`}`;
  }
}

/** Each answer from the server brings the same rules as new objects. @param {Tables} one @param {Tables} [other] */
const sameRules = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {Warning} warning @param {(cell: Cell) => void} point */
function row({ about, cell, side, kind, count = 0 }, point) {
  const names = { side: side ? t(`side.${side}`) : "", kind: kind ? t(`kind.${kind}`) : "" };
  const text = t(`maps.warning.${about}`, { ...names, cell: cell ?? "", count });
  const content = html`${icon("warning")}<span class="lines">${text}</span>`;
  return cell
    ? button(content, () => point(cell), { look: "item" })
    : html`<div class="item">${content}</div>`;
}
