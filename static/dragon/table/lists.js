// The figures in words: those on the table, those in hospital and the dead.

import { button, iconButton } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { redraw } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { badge } from "./art.js";
import { change } from "./changes.js";
import { takeUp } from "./context.js";
import { armourOf, detailsOf, nameOf, numberOf, titleOf } from "./names.js";

/** @import { Figure } from "../types.js" */
/** @import { Context } from "./context.js" */

/** @param {Context} context @param {Figure} figure @param {unknown} lines */
const described = ({ table }, figure, lines) =>
  html`${badge(figure)}<span class="lines"><strong>${titleOf(table, figure)}</strong>${lines}</span>`;

/** @param {Context} context @param {Figure} figure @param {unknown} lines @param {unknown} [actions] */
export const figureRow = (context, figure, lines, actions) =>
  html`<li class="item" data-about=${figure.id}>${described(context, figure, lines)}${actions || nothing}</li>`;

/** @param {Context} context @param {"hospital" | "dead"} fate */
export function casualtyList(context, fate) {
  const fallen = context.table.casualties
    .flatMap((one) => (one.fate === fate ? [one.warrior] : []))
    .sort((a, b) => numberOf(a) - numberOf(b));
  if (!fallen.length) return nothing;
  const rows = fallen.map((warrior) => {
    const label = t("dragon.table.restore", { name: nameOf(warrior) });
    const send = () => change(context.game, () => [{ type: "restore", figure: warrior.id }]);
    const restore = iconButton("undo", label, send, { look: "bare" });
    return figureRow(
      context,
      warrior,
      html`<span>${armourOf(warrior)}</span>`,
      context.isMaster && restore,
    );
  });
  const title = t(`dragon.table.fallen.${fate}`);
  return html`<section class="stack" aria-label=${title}>
    <h2>${title} <small>${fallen.length}</small></h2><ul class="list">${rows}</ul>
  </section>`;
}

/** Its rows are made only while it is open, since there may be 600. @param {Context} context */
export function figureList(context) {
  const { table, ui, isMaster } = context;
  const toggled = (/** @type {Event} */ event) => {
    ui.isListOpen = /** @type {HTMLDetailsElement} */ (event.target).open;
    redraw();
  };
  const pick = (/** @type {string} */ id) => {
    if (!isMaster) return Object.assign(ui, { chosen: id === ui.chosen ? undefined : id });
    takeUp(ui, "move", id);
    // The keyboard's focus moves to the editor, which is above the whole list.
    return /** @type {HTMLElement | null} */ (document.querySelector(".panel"))?.focus();
  };
  const row = (/** @type {Figure} */ figure) => {
    const unsent = table.unsent.has(figure.id) ? ` · ${t("dragon.table.unsent")}` : "";
    const label = described(context, figure, html`<span>${detailsOf(figure)}${unsent}</span>`);
    return html`<li>${button(label, () => pick(figure.id), { look: "item", pressed: figure.id === ui.chosen })}</li>`;
  };
  return html`<details @toggle=${toggled}>
    <summary>${t("dragon.table.figures", { count: table.figures.size })}</summary>
    <ul class="list table-figures">${ui.isListOpen ? [...table.dragons, ...table.warriors, ...table.walls].map(row) : nothing}</ul>
  </details>`;
}
