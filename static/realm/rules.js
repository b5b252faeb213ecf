// The realm's rules, with this game's settings and peoples.

import { duration, t } from "../ui/i18n.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";

/** @import { Land, People } from "./types.js" */

const SECTIONS = {
  money: ["R1", "R2", "R3", "R4"],
  building: ["R5", "R6", "R7", "R8"],
  fighting: ["R9", "R10", "R11", "R12", "R13", "R14"],
  conquest: ["R15", "R16", "R17", "R18"],
};

/** @param {Land} land */
export function rulesPage(land) {
  const params = paramsOf(land);
  const paragraphs = (/** @type {string} */ text) =>
    text.split("\n").map((line) => html`<p>${line}</p>`);
  const rule = (/** @type {string} */ id) => html`<details class="rule">
    <summary><b>${id}</b> ${t(`realm.rule.${id}.title`)}</summary>
    ${paragraphs(t(`realm.rule.${id}.text`, params))}
    ${id === "R14" && land.settings.ambush_seconds ? paragraphs(t("realm.rules.asking", params)) : nothing}
  </details>`;
  return html`${paragraphs(t("realm.rules.intro"))}
    ${Object.entries(SECTIONS).map(
      ([section, ids]) => html`<h3>${t(`realm.rules.${section}`)}</h3><div>${ids.map(rule)}</div>`,
    )}`;
}

/** @param {Land} land */
function paramsOf({ settings, peoples, factions }) {
  const names = (/** @type {{name: string}[]} */ named) =>
    named.map(({ name }) => name).join(", ") || t("realm.rules.nobody");
  const those = (/** @type {(people: People) => unknown} */ has) =>
    names(Object.values(peoples).filter(has));
  return {
    ...settings,
    ambush_time: duration(settings.ambush_seconds * 1000),
    city_to_fortress: t(
      settings.city_to_fortress ? "realm.rules.may_rebuild" : "realm.rules.stays",
    ),
    empire: names(Object.values(factions).filter(({ empire }) => empire)),
    sharers: those((people) => people.shares_home),
    builders: those((people) => people.builds_fortresses),
    wreckers: those((people) => people.damages_fortresses),
    repairers: those((people) => people.repairs_fortresses),
  };
}
