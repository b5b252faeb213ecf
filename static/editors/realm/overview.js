// The first tab: the realm's name, who plays in it, its file, and the ways to begin afresh.

import { saveRealm } from "../../realm/file.js";
import { legend } from "../../realm/map/legend.js";
import { button, confirm } from "../../ui/controls.js";
import { fileButton } from "../../ui/fields.js";
import { t } from "../../ui/i18n.js";
import { toast } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { allRealms } from "./draft.js";
import { addDistrict, addFaction, MAP_SIZE } from "./edits.js";
import { choiceField, nameField } from "./fields.js";

/** @import { Charter } from "../../realm/types.js" */
/** @import { Draft } from "./draft.js" */

/** @param {Draft} draft @param {{openFile: (file: File) => unknown, startReady: () => unknown, remove: () => unknown}} actions */
export function overviewTab(draft, { openFile, startReady, remove }) {
  const { charter } = draft;
  return html`<p class="hint">${t("realm_editor.lead")}</p>
    ${otherRealms(draft, remove)}
    ${nameField(charter.name, (name) => draft.edit((next) => Object.assign(next, { name })))}
    <div class="realm-editor-pair">
      ${button(t("realm_editor.save"), () => saveRealm(charter))}
      ${fileButton(t("realm_editor.open"), openFile)}
      ${button(t("realm_editor.from_ready"), () => replace(draft, draft.ready), { disabled: draft.isReady })}
      ${button(t("realm_editor.from_empty"), () => replace(draft, emptyRealm(draft.ready)))}
    </div>
    ${draft.isReady ? nothing : button(t("realm_editor.start_ready"), startReady, { icon: "play" })}
    <h2>${t("realm.legend")}</h2>
    ${legend(charter.factions)}`;
}

/** @param {Draft} draft @param {() => unknown} remove */
function otherRealms(draft, remove) {
  const realms = allRealms().map(({ id, charter }) => ({ id, name: charter.name }));
  if (realms.every(({ id }) => id === draft.id)) return nothing;
  const verb = t("realm_editor.delete");
  const text = t("realm_editor.delete.sure", { name: draft.charter.name });
  return html`${choiceField(t("realm_editor.realms"), realms, draft.id, (id) => draft.switchTo(id))}
    ${button(verb, () => confirm({ title: verb, text, verb }, remove), { icon: "trash", about: draft.id })}`;
}

/** @param {Draft} draft @param {Charter} charter */
export function replace(draft, charter) {
  draft.replace(charter);
  toast(t("realm_editor.replaced"));
}

/** The least that a realm can be, with the ready peoples and settings. @param {Charter} ready */
function emptyRealm({ peoples, settings }) {
  const name = t("realm_editor.new.realm");
  const nothingYet = {
    factions: [],
    districts: [],
    nobles: [],
    treasuries: {},
    purses: {},
    ambushes: [],
  };
  const charter = { name, peoples, settings, ...nothingYet };
  addFaction(charter, { id: "faction-1", name: t("realm_editor.new.faction", { number: 1 }) });
  const middle = { x: MAP_SIZE / 2, y: MAP_SIZE / 2 };
  addDistrict(charter, {
    id: "district-1",
    name: t("realm_editor.new.district", { number: 1 }),
    ...middle,
  });
  return charter;
}
