// The master's changes to the land: districts, nobles, money and settings.

import { settingsFields, settingsFrom } from "../../shared/settings/form.js";
import { randomId } from "../../sync/store.js";
import { button } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { openDialog } from "../../ui/screen.js";
import { stepper } from "../../ui/stepper.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { categoryOf } from "../hints/land.js";
import { realmSettings } from "../settings.js";
import { CATEGORIES, OFFICES, SITES } from "../words.js";
import { blazon, byName, factionsOf, named, nameField, orNone, select, toggles } from "./fields.js";
import { amendedLand, openRulingForm } from "./rulings.js";
import { differing, editOf } from "./stale.js";

/** @import { Realm } from "../browser-types.js" */
/** @import { Decree, District, DistrictField, Land, Noble, NobleField } from "../types.js" */
/** @import { Context } from "../context.js" */

const UNITS = { most: 999 };
const MONEY = { most: 99_999 };

/** @template {string} T @param {string} family @param {T[]} values @returns {[T, string][]} */
const worded = (family, values) => values.map((value) => [value, t(`realm.${family}.${value}`)]);

/** R15: a site takes its owner's category. @param {Land} land @param {District} district */
const usualCategory = (land, { site, owner }) =>
  owner && site !== "village" ? categoryOf(land, owner) : undefined;

/** Under the district or the noble that he has selected. @param {Context} context */
export function edits({ realm, view, selected }) {
  const { district, noble } = selected;
  if (view.land.result || !(district || noble)) return nothing;
  const pencil = /** @type {const} */ ({ icon: "edit" });
  const add = () => openNoble(realm, undefined, district);
  return html`<div class="row realm-edits" data-about=${noble ?? district}>
    ${noble ? button(t("decree.set_noble"), () => openNoble(realm, noble), pencil) : nothing}
    ${district ? button(t("decree.set_district"), () => openDistrict(realm, district), pencil) : nothing}
    ${noble ? nothing : button(t("decree.new_noble"), add, { icon: "plus" })}
  </div>`;
}

/** Only the fields that he changes are sent. The others keep following the game. @param {Realm} realm @param {string} id */
function openDistrict(realm, id) {
  const opened = amendedLand(realm).districts[id];
  const edit = editOf(() => amendedLand(realm).districts[id] ?? opened);
  const { set } = edit;
  /** The category follows, and he may then choose another. @param {Partial<District>} change */
  function setWithCategory(change) {
    set(change);
    const [was, district] = [edit.was(), edit.wanted()];
    const isAsItWas = was.owner === district.owner && was.site === district.site;
    set({ category: isAsItWas ? was.category : usualCategory(amendedLand(realm), district) });
  }
  function wanted() {
    const district = edit.wanted();
    return district.owner ? district : { ...district, garrison: 0 };
  }
  function fields() {
    const land = amendedLand(realm);
    const district = wanted();
    const factions = orNone(named(factionsOf(land)));
    const others = named(byName(land.districts)).filter(([other]) => other !== id);
    const neighbours = district.borders.map((other) => land.districts[other]?.name).join(", ");
    return html`<div class="realm-pairs">
        ${nameField(district.name, (name) => set({ name }))}
        ${select(t("decree.field.site"), worded("site", SITES), district.site, (site) => setWithCategory({ site }))}
        ${select(t("decree.field.owner"), factions, district.owner, (owner) => setWithCategory({ owner }))}
        ${select(t("decree.field.category"), orNone(worded("category", CATEGORIES)), district.category, (category) => set({ category }))}
        ${select(t("decree.field.besieged_by"), factions, district.besieged_by, (besieged_by) => set({ besieged_by }))}
        ${district.owner ? stepper(t("decree.field.garrison"), district.garrison, (garrison) => set({ garrison }), UNITS) : nothing}
      </div>
      ${button(t("decree.field.buildable"), () => set({ buildable: !district.buildable }), {
        pressed: district.buildable,
        icon: district.buildable ? "check" : "close",
      })}
      <details>
        <summary>${t("decree.field.borders")}: ${neighbours || t("decree.none")}</summary>
        ${toggles(t("decree.field.borders"), others, district.borders, (borders) => set({ borders }))}
      </details>`;
  }
  /** @returns {Decree[]} */
  function write() {
    const [was, district] = [edit.was(), wanted()];
    const only = new Set(/** @type {DistrictField[]} */ (differing(was, district)));
    // The category that he left is meant, and a garrison raised meanwhile goes with its owner.
    if (only.has("owner")) only.add("category");
    if (only.has("owner") && !district.owner) only.add("garrison");
    return only.size ? [{ type: "set_district", district, only: [...only], was }] : [];
  }
  openRulingForm(realm, { title: opened.name, verb: t("decree.set_district"), fields, write });
}

/** @param {Realm} realm @param {string} [id] With none he is new. @param {string} [at] Where a new one stands. */
function openNoble(realm, id = randomId(), at = undefined) {
  const { districts, turn_order, nobles } = amendedLand(realm);
  const faction = districts[at ?? ""]?.owner ?? turn_order[0];
  /** @type {Noble} */
  const opened = nobles[id] ?? { id, name: "", faction, at, units: 0 };
  const edit = editOf(() => amendedLand(realm).nobles[id] ?? opened);
  const { set } = edit;
  const money = editOf(() => ({ purse: amendedLand(realm).purses[id] ?? 0 }));
  const changesPurse = () => money.was().purse !== money.wanted().purse;
  function wanted() {
    const noble = edit.wanted();
    return noble.at ? noble : { ...noble, units: 0 };
  }
  function fields() {
    const land = amendedLand(realm);
    const noble = wanted();
    const places = orNone(named(byName(land.districts)), t("realm.captured"));
    return html`<div class="realm-pairs">
      ${nameField(noble.name, (name) => set({ name }))}
      ${select(t("decree.field.faction"), named(factionsOf(land)), noble.faction, (faction) => set({ faction }))}
      ${select(t("decree.field.at"), places, noble.at, (at) => set({ at }))}
      ${select(t("decree.field.office"), orNone(worded("office", OFFICES)), noble.office, (office) => set({ office }))}
      ${noble.at ? stepper(t("decree.field.units"), noble.units, (units) => set({ units }), UNITS) : nothing}
      ${stepper(t("decree.field.purse"), money.wanted().purse, (purse) => money.set({ purse }), MONEY)}
    </div>`;
  }
  /** One ruling, so that no part of it is accepted without the rest. @returns {Decree[]} */
  function write() {
    const [was, noble] = [edit.was(), wanted()];
    const [before, amount] = [money.was().purse, money.wanted().purse];
    if (!(id in nobles)) return [{ type: "set_noble", noble, purse: amount || undefined }];
    const only = new Set(/** @type {NobleField[]} */ (differing(was, noble)));
    if (only.has("at") && !noble.at) only.add("units");
    const purse = changesPurse() ? { purse: amount, purse_was: before } : {};
    if (only.size) return [{ type: "set_noble", noble, only: [...only], was, ...purse }];
    return changesPurse() ? [{ type: "set_purse", noble: id, amount, was: before }] : [];
  }
  const readers = () => (changesPurse() ? [wanted().faction] : []);
  const verb = t(id in nobles ? "decree.set_noble" : "decree.new_noble");
  openRulingForm(realm, { title: opened.name || verb, verb, fields, write, readers });
}

/** A captured noble is not on the map, so he is reached from here. @param {Realm} realm */
export function openNobles(realm) {
  function body() {
    const land = amendedLand(realm);
    const entry = (/** @type {Noble} */ { id, name, at }) =>
      button(`${name} · ${at ? land.districts[at].name : t("realm.captured")}`, () =>
        openNoble(realm, id),
      );
    return factionsOf(land).map((faction) => {
      const own = byName(land.nobles).filter((noble) => noble.faction === faction.id);
      return own.length ? html`<h3>${blazon(faction)}</h3>${own.map(entry)}` : nothing;
    });
  }
  openDialog({ title: () => t("decree.nobles"), body });
}

/** @param {Realm} realm */
export function openTreasuries(realm) {
  const edit = editOf(() => amendedLand(realm).treasuries);
  const changed = () => differing(edit.was(), edit.wanted());
  /** @returns {Decree[]} */
  const write = () =>
    changed().map((faction) => ({
      type: "set_treasury",
      faction,
      amount: edit.wanted()[faction],
      was: edit.was()[faction],
    }));
  const fields = () => html`<div class="realm-pairs">
    ${factionsOf(amendedLand(realm)).map(({ id, name }) =>
      stepper(name, edit.wanted()[id], (amount) => edit.set({ [id]: amount }), MONEY),
    )}
  </div>`;
  const [title, verb] = [t("decree.treasuries"), t("decree.set_treasury")];
  openRulingForm(realm, { title, verb, fields, write, readers: changed });
}

/** @param {Realm} realm */
export function openSettings(realm) {
  const { settings } = amendedLand(realm);
  openRulingForm(realm, {
    title: t("decree.settings"),
    verb: t("decree.set_settings"),
    fields: () => settingsFields(realmSettings(), settings),
    write: (given) => [
      { type: "set_settings", settings: settingsFrom(realmSettings(), given), was: settings },
    ],
  });
}
