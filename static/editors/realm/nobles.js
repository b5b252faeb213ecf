// The tab for nobles.

import { emblem } from "../../realm/map/emblems.js";
import { seatOf } from "../../realm/mending.js";
import { OFFICES } from "../../realm/words.js";
import { t } from "../../ui/i18n.js";
import { repeat } from "../../vendor/lit-html/directives/repeat.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { byId, MOST_MONEY, MOST_UNITS } from "./edits.js";
import { choiceField, nameField, numberField, optionalField } from "./fields.js";
import { addButton, entry, removeButton } from "./lists.js";

/** @import { Charter, Noble } from "../../realm/types.js" */
/** @import { UiState } from "./ui-state.js" */

/** @param {UiState} ui */
export function noblesTab(ui) {
  return html`${repeat(
    ui.draft.charter.nobles,
    ({ id }) => id,
    (noble) => nobleEntry(ui, noble),
  )}
    ${addButton(ui, "nobles", "noble", addNoble)}`;
}

/** He goes to a faction that has none, if there is one. @param {Charter} charter @param {{id: string, name: string}} names */
function addNoble(charter, names) {
  const { factions, nobles } = charter;
  const { id } =
    factions.find(({ id }) => nobles.every(({ faction }) => faction !== id)) ?? factions[0];
  nobles.push({ ...names, faction: id, at: seatOf(charter, id), units: 1 });
}

/** @param {UiState} ui @param {Noble} noble */
function nobleEntry(ui, noble) {
  const { draft } = ui;
  const { id, name, at, units } = noble;
  const { factions, districts, purses } = draft.charter;
  const faction = byId(factions)[noble.faction];
  const amend = (/** @type {Partial<Noble>} */ fields) => draft.amend("nobles", id, fields);
  const fund = (/** @type {number} */ amount) =>
    draft.edit((charter) => Object.assign(charter.purses, { [id]: amount }));
  const offices = OFFICES.map((one) => ({ id: one, name: t(`realm.office.${one}`) }));
  const place = at ? byId(districts)[at].name : t("realm_editor.captured");
  return entry(
    ui,
    id,
    { sign: emblem(faction), name, about: `${place} · ${t("realm_editor.units")} ${units}` },
    () => html`${nameField(name, (name) => amend({ name }), t("realm_editor.noble_name"))}
      <div class="realm-editor-pair">
        ${choiceField(t("realm_editor.faction"), factions, faction.id, (faction) => amend({ faction }))}
        ${optionalField(t("realm_editor.district"), t("realm_editor.captured"), districts, at, (at) => amend({ at }))}
        ${at ? numberField(t("realm_editor.units"), units, MOST_UNITS, (units) => amend({ units })) : nothing}
        ${numberField(t("realm_editor.purse"), purses[id], MOST_MONEY, fund)}
      </div>
      ${faction.empire ? optionalField(t("realm_editor.office"), t("realm_editor.no_office"), offices, noble.office, (office) => amend({ office })) : nothing}
      ${removeButton(ui, "nobles", noble)}`,
  );
}
