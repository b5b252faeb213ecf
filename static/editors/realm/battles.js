// The maps and house rules with which the realm's field battles are fought (R18).

import { setsIn, tablesOf } from "../../library/sets.js";
import { notice } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { choiceField, tickField } from "./fields.js";

/** @import { Library, Sheet } from "../../library/types.js" */
/** @import { Draft } from "./draft.js" */

/** @typedef {{ready: string[], library: Library}} Available The ready maps' ids, and what the master has made. */

const MOST_FRONTS = 12;

/** @param {Available} available */
const mapsIn = ({ ready, library }) => [
  ...ready.map((id) => ({ id, name: t(`front.${id}`) })),
  ...library.maps,
];

/** What he chose, less what he has deleted since. @param {Sheet} sheet @param {Available} available */
function chosenIn(sheet, available) {
  const kept = sheet.fronts?.filter((front) => mapsIn(available).some(({ id }) => id === front));
  const sets = setsIn(available.library);
  return {
    fronts: kept?.length ? kept : available.ready,
    set: sets.find(({ id }) => id === sheet.rules) ?? sets[0],
  };
}

/** Their part of the request that founds the realm. @param {Sheet} sheet @param {Available} available */
export function battlesOf(sheet, available) {
  const { fronts, set } = chosenIn(sheet, available);
  return { fronts: fronts.length ? fronts : undefined, ...tablesOf(set) };
}

/** @param {Draft} draft @param {Available} available */
export function battleFields(draft, available) {
  const { fronts, set } = chosenIn(draft.sheet, available);
  const tick = (/** @type {{id: string, name: string}} */ { id, name }) => {
    const isOn = fronts.includes(id);
    const toggle = () =>
      draft.set({ fronts: isOn ? fronts.filter((one) => one !== id) : [...fronts, id] });
    return tickField(name, isOn, toggle, fronts.length === (isOn ? 1 : MOST_FRONTS));
  };
  const chosen = [set, ...available.library.maps.filter(({ id }) => fronts.includes(id))];
  const names = chosen.flatMap(({ name, unsent }) => (unsent ? name : [])).join(", ");
  return html`<h2>${t("realm_editor.battles")}</h2>
    <p class="hint">${t("realm_editor.battles.about", { most: MOST_FRONTS })}</p>
    <div class="realm-editor-pair">${mapsIn(available).map(tick)}</div>
    ${choiceField(t("house_rules.title"), setsIn(available.library), set.id, (rules) => draft.set({ rules }))}
    ${names ? notice("warn", t("realm_editor.battles.unsent", { names })) : nothing}`;
}
