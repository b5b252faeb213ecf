// The parts that the lists of districts, factions, peoples and nobles share.

import { button } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { redraw, toast } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { freshId, MOST, remove } from "./edits.js";

/** @import { Charter } from "../../realm/types.js" */
/** @import { UiState } from "./ui-state.js" */
/** @import { Part } from "./edits.js" */

/**
 * A line of a list, which opens into its fields.
 * @param {UiState} ui @param {string} key
 * @param {{sign?: unknown, name: string, about: string}} line @param {() => unknown} fields
 */
export function entry(ui, key, { sign, name, about }, fields) {
  const isOpen = ui.chosen === key;
  const toggle = () => {
    ui.open(ui.tab, isOpen ? "" : key);
    redraw();
  };
  return html`<section class="realm-editor-entry" data-about=${key}>
    <button type="button" class="bare" aria-expanded=${isOpen} @click=${toggle}>
      ${sign}<span><strong>${name}</strong><span class="hint">${about}</span></span>
      ${icon(isOpen ? "up" : "down")}
    </button>
    ${isOpen ? html`<div class="stack">${fields()}</div>` : nothing}
  </section>`;
}

/**
 * @param {UiState} ui @param {Part} part @param {"people" | "faction" | "noble"} kind
 * @param {(charter: Charter, names: {id: string, name: string}) => unknown} add
 */
export function addButton(ui, part, kind, add, keyOf = (/** @type {string} */ id) => id) {
  const things = ui.draft.charter[part];
  const action = () => {
    const { id, number } = freshId(things, kind);
    ui.draft.edit((charter) =>
      add(charter, { id, name: t(`realm_editor.new.${kind}`, { number }) }),
    );
    ui.open(ui.tab, keyOf(id));
  };
  return things.length < MOST[part]
    ? button(t(`realm_editor.add.${kind}`), action, { icon: "plus" })
    : full(part);
}

/** @param {Part} part */
export const full = (part) =>
  html`<p class="hint">${t("realm_editor.full", { most: MOST[part] })}</p>`;

/** A realm needs one of everything but nobles. @param {UiState} ui @param {Part} part @param {{id: string, name: string}} thing */
export function removeButton(ui, part, { id, name }) {
  const action = () => {
    ui.draft.edit((charter) => remove(charter, part, id));
    ui.open(ui.tab);
    toast(t("realm_editor.removed", { name }));
  };
  const disabled = part !== "nobles" && ui.draft.charter[part].length === 1;
  return button(t("realm_editor.remove"), action, { icon: "trash", disabled, about: id });
}
