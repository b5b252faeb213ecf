// The fields of a set: each explained, and marked where it differs from the original.

import { badge, terrainSwatch } from "../../battle/board/emblems.js";
import { boundsOf, CHOICES } from "../../battle/master/settings.js";
import { differences, differs, KINDS, ORIGINAL, valueAt } from "../../battle/original.js";
import { barredText, entryName, originalText, troopNumbers } from "../../battle/rule-words.js";
import { TERRAIN } from "../../battle/terms.js";
import { valueAfter } from "../../library/typing.js";
import { button, segments } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";

/** @import { Entry, Value } from "../../battle/original.js" */
/** @import { RuleSet } from "../../library/sets.js" */

/**
 * @typedef {object} Form
 * @property {RuleSet} set It holds only values that the server takes.
 * @property {Map<string, string>} mistyped What stands in the fields that hold anything else.
 * @property {(changes: Partial<RuleSet>) => void} change
 */

export const GROUPS = {
  time: ["rounds", "deployment_seconds", "half_turn_seconds", "battle_seconds", "silent_side"],
  fighting: ["damage", "guard", "defence", "commander_bonus_percent"],
  other: ["hold_rounds", "spell_clock", "dragon_uses"],
};

/** The server's bounds for a regiment. @type {Record<string, number[]>} */
export const TROOP_BOUNDS = {
  men: [1, 9999],
  speed: [0, 12],
  attack: [0, 99],
  defence: [0, 99],
  shot_range: [0, 20],
  spell_range: [0, 20],
};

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
  Object.entries(GROUPS).map(
    ([group, names]) => html`<section class="card">
      <h2>${t(`house_rules.group.${group}`)}</h2>
      ${names.map((name) => field(form, { name }))}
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
  const names =
    kind === "commander"
      ? ["speed", "barred"]
      : [...Object.keys(TROOP_BOUNDS), "storms_houses", "barred"];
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
    ${names.map((name) => field(form, { name, kind }))}
  </details>`;
}

/** @param {Form} form @param {Entry} entry */
function field(form, entry) {
  const id = idOf(entry);
  const isChanged = differs(form.set, entry);
  const about = entry.kind
    ? t(`house_rules.troop.${entry.name}`)
    : t(`house_rules.setting.${entry.name}`);
  const putBack = () => {
    put(form, entry, valueAt(ORIGINAL, entry));
    // The button is about to go, and the keyboard must keep its place.
    document.getElementById(`${id}-field`)?.focus({ preventScroll: true });
  };
  return html`<div class="house-field ${isChanged ? "changed" : ""}" id="${id}-field" data-about=${id} tabindex="-1">
    <div><strong id="${id}-name">${entryName(entry)}</strong><p class="hint" id="${id}-about">${about}</p></div>
    ${control(form, entry)} ${tooFewRounds(form.set, entry)}
    ${isChanged ? button(originalText(entry), putBack, { icon: "undo", look: "house-back" }) : nothing}
  </div>`;
}

/** B30: the defender's count begins in round 2 at the earliest. @param {RuleSet} set @param {Entry} entry */
const tooFewRounds = ({ settings: { rounds, hold_rounds } }, { name }) =>
  ["rounds", "hold_rounds"].includes(name) && rounds <= hold_rounds
    ? html`<p class="house-caution" role="status">${t("house_rules.few_rounds")}</p>`
    : nothing;

/** @param {Form} form @param {Entry} entry */
function control(form, entry) {
  const value = valueAt(form.set, entry);
  if (Array.isArray(value)) return terrainChoice(form, entry, value);
  if (typeof value === "number") return numberField(form, entry, value);
  /** @type {[Value, string][]} */
  const choices =
    typeof value === "boolean"
      ? [true, false].map((flag) => [flag, t(flag ? "rules.yes" : "rules.no")])
      : CHOICES[entry.name].map((choice) => [choice, t(`setting.${entry.name}.${choice}`)]);
  return segments(entryName(entry), choices, value, (chosen) => put(form, entry, chosen));
}

/** @param {Form} form @param {Entry} entry @param {number} value */
function numberField(form, entry, value) {
  const id = idOf(entry);
  const [min, max] = entry.kind ? TROOP_BOUNDS[entry.name] : boundsOf(entry.name);
  const isWrong = form.mistyped.has(id);
  const typed = (/** @type {Event} */ event) => {
    const text = /** @type {HTMLInputElement} */ (event.target).value;
    const number = /^\s*\d+\s*$/.test(text) ? Number(text) : Number.NaN;
    const isRight = number >= min && number <= max;
    put(form, entry, valueAfter(event, value, isRight ? number : undefined));
    if (!isRight) form.mistyped.set(id, text);
  };
  return html`<input name=${id} inputmode="numeric" autocomplete="off" aria-invalid=${isWrong}
      aria-labelledby="${id}-name" aria-describedby="${id}-about"
      .value=${form.mistyped.get(id) ?? String(value)} @input=${typed} />
    ${isWrong ? html`<p class="house-fault" role="alert">${t("house_rules.between", { min, max })}</p>` : nothing}`;
}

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
