// The master's house rules: the list of sets, and the way into each.

import { differencesTitle } from "../../battle/rule-words.js";
import { openLibrary } from "../../library/sending.js";
import { isReady, readFile } from "../../library/sets.js";
import { iconButton } from "../../ui/controls.js";
import { fileButton } from "../../ui/fields.js";
import { t } from "../../ui/i18n.js";
import { go } from "../../ui/screen.js";
import { troubleNotice } from "../../ui/troubles.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { openEditor } from "./editor.js";
import { Shelf } from "./shelf.js";

/** @import { Credential } from "../../sync/browser-types.js" */
/** @import { Screen } from "../../ui/screen.js" */
/** @import { RuleSet } from "../../library/sets.js" */

/** @param {Credential} master @param {string} id @returns {Promise<Screen>} */
export async function openHouseRules(master, id) {
  await openLibrary(master);
  const shelf = new Shelf(master);
  const wanted = () => shelf.sets.find((set) => set.id === id);
  const refreshed = shelf.refresh();
  // The set may have been made on his other device.
  if (id && !wanted()) await refreshed;
  const set = wanted();
  return set ? openEditor(shelf, set) : { draw: () => list(shelf) };
}

/** @param {Shelf} shelf */
const list = (shelf) => html`<main class="page stack">
  <header class="row">
    ${iconButton("left", t("lobby.title"), () => go("#/master"), { look: "bare" })}
    <h1>${t("house_rules.title")}</h1>
  </header>
  <p>${t("house_rules.lead")}</p>
  ${shelf.trouble ? troubleNotice(shelf.trouble, shelf.master) : nothing}
  <div class="cards house-sets">${shelf.sets.map((set) => setLink(shelf, set))}</div>
  ${openButton(shelf)}
</main>`;

/** @param {Shelf} shelf @param {RuleSet} set */
const setLink = (shelf, set) => html`<a class="card link" href="#/house-rules/${set.id}">
  <h2>${set.name.trim() || t("house_rules.title")}</h2>
  ${isReady(set.id) ? html`<p>${t(`house_rules.ready.${set.id}.about`)}</p>` : nothing}
  <span>${differencesTitle(set)}</span>
  ${mark(shelf.draft(set.id))}
</a>`;

/** @param {{held?: boolean}} [draft] */
const mark = (draft) =>
  draft
    ? html`<strong class="house-mark">${t(draft.held ? "house_rules.unsaved" : "house_rules.unsent")}</strong>`
    : nothing;

/** @param {Shelf} shelf */
function openButton(shelf) {
  const open = (/** @type {File} */ file) =>
    shelf.once(async () => {
      const read = await readFile(shelf.master, file);
      go(`#/house-rules/${await shelf.add(read.name, read)}`);
    });
  return fileButton(t("house_rules.open"), open);
}
