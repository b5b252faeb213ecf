// The forms for a quick battle, a whole war and a dragon's game.

import { board } from "../battle/board/board.js";
import { emptyScene } from "../battle/scenery.js";
import { t } from "../ui/i18n.js";
import { html } from "../vendor/lit-html/lit-html.js";
import { PARTIES } from "../war/words.js";
import { settingsFields, settingsFrom } from "./settings.js";

/** @import { Lobby } from "./wars.js" */

/** Left empty, it takes the name that it shows. @param {string} label @param {string} name @param {string} [usual] */
const nameField = (label, name, usual = "") =>
  html`<label>${label}<input name=${name} maxlength="60" placeholder=${usual} autocomplete="off" /></label>`;

/** @param {FormData} fields @param {string} name @param {string} usual */
const nameIn = (fields, name, usual) => String(fields.get(name)).trim() || usual;

/** @param {FormData} fields */
const sideNamesIn = (fields) =>
  Object.fromEntries(
    PARTIES.map((party) => [party, nameIn(fields, party, t(`founding.${party}.usual`))]),
  );

/** @param {Lobby} lobby @param {unknown} [more] */
const settings = (lobby, more) => html`<details>
  <summary>${t("lobby.settings")}</summary>
  <div class="fields">${more}${settingsFields(lobby.settings)}</div>
</details>`;

export const quickBattle = {
  route: "/api/wars",
  /** @param {Lobby} lobby */
  fields: (lobby) => html`<fieldset class="fronts">
      <legend class="unseen">${t("lobby.front")}</legend>
      ${Object.entries(lobby.fronts).map(
        ([front, map], index) => html`<label>
          <span class="thumbnail" aria-hidden="true">${board(emptyScene(map), { label: "" })}</span>
          <span><input type="radio" name="front" value=${front} ?checked=${index === 0} /> ${t(`front.${front}`)}</span>
        </label>`,
      )}
    </fieldset>
    ${nameField(t("lobby.name"), "name")} ${settings(lobby)}
    <button class="primary">${t("lobby.create")}</button>`,
  /** @param {Lobby} lobby @param {FormData} fields */
  read(lobby, fields) {
    const front = String(fields.get("front"));
    const name = nameIn(fields, "name", t(`front.${front}`));
    return { name, front, settings: settingsFrom(fields, lobby.settings) };
  },
};

/** @param {Lobby} lobby @param {string} usualMap @param {number} index */
function frontFields(lobby, usualMap, index) {
  const option = (
    /** @type {string} */ value,
    /** @type {string} */ text,
    /** @type {boolean} */ chosen,
  ) => html`<option value=${value} ?selected=${chosen}>${text}</option>`;
  return html`<div class="fields">
    ${nameField(t("founding.front", { number: index + 1 }), `front-${index}`, t("founding.named_after_map"))}
    <label>${t("lobby.front")}
      <select name="map-${index}">${Object.keys(lobby.fronts).map((map) => option(map, t(`front.${map}`), map === usualMap))}</select>
    </label>
    <label>${t("founding.owner")}
      <select name="owner-${index}">${PARTIES.map((party, n) => option(party, t(`founding.${party}`), n === index % 2))}</select>
    </label>
  </div>`;
}

/** @param {string} name @param {number} usual */
const minutesField = (name, usual) => html`<label>${t(`founding.${name}`)}
  <input name=${name} type="number" min="0" max="10080" value=${usual} required />
</label>`;

export const wholeWar = {
  route: "/api/wars/whole",
  /** @param {Lobby} lobby */
  fields: (lobby) => html`<div class="fields">
      ${nameField(t("lobby.name"), "name", t("founding.war"))}
      ${PARTIES.map((party) => nameField(t(`founding.${party}`), party, t(`founding.${party}.usual`)))}
    </div>
    ${Object.keys(lobby.fronts).map((map, index) => frontFields(lobby, map, index))}
    <label>${t("founding.time_zone")}
      <input name="time_zone" list="zones" value=${Intl.DateTimeFormat().resolvedOptions().timeZone} autocomplete="off" required />
      <datalist id="zones">${Intl.supportedValuesOf?.("timeZone").map((zone) => html`<option value=${zone}></option>`)}</datalist>
    </label>
    ${settings(lobby, [minutesField("notice_minutes", 120), minutesField("gap_minutes", 240)])}
    <button class="primary">${t("founding.create")}</button>`,
  /** @param {Lobby} lobby @param {FormData} fields */
  read: (lobby, fields) => ({
    name: nameIn(fields, "name", t("founding.war")),
    time_zone: String(fields.get("time_zone")).trim(),
    names: sideNamesIn(fields),
    fronts: Object.keys(lobby.fronts).map((_, index) => {
      const map = String(fields.get(`map-${index}`));
      return {
        map,
        name: nameIn(fields, `front-${index}`, t(`front.${map}`)),
        owner: fields.get(`owner-${index}`),
      };
    }),
    notice_minutes: Number(fields.get("notice_minutes")),
    gap_minutes: Number(fields.get("gap_minutes")),
    settings: settingsFrom(fields, lobby.settings),
  }),
};

/** @param {string} name @param {number} usual */
const stepsField = (name, usual) => html`<label>${t(`dragon.founding.${name}`)}
  <input name=${name} type="number" min="10" max="200" value=${usual} required />
</label>`;

export const dragonGame = {
  route: "/api/wars/dragon",
  fields: () => html`<div class="fields">
      ${nameField(t("lobby.name"), "name", t("dragon.title"))}
      ${PARTIES.map((party) => nameField(t(`founding.${party}`), party, t(`founding.${party}.usual`)))}
      ${stepsField("width", 30)} ${stepsField("depth", 24)}
      <label>${t("dragon.founding.wounded")}
        <select name="wounded">
          <option value="yes">${t("dragon.fate.hospital")}</option>
          <option value="">${t("dragon.fate.dead")}</option>
        </select>
      </label>
    </div>
    <div class="row">
      <button class="primary" name="drawn" value="yes">${t("dragon.founding.drawn")}</button>
      <button class="primary">${t("dragon.miniatures")}</button>
    </div>`,
  /** @param {Lobby} _lobby @param {FormData} fields */
  read: (_lobby, fields) => ({
    name: nameIn(fields, "name", t("dragon.title")),
    names: sideNamesIn(fields),
    size: fields.has("drawn")
      ? [Number(fields.get("width")), Number(fields.get("depth"))]
      : undefined,
    wounded: Boolean(fields.get("wounded")),
  }),
};
