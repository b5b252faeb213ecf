// The tab for factions and the peoples that they belong to.

import { COLOURS, emblem } from "../../realm/map/emblems.js";
import { button } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { repeat } from "../../vendor/lit-html/directives/repeat.js";
import { html } from "../../vendor/lit-html/lit-html.js";
import { addFaction, byId, MOST_MONEY, recolour, reorder } from "./edits.js";
import { choiceField, nameField, numberField, tickField } from "./fields.js";
import { addButton, entry, removeButton } from "./lists.js";

/** @import { Charter, Faction, People } from "../../realm/types.js" */
/** @import { UiState } from "./ui-state.js" */

/** As a new people has them. */
const TRAITS = {
  shares_home: false,
  builds_fortresses: true,
  repairs_fortresses: true,
  damages_fortresses: false,
};

/** A people and a faction may have the same id. @param {string} id */
const peopleKey = (id) => `people ${id}`;

/** @param {UiState} ui */
export function factionsTab(ui) {
  const { factions, peoples } = ui.draft.charter;
  /** @param {Charter} charter @param {{id: string, name: string}} names */
  const addPeople = (charter, names) => charter.peoples.push({ ...names, ...TRAITS });
  return html`<h2>${t("realm_editor.in_turn_order")}</h2>
    ${repeat(
      factions,
      ({ id }) => id,
      (faction, index) => factionEntry(ui, faction, index),
    )}
    ${addButton(ui, "factions", "faction", addFaction)}
    <h2>${t("realm_editor.peoples")}</h2>
    <p class="hint">${t("realm_editor.peoples.about")}</p>
    ${repeat(
      peoples,
      ({ id }) => id,
      (people) => peopleEntry(ui, people),
    )}
    ${addButton(ui, "peoples", "people", addPeople, peopleKey)}`;
}

/** @param {UiState} ui @param {Faction} faction @param {number} index */
function factionEntry(ui, faction, index) {
  const { draft } = ui;
  const { id, name } = faction;
  const { factions, peoples, treasuries } = draft.charter;
  const amend = (/** @type {Partial<Faction>} */ fields) => draft.amend("factions", id, fields);
  const fund = (/** @type {number} */ amount) =>
    draft.edit((charter) => Object.assign(charter.treasuries, { [id]: amount }));
  const shift = (/** @type {number} */ by) => () =>
    draft.edit((charter) => reorder(charter, index, index + by));
  const swatch = (/** @type {number} */ colour) => html`<button type="button" class="square"
    aria-label=${t("realm_editor.emblem_number", { number: colour + 1 })} aria-pressed=${colour === faction.colour}
    @click=${() => draft.edit((charter) => recolour(charter, id, colour))}>${emblem({ colour })}</button>`;
  const about = `${byId(peoples)[faction.people].name} · ${t("realm_editor.treasury")} ${treasuries[id]}`;
  return entry(
    ui,
    id,
    { sign: emblem(faction), name, about },
    () => html`${nameField(name, (name) => amend({ name }))}
      <div class="realm-editor-pair">
        ${choiceField(t("realm_editor.people"), peoples, faction.people, (people) => amend({ people }))}
        ${numberField(t("realm_editor.treasury"), treasuries[id], MOST_MONEY, fund)}
      </div>
      ${tickField(t("realm_editor.empire"), faction.empire, (empire) => amend({ empire }))}
      <div class="row" role="group" aria-label=${t("realm_editor.emblem")}>${COLOURS.map(swatch)}</div>
      <div class="row">
        ${button(t("realm_editor.earlier"), shift(-1), { icon: "up", disabled: index === 0 })}
        ${button(t("realm_editor.later"), shift(1), { icon: "down", disabled: index === factions.length - 1 })}
        ${removeButton(ui, "factions", faction)}
      </div>`,
  );
}

/** @param {UiState} ui @param {People} people */
function peopleEntry(ui, people) {
  const { draft } = ui;
  const amend = (/** @type {Partial<People>} */ fields) =>
    draft.amend("peoples", people.id, fields);
  const members = draft.charter.factions.filter((faction) => faction.people === people.id);
  const traits = /** @type {(keyof typeof TRAITS)[]} */ (Object.keys(TRAITS));
  return entry(
    ui,
    peopleKey(people.id),
    { name: people.name, about: members.map(({ name }) => name).join(", ") },
    () => html`${nameField(people.name, (name) => amend({ name }))}
      ${traits.map((trait) => tickField(t(`realm_editor.trait.${trait}`), people[trait], (on) => amend({ [trait]: on })))}
      ${removeButton(ui, "peoples", people)}`,
  );
}
