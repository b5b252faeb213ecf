// Changing a running war, for the battles that have not opened (W10).

import { board } from "../../battle/board/board.js";
import { battleSettings } from "../../battle/master/settings.js";
import { emptyScene } from "../../battle/scenery.js";
import { bothValues, clashButtons } from "../../shared/master/clash.js";
import { settingsFields, settingsFrom } from "../../shared/settings/form.js";
import { typed } from "../../ui/fields.js";
import { t } from "../../ui/i18n.js";
import { dismissIfResent } from "../../ui/refusals.js";
import { keyed } from "../../vendor/lit-html/directives/keyed.js";
import { html } from "../../vendor/lit-html/lit-html.js";
import { changeLines } from "../changes.js";
import { openForm, select, send } from "../forms.js";
import { PARTIES, viewOf } from "../words.js";
import { closureFields, closuresIn, periodFields } from "./closure-fields.js";
import { arrangementOf, editOf, remade, withChanges } from "./edits.js";
import {
  calendarSettings,
  colourFields,
  coloursIn,
  furtherNameFields,
  furtherNamesIn,
  nameField,
  optionSettings,
  textsIn,
} from "./fields.js";
import { reasonField, reasonIn } from "./rulings.js";

/** @import { Tables } from "../../battle/original.js" */
/** @import { BattleMap } from "../../battle/types.js" */
/** @import { Stored } from "../../sync/browser-types.js" */
/** @import { War } from "../browser-types.js" */
/** @import { Changes, ChangeWar, Command } from "../types.js" */
/** @import { Arrangement } from "./edits.js" */

/**
 * @typedef {object} Choices What the master's library has.
 * @property {{id: string, name: string, map: BattleMap, unsent?: boolean}[]} maps
 * @property {(Tables & {id: string, name: string})[]} sets
 */
/**
 * @typedef {(now: Arrangement, choices: Choices, zone: string) =>
 *   {fields: () => unknown, read: (given: FormData) => Changes}} Topic
 */

/** @type {Topic} */
function namesForm(now) {
  const sides = /** @type {Record<string, string>} */ (now.names);
  const fronts = Object.keys(now.places);
  /** These cannot be without a name, so an emptied one stays. @param {Record<string, string>} texts */
  const filled = (texts) => Object.fromEntries(Object.entries(texts).filter(([, text]) => text));
  /** @param {string} label @param {string} name @param {string} value */
  const field = (label, name, value) => nameField(label, name, value, value);
  return {
    fields: () => html`${field(t("war.field.name"), "name", now.name)}
      <div class="war-pair">${PARTIES.map((party) => field(t(`founding.${party}`), `side-${party}`, sides[party]))}</div>
      ${colourFields(sides, now.colours)} ${furtherNameFields(sides, now)}
      <h3>${t("war.fronts")}</h3>
      <div class="war-names">
        ${fronts.map((id, index) => field(t("founding.front", { number: index + 1 }), `place-${id}`, now.places[id]))}
      </div>`,
    read: (given) => ({
      name: String(given.get("name")).trim() || now.name,
      names: filled(textsIn(given, "side", PARTIES)),
      colours: coloursIn(given),
      places: filled(textsIn(given, "place", fronts)),
      ...furtherNamesIn(given),
    }),
  };
}

/** @type {Topic} */
function calendarForm({ closures, notice_minutes, gap_minutes }, _, zone) {
  const periods = periodFields(closures.periods, zone);
  return {
    fields: () => html`<p class="hint">${t("war.change.calendar.hint", { zone })}</p>
      ${closureFields(closures, zone)} ${periods()}
      ${settingsFields(calendarSettings(), { notice_minutes, gap_minutes })}`,
    read: (given) => ({
      closures: closuresIn(given, zone),
      ...settingsFrom(calendarSettings(), given),
    }),
  };
}

/** @param {{id: string, name: string}[]} entries @returns {[string, string][]} */
const optionsOf = (entries) => [
  ["", t("war.change.as_now")],
  ...entries.map(({ id, name }) => /** @type {[string, string]} */ ([id, name])),
];

/** @type {Topic} */
function mapsForm(now, choices) {
  const chosen = { ...now.maps };
  const options = optionsOf(
    choices.maps.map(({ id, name, unsent }) => ({
      id,
      name: unsent ? t("war.change.unsent_map", { name }) : name,
    })),
  );
  const front = (/** @type {string} */ id) => {
    const choose = typed((value) => {
      chosen[id] = choices.maps.find((one) => one.id === value)?.map ?? now.maps[id];
    });
    return html`<div class="stack" @input=${choose}>
      ${select(now.places[id], `map-${id}`, options, "")}
      <span class="thumbnail" aria-hidden="true">${board(emptyScene(chosen[id]), { label: "" })}</span>
    </div>`;
  };
  return {
    fields: () => html`<div class="war-names">${Object.keys(now.maps).map(front)}</div>`,
    read: () => ({ maps: chosen }),
  };
}

/** @type {Topic} */
function rulesForm(now, { sets }) {
  /** @type {Pick<Arrangement, "settings" | "troops">} */
  let chosen = now;
  const choose = typed((value) => {
    chosen = sets.find(({ id }) => id === value) ?? now;
  });
  return {
    fields:
      () => html`<div @input=${choose}>${select(t("house_rules.title"), "rules", optionsOf(sets), "")}</div>
      <p class="hint">${t("war.change.rules.hint")}</p>
      ${keyed(chosen, settingsFields(battleSettings(), chosen.settings))}`,
    read: (given) => ({ settings: settingsFrom(battleSettings(), given), troops: chosen.troops }),
  };
}

/** @type {Topic} */
const optionsForm = (now) => ({
  fields: () => settingsFields(optionSettings(), /** @type {Record<string, any>} */ (now)),
  read: (given) => settingsFrom(optionSettings(), given),
});

export const TOPICS = {
  names: namesForm,
  calendar: calendarForm,
  maps: mapsForm,
  rules: rulesForm,
  options: optionsForm,
};

/** With the changes that are still on this device, so that the next builds on them. @param {War} war */
const awaited = (war) =>
  war.outbox
    .flatMap(({ command }) => (command.type === "change_war" ? command.to : []))
    .reduce(withChanges, arrangementOf(viewOf(war).setup));

/** @param {War} war @param {keyof typeof TOPICS} topic @param {Choices} choices */
export function openTopic(war, topic, choices) {
  const now = awaited(war);
  const { fields, read } = TOPICS[topic](now, choices, viewOf(war).setup.time_zone);
  const form = {
    title: t(`war.change.${topic}`),
    verb: t("war.change.apply"),
    fields: () => [fields(), reasonField(t("war.reason"), true)],
    needsReason: true,
    wide: true,
  };
  openForm(war, form, (given) => {
    const edit = editOf(now, read(given));
    return edit && { ...edit, reason: reasonIn(given) };
  });
}

/** S6: another master changed the same thing first. @param {War} war @param {Stored<Command>} refused @param {ChangeWar} edit */
export function clashAnswers(war, refused, edit) {
  const again = remade(edit, awaited(war));
  const lines = again ? changeLines(viewOf(war), again) : [];
  const insist = async () => {
    if (again) await send(war, { ...again, reason: edit.reason });
    dismissIfResent(war, refused);
  };
  return html`${lines.map(({ what, was, to }) => html`<b>${what}</b>${to ? bothValues(was, to) : ""}`)}
    <div class="row">${clashButtons(() => war.dismiss(refused), insist, JSON.stringify([refused.id, lines]))}</div>`;
}
