// The tab for districts, and the words that go with the map's tools.

import { isStronghold } from "../../realm/hints/land.js";
import { CATEGORIES, SITES } from "../../realm/words.js";
import { button, iconButton } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { keyed } from "../../vendor/lit-html/directives/keyed.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import {
  freePlace,
  inTheWay,
  MOST,
  MOST_UNITS,
  moveDistrict,
  onSheet,
  setBorder,
} from "./edits.js";
import { choiceField, nameField, numberField, optionalField, tickField } from "./fields.js";
import { full, removeButton } from "./lists.js";

/** @import { District } from "../../realm/types.js" */
/** @import { UiState, Tool } from "./ui-state.js" */

const STEP = 20;
const STEPS = /** @type {const} */ ([
  ["left", -STEP, 0],
  ["up", 0, -STEP],
  ["down", 0, STEP],
  ["right", STEP, 0],
]);

/** @param {UiState} ui */
export function districtsTab(ui) {
  const { district, draft } = ui;
  const { districts } = draft.charter;
  /** @param {Tool} tool @param {"plus" | "move" | "flag"} icon */
  const toolButton = (tool, icon) =>
    button(t(`realm_editor.tool.${tool}`), () => ui.use(tool), {
      icon,
      pressed: ui.tool === tool,
    });
  return html`<div class="tiles">
      ${districts.length < MOST.districts ? toolButton("add", "plus") : full("districts")}
      ${district ? [toolButton("move", "move"), toolButton("borders", "flag")] : nothing}
    </div>
    ${toolHelp(ui)}
    ${optionalField(t("realm_editor.district"), t("realm_editor.tap_district"), districts, district?.id, (id) => ui.open("districts", id))}
    ${district && !ui.tool ? keyed(district.id, districtFields(ui, district)) : nothing}`;
}

/** What a tap does now, and the way to do it with no tap on the map. @param {UiState} ui */
function toolHelp(ui) {
  const { tool, district, draft } = ui;
  if (!tool) return nothing;
  const controls = () => {
    if (!district || tool === "add") {
      return button(t("realm_editor.anywhere"), () => ui.place(freePlace(draft.charter)));
    }
    return tool === "move" ? steps(ui, district) : borders(ui, district);
  };
  return html`<div class="notice">
    <p role="status">${t(`realm_editor.tool.${tool}.about`, { name: district?.name ?? "" })}</p>
    ${controls()} ${button(t("realm_editor.done"), () => ui.use(tool), { icon: "check" })}
  </div>`;
}

/** @param {UiState} ui @param {District} district */
function steps({ draft }, { id, x, y }) {
  return html`<div class="row">${STEPS.map(([way, across, down]) => {
    const point = onSheet({ x: x + across, y: y + down });
    const move = () => draft.edit((charter) => moveDistrict(charter, id, point));
    const disabled = Boolean(inTheWay(draft.charter, point, id));
    return iconButton(way, t(`realm_editor.step.${way}`), move, { disabled, repeats: true });
  })}</div>`;
}

/** @param {UiState} ui @param {District} district */
function borders({ draft }, district) {
  const others = draft.charter.districts.filter(({ id }) => id !== district.id);
  return html`<details><summary>${t("realm_editor.border_list")}</summary>
    <div class="realm-editor-pair">${others.map(({ id, name }) =>
      tickField(name, district.borders.includes(id), (open) =>
        draft.edit((charter) => setBorder(charter, district.id, id, open)),
      ),
    )}</div>
  </details>`;
}

/** @param {UiState} ui @param {District} district */
function districtFields(ui, district) {
  const { draft } = ui;
  const { id, site, owner } = district;
  const { factions, ambushes } = draft.charter;
  const amend = (/** @type {Partial<District>} */ fields) => draft.amend("districts", id, fields);
  const setAmbush = (/** @type {boolean} */ on) =>
    draft.edit((charter) => {
      charter.ambushes = ambushes.filter((other) => other !== id).concat(on ? id : []);
    });
  const sites = SITES.map((one) => ({ id: one, name: t(`realm.site.${one}`) }));
  const categories = CATEGORIES.map((one) => ({ id: one, name: t(`realm.category.${one}`) }));
  const besieger = factions.find((faction) => faction.id === district.besieged_by);
  return html`${nameField(district.name, (name) => amend({ name }))}
    <div class="realm-editor-pair">
      ${choiceField(t("realm_editor.site"), sites, site, (site) => amend({ site }))}
      ${optionalField(t("realm_editor.owner"), t("realm_editor.nobody"), factions, owner, (owner) => amend({ owner, category: undefined }))}
      ${owner ? numberField(t("realm_editor.garrison"), district.garrison, MOST_UNITS, (garrison) => amend({ garrison })) : nothing}
      ${owner && isStronghold(district) ? choiceField(t("realm_editor.category"), categories, district.category, (category) => amend({ category })) : nothing}
    </div>
    ${tickField(t("realm_editor.buildable"), district.buildable, (buildable) => amend({ buildable }))}
    ${owner && site === "fortress" ? tickField(t("realm_editor.ambush"), ambushes.includes(id), setAmbush) : nothing}
    ${besieger ? button(t("realm_editor.lift_siege", { name: besieger.name }), () => amend({ besieged_by: undefined })) : nothing}
    ${removeButton(ui, "districts", district)}`;
}
