// The forms for a quick battle and a whole war, which choose from the library.

import { board } from "../battle/board/board.js";
import { battleSettings } from "../battle/master/settings.js";
import { differencesTitle } from "../battle/rule-words.js";
import { emptyScene } from "../battle/scenery.js";
import { setsIn } from "../library/sets.js";
import {
  nameField,
  nameIn,
  PARTIES,
  sideNameFields,
  sideNamesIn,
} from "../shared/master/founding.js";
import { settingsFields, settingsFrom } from "../shared/settings/form.js";
import { notice } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { prefer, preference } from "../ui/preferences.js";
import { redraw } from "../ui/screen.js";
import { keyed } from "../vendor/lit-html/directives/keyed.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { closureFields, closuresIn } from "../war/master/closure-fields.js";
import { USUAL_COLOURS } from "../war/master/edits.js";
import {
  calendarSettings,
  colourFields,
  coloursIn,
  furtherNameFields,
  furtherNamesIn,
  optionSettings,
} from "../war/master/fields.js";
import { mapsIn } from "./choices.js";

/** @import { Library } from "../library/listing.js" */
/** @import { Lobby } from "../shared/master/wars.js" */

/**
 * @typedef {object} Available What there is to choose from.
 * @property {Lobby} lobby
 * @property {Library} library
 * @property {Library} [shown] The one that the form was filled in from, if that was an earlier one.
 */

/** The browser cannot point at a wrong field that is folded away. `invalid` does not bubble. */
const UNFOLD = {
  capture: true,
  handleEvent: (/** @type {Event} */ { currentTarget }) =>
    /** @type {Element} */ (currentTarget).setAttribute("open", ""),
};

/** @param {string} value @param {string} text @param {boolean} chosen */
const option = (value, text, chosen) =>
  html`<option value=${value} .selected=${chosen}>${text}</option>`;

/** @param {Available} available @param {string} id */
const mapName = (available, id) => mapsIn(available).find((one) => one.id === id)?.name ?? id;

/** The chosen maps that the server has only an older version of. @param {Available} available @param {FormData} fields */
export function unsentMaps({ library }, fields) {
  const chosen = [...fields].filter(([name]) => /^(front|map-\d+)$/.test(name)).map(([, id]) => id);
  return library.maps.filter(({ id, unsent }) => unsent && chosen.includes(id));
}

/** Each leads to the editor that has the changes. @param {Available} available */
function unsentNotices({ library }) {
  /** @param {string} route @param {string} text */
  const warning = (route, text) => notice("warn", html`<a href=${route}>${text}</a>`);
  const set = chosenSet(library);
  return html`${library.maps
    .filter(({ unsent }) => unsent)
    .map(({ id, name }) => warning(`#/maps/${id}`, t("lobby.unsent", { name })))}
    ${set.unsent ? warning(`#/house-rules/${set.id}`, t("lobby.unsaved", { name: set.name })) : nothing}`;
}

/** The one that he chose last, if it is still there. @param {Library} library */
function chosenSet(library) {
  const sets = setsIn(library);
  return sets.find(({ id }) => id === preference("house-rules")) ?? sets[0];
}

/** @param {Available} available */
function setField(available) {
  const chosen = chosenSet(available.library);
  const choose = (/** @type {Event} */ { target }) => {
    prefer("house-rules", /** @type {HTMLSelectElement} */ (target).value);
    redraw();
  };
  return html`<label>${t("house_rules.title")}
    <select name="rules" @change=${choose}>
      ${setsIn(available.library).map(({ id, name }) => option(id, name, id === chosen.id))}
    </select>
  </label>`;
}

/** Another set, or new numbers in this one, fills the fields afresh. @param {Available} available @param {unknown} [more] */
function settings(available, more) {
  const set = chosenSet(available.library);
  const version = JSON.stringify([set.id, set.settings]);
  return html`${unsentNotices(available)}<details @invalid=${UNFOLD}>
    <summary>${t("lobby.settings")}</summary>
    <div class="stack">
      <p class="hint">${t("lobby.settings_hint", { name: set.name })} ${differencesTitle(set)}.</p>
      ${more}${keyed(version, settingsFields(battleSettings(), set.settings))}
    </div>
  </details>`;
}

/** The set as it is now, with only what he changed in the form. @param {Available} available @param {FormData} fields */
function rulesIn({ library, shown = library }, fields) {
  const before = chosenSet(shown);
  const set = setsIn(library).find(({ id }) => id === before.id) ?? before;
  const usual = new Map(Object.entries(before.settings));
  const changes = Object.entries(settingsFrom(battleSettings(), fields)).filter(
    ([name, value]) => value !== usual.get(name),
  );
  return { settings: { ...set.settings, ...Object.fromEntries(changes) }, troops: set.troops };
}

export const quickBattle = {
  route: "/api/wars",
  title: "lobby.new",
  about: "lobby.about.battle",
  /** @param {Available} available */
  fields: (available) => html`<fieldset class="fronts">
      <legend class="unseen">${t("lobby.front")}</legend>
      ${mapsIn(available).map(
        ({ id, name, map }, index) => html`<label>
          <span class="thumbnail" aria-hidden="true">${board(emptyScene(map), { label: "" })}</span>
          <span><input type="radio" name="front" value=${id} ?checked=${index === 0} /> ${name}</span>
        </label>`,
      )}
    </fieldset>
    <div class="fields">${nameField(t("lobby.name"), "name")} ${setField(available)}</div>
    ${settings(available)}
    <button class="primary">${t("lobby.create")}</button>`,
  /** @param {Available} available @param {FormData} fields */
  read(available, fields) {
    const front = String(fields.get("front"));
    const name = nameIn(fields, "name", mapName(available, front));
    return { name, front, ...rulesIn(available, fields) };
  },
};

/** @param {Available} available @param {string} usualMap @param {number} index */
function frontFields(available, usualMap, index) {
  return html`<div class="fields">
    ${nameField(t("founding.front", { number: index + 1 }), `front-${index}`, t("founding.named_after_map"))}
    <label>${t("lobby.front")}
      <select name="map-${index}">${mapsIn(available).map(({ id, name }) => option(id, name, id === usualMap))}</select>
    </label>
    <label>${t("founding.owner")}
      <select name="owner-${index}">${PARTIES.map((party, n) => option(party, t(`founding.${party}`), n === index % 2))}</select>
    </label>
  </div>`;
}

/** The form's own. The route keeps each battle's secrets only until it ends. */
const USUAL_OPTIONS = { reveal: "after_war" };

/** @param {Record<string, Record<string, string>>} groups */
const withoutEmpty = (groups) =>
  Object.fromEntries(
    Object.entries(groups).map(([group, names]) => [
      group,
      Object.fromEntries(Object.entries(names).filter(([, name]) => name)),
    ]),
  );

function furtherNames() {
  const sides = Object.fromEntries(PARTIES.map((party) => [party, t(`founding.${party}`)]));
  return html`<details @invalid=${UNFOLD}>
    <summary>${t("war.change.names")}</summary>
    <div class="stack">${colourFields(sides, USUAL_COLOURS)} ${furtherNameFields(sides, {})}</div>
  </details>`;
}

function zoneField() {
  const own = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const zones = [...new Set([own, "UTC", ...(Intl.supportedValuesOf?.("timeZone") ?? [])])].sort();
  return html`<label>${t("founding.time_zone")}
    <select name="time_zone">${zones.map((zone) => option(zone, zone, zone === own))}</select>
  </label>`;
}

export const wholeWar = {
  route: "/api/wars/whole",
  title: "founding.whole_war",
  about: "lobby.about.war",
  /** @param {Available} available */
  fields: (available) => html`<div class="fields">
      ${nameField(t("lobby.name"), "name", t("founding.war"))}
      ${sideNameFields()}
    </div>
    ${Object.keys(available.lobby.fronts).map((map, index) => frontFields(available, map, index))}
    <div class="fields">
      ${setField(available)}
      ${zoneField()}
    </div>
    ${closureFields({}, "UTC")} ${settingsFields(optionSettings(), USUAL_OPTIONS)}
    ${furtherNames()} ${settings(available, settingsFields(calendarSettings()))}
    <button class="primary">${t("founding.create")}</button>`,
  /** @param {Available} available @param {FormData} fields */
  read: (available, fields) => ({
    name: nameIn(fields, "name", t("founding.war")),
    time_zone: String(fields.get("time_zone")),
    names: sideNamesIn(fields),
    fronts: Object.keys(available.lobby.fronts).map((_, index) => {
      const map = String(fields.get(`map-${index}`));
      return {
        map,
        name: nameIn(fields, `front-${index}`, mapName(available, map)),
        owner: fields.get(`owner-${index}`),
      };
    }),
    closures: closuresIn(fields, String(fields.get("time_zone"))),
    colours: coloursIn(fields),
    ...withoutEmpty(furtherNamesIn(fields)),
    ...settingsFrom([...calendarSettings(), ...optionSettings()], fields),
    ...rulesIn(available, fields),
  }),
};
