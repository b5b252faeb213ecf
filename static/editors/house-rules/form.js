// The fields of a set: each explained, and marked where it differs from the original.

import { badge, terrainSwatch } from "../../battle/board/emblems.js";
import { ORIGINAL } from "../../battle/generated.js";
import { TROOP_FIELDS } from "../../battle/generated-fields.js";
import { battleSettings } from "../../battle/master/settings.js";
import { differences, differs, KINDS, valueAt } from "../../battle/original.js";
import {
  barredText,
  entryName,
  originalText,
  troopNumbers,
  valueText,
} from "../../battle/rule-words.js";
import { TERRAIN } from "../../battle/terms.js";
import { liveControl, settingRow } from "../../shared/settings/form.js";
import { button } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";

/** @import { Entry, Value } from "../../battle/original.js" */
/** @import { RuleSet } from "../../library/sets.js" */
/** @import { Setting } from "../../shared/settings/form.js" */

/**
 * @typedef {object} Form
 * @property {RuleSet} set It holds only values that the server takes.
 * @property {Map<string, string>} mistyped What stands in the fields that hold anything else.
 * @property {(changes: Partial<RuleSet>) => void} change
 */

const GROUPS = ["time", "fighting", "other", "master"];

/** Only a commander has no men. @type {typeof TROOP_FIELDS} */
export const REGIMENT_FIELDS = { ...TROOP_FIELDS, men: { ...TROOP_FIELDS.men, min: 1 } };

/** @param {Entry} entry */
const idOf = ({ name, kind }) => (kind ? `${kind}-${name}` : name);

/** @param {Form} form @param {Entry} entry @param {Value} value */
function put(form, entry, value) {
  const { name, kind } = entry;
  const { settings, troops } = form.set;
  form.mistyped.delete(idOf(entry));
  if (kind) form.change({ troops: { ...troops, [kind]: { ...troops[kind], [name]: value } } });
  else form.change({ settings: { ...settings, [name]: value } });
}

/** @param {Form} form */
export const settingsForm = (form) =>
  GROUPS.map(
    (group) => html`<section class="card">
      <h2>${t(`house_rules.group.${group}`)}</h2>
      ${battleSettings()
        .filter((setting) => (setting.group ?? "other") === group)
        .map((setting) => field(form, { name: setting.name }, setting))}
    </section>`,
  );

/** @param {Form} form */
export const troopsForm = (form) => html`<section class="card">
  <h2>${t("house_rules.group.troops")}</h2>
  ${KINDS.map((kind) => troop(form, kind))}
</section>`;

/** @param {Form} form @param {string} kind */
function troop(form, kind) {
  const numbers = form.set.troops[kind];
  const count = differences(form.set).filter((entry) => entry.kind === kind).length;
  const names = [...(kind === "commander" ? ["speed"] : Object.keys(REGIMENT_FIELDS)), "barred"];
  return html`<details class="house-troop" data-kind=${kind}>
    <summary>
      ${badge("initiator", kind)}
      <span class="lines">
        <strong>${t(`kind.${kind}`)}</strong>
        <span>${troopNumbers(numbers)}</span><span>${barredText(numbers)}</span>
        ${count ? html`<span class="house-mark">${t("rules.differences", { count })}</span>` : nothing}
      </span>
      ${icon("down")}
    </summary>
    ${names.map((name) => troopField(form, { name, kind }))}
  </details>`;
}

/** @param {Form} form @param {Entry} entry */
const troopField = (form, entry) =>
  field(form, entry, {
    ...REGIMENT_FIELDS[entry.name],
    name: idOf(entry),
    label: entryName(entry),
    about: t(`house_rules.troop.${entry.name}`),
    choiceText: (choice) => valueText(entry, choice),
  });

/** @param {Form} form @param {Entry} entry @param {Setting} setting */
function field(form, entry, setting) {
  const value = valueAt(form.set, entry) ?? setting.default;
  const isChanged = differs(form.set, entry);
  const putBack = () => {
    put(form, entry, valueAt(ORIGINAL, entry));
    // The button is about to disappear, so the focus must move first.
    document.getElementById(`${setting.name}-field`)?.focus({ preventScroll: true });
  };
  const control = Array.isArray(value)
    ? terrainChoice(form, entry, value)
    : liveControl(setting, value, (chosen) => put(form, entry, chosen), form.mistyped);
  const back = isChanged
    ? button(originalText(entry), putBack, { icon: "undo", look: "house-back" })
    : nothing;
  return settingRow(setting, [control, tooFewRounds(form.set, entry), back], isChanged);
}

/** B30: the defender's count begins in round 2 at the earliest. @param {RuleSet} set @param {Entry} entry */
const tooFewRounds = ({ settings: { rounds, hold_rounds } }, { name }) =>
  ["rounds", "hold_rounds"].includes(name) && rounds <= hold_rounds
    ? html`<p class="house-caution" role="status">${t("house_rules.few_rounds")}</p>`
    : nothing;

/** Plain cannot be barred. @param {Form} form @param {Entry} entry @param {string[]} barred */
function terrainChoice(form, entry, barred) {
  const toggled = (/** @type {string} */ name) =>
    Object.values(TERRAIN).filter((one) => barred.includes(one) !== (one === name));
  const choice = (/** @type {[string, string]} */ [letter, name]) =>
    button(
      html`${terrainSwatch(letter)}<span>${t(`terrain.${name}`)}</span>`,
      () => put(form, entry, toggled(name)),
      { pressed: barred.includes(name) },
    );
  const barrable = Object.entries(TERRAIN).filter(([, name]) => name !== "plain");
  return html`<div class="house-terrain" role="group" aria-label=${entryName(entry)}>${barrable.map(choice)}</div>`;
}
