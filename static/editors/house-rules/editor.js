// One set of house rules: its form, what comes of it, and what can be done with it.

import { differencesTitle } from "../../battle/rule-words.js";
import { saveStatus } from "../../library/save-status.js";
import { isReady, share, tablesOf } from "../../library/sets.js";
import { tryBattle } from "../../practice/trial.js";
import { button, confirm, iconButton } from "../../ui/controls.js";
import { MAX_NAME } from "../../ui/fields.js";
import { t } from "../../ui/i18n.js";
import { go, toast } from "../../ui/screen.js";
import { troubleNotice } from "../../ui/troubles.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { balancePanel } from "./balance.js";
import { settingsForm, troopsForm } from "./form.js";
import { lossesPanel } from "./losses.js";

/** @import { Screen } from "../../ui/screen.js" */
/** @import { Form } from "./form.js" */
/** @import { RuleSet } from "../../library/sets.js" */
/** @import { Shelf } from "./shelf.js" */

/** @param {Shelf} shelf @param {RuleSet} opened @returns {Screen} */
export function openEditor(shelf, opened) {
  const { master } = shelf;
  /** It stays on the screen if another device deletes it. */
  let shown = opened;
  /** @type {Form} */
  const form = {
    get set() {
      shown = shelf.sets.find(({ id }) => id === opened.id) ?? shown;
      return shown;
    },
    mistyped: new Map(),
    change: (changes) => shelf.edit(form.set, { ...form.set, ...changes }),
  };
  const balance = balancePanel(master, () => (form.mistyped.size ? null : tablesOf(form.set)));
  const losses = lossesPanel();
  const practise = ifValid(() => tryBattle(master, tablesOf(form.set)));
  return {
    leave: balance.leave,
    draw: () => html`<main class="page stack house keeps-focus" tabindex="-1">
      <header class="row">
        ${iconButton("left", t("house_rules.all"), () => go("#/house-rules"), { look: "bare" })}
        <h1>${t("house_rules.title")}</h1>
      </header>
      <div class="house-columns">
        <div class="stack">${heading(shelf, form)} ${settingsForm(form)} ${troopsForm(form)}</div>
        <div class="stack house-results">
          ${losses(form.set)} ${button(t("house_rules.try"), practise, { icon: "play" })}
          ${balance.draw()}
        </div>
      </div>
      ${saveBar(shelf, form)}
    </main>`,
  };
}

/** While a field is wrong, an action focuses that field instead. @param {() => unknown} action */
const ifValid = (action) => () => {
  const field = /** @type {HTMLElement | null} */ (document.querySelector('[aria-invalid="true"]'));
  if (!field) return action();
  field.closest("details")?.setAttribute("open", "");
  return field.focus();
};

/** @param {string} name */
function copyName(name) {
  const room = MAX_NAME - t("house_rules.copy_of", { name: "" }).length;
  return t("house_rules.copy_of", { name: [...name.trim()].slice(0, room).join("") });
}

/** @param {Shelf} shelf @param {RuleSet} set */
function nameFault(shelf, set) {
  const name = set.name.trim();
  if (!name) return t("house_rules.needs_name");
  return shelf.hasNamesake(set) ? t("refusal.library_name_taken", { name }) : "";
}

/** @param {Shelf} shelf @param {Form} form */
function heading(shelf, form) {
  const { set } = form;
  const fault = nameFault(shelf, set);
  const rename = (/** @type {Event} */ { target }) =>
    form.change({ name: /** @type {HTMLInputElement} */ (target).value });
  const copy = () =>
    shelf.once(async () => go(`#/house-rules/${await shelf.add(copyName(set.name), set)}`));
  const remove = () =>
    shelf.once(async () => {
      await shelf.remove(set.id);
      go("#/house-rules", { replace: true });
    });
  const verb = t("house_rules.delete");
  const warning = { title: verb, text: t("house_rules.delete_text", { name: set.name }), verb };
  const actions = [
    button(t("house_rules.copy"), ifValid(copy), { icon: "plus" }),
    button(
      t("house_rules.share"),
      ifValid(() => share(set)),
      { icon: "arrow" },
    ),
    isReady(set.id) ? nothing : button(verb, () => confirm(warning, remove), { icon: "trash" }),
  ];
  return html`<section class="card stack">
    <label>${t("house_rules.name")}
      <input name="name" maxlength=${MAX_NAME} autocomplete="off" aria-invalid=${Boolean(fault)}
        .value=${set.name} @input=${rename} />
    </label>
    ${fault ? html`<p class="setting-fault" role="alert">${fault}</p>` : nothing}
    <p class="hint">${differencesTitle(set)}${isReady(set.id) ? `. ${t("house_rules.ready_stays")}` : ""}</p>
    <div class="tiles">${actions}</div>
  </section>`;
}

/** Stays in sight, and so it is where a refusal shows too. @param {Shelf} shelf @param {Form} form */
function saveBar(shelf, form) {
  const { set } = form;
  const saved = shelf.saved(set.id);
  const saveAsOwn = async () => {
    const id = await shelf.add(set.name === saved?.name ? copyName(set.name) : set.name, set);
    await shelf.revert(set.id);
    go(`#/house-rules/${id}`, { replace: true });
    return id;
  };
  const save = () =>
    shelf.once(async () => {
      const id = await (isReady(set.id) ? saveAsOwn() : shelf.save(set.id));
      if (!shelf.draft(id)) toast(t("house_rules.saved"));
    });
  const verb = t("house_rules.revert");
  const revert = () =>
    confirm({ title: verb, text: t("house_rules.revert_text"), verb }, () => {
      form.mistyped.clear();
      shelf.once(() => shelf.revert(set.id));
    });
  const label = t(isReady(set.id) ? "house_rules.save_as_own" : "house_rules.save");
  const choices = [
    saved ? button(verb, revert) : nothing,
    button(label, ifValid(save), { look: "primary" }),
  ];
  const draft = shelf.draft(set.id);
  const isGone = !draft && !saved;
  if (!draft && !isGone && !shelf.trouble) return nothing;
  return html`<footer class="card stack house-bar">
    ${shelf.trouble ? troubleNotice(shelf.trouble, shelf.master) : nothing}
    <div class="row">
      ${draft || isGone ? saveStatus(draft ?? { shelf: "rules", id: set.id }) : nothing}
      ${draft?.held ? choices : nothing}
    </div>
  </footer>`;
}
