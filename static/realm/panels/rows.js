// A noble or a district as a row that selects it, and the list of them all.

import { button } from "../../ui/controls.js";
import { joined, t } from "../../ui/i18n.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { showInPanel } from "../context.js";
import { isLocked, noblesIn } from "../hints/index.js";
import { emblem } from "../map/index.js";
import { districtText, nobleText } from "../words.js";
import { trend } from "./status.js";

/** @import { Context } from "../context.js" */
/** @import { District, Land, Noble } from "../types.js" */

/** @param {Land} land @param {string | undefined} faction @param {string} name @param {string} text @param {boolean} locked */
const face = (land, faction, name, text, locked) =>
  html`${faction ? emblem(land.factions[faction]) : nothing}
    <span class="lines"><b>${name}</b><span>${text}</span>
      ${locked ? html`<span class="warning">${t("realm.locked")}</span>` : nothing}</span>`;

/** @param {Context} context @param {Noble} noble */
export function nobleFace({ view, land }, noble) {
  const { id, at } = noble;
  const hasPurse = at && id in land.purses;
  const purse = hasPurse && `${t("realm.purse")} ${trend(view.land.purses[id], land.purses[id])}`;
  const locked = isLocked(land, at, { nobles: { [id]: 0 } });
  return face(land, noble.faction, noble.name, joined([nobleText(land, noble), purse]), locked);
}

/** @param {Context} context @param {District} district */
export function districtFace({ land }, district) {
  const { id, name, owner, garrison } = district;
  return face(land, owner, name, districtText(land, district), isLocked(land, id, { garrison }));
}

/** @param {Context} context @param {Noble[]} nobles */
export const nobleRows = (context, nobles) =>
  html`<ul class="list">${nobles.map(
    (noble) =>
      html`<li>${button(nobleFace(context, noble), () => showInPanel(context, { noble: noble.id }), { look: "item" })}</li>`,
  )}</ul>`;

/** @param {Context} context @param {District} district */
export const districtRow = (context, district) =>
  button(districtFace(context, district), () => showInPanel(context, { district: district.id }), {
    look: "item",
  });

/** All that the map shows, for a keyboard or a screen reader. The faction's own come first. @param {Context} context */
export function districtList(context) {
  const { land, faction } = context;
  const isOwn = (/** @type {District} */ { owner }) => Number(Boolean(owner) && owner === faction);
  const districts = Object.values(land.districts).sort(
    (a, b) => isOwn(b) - isOwn(a) || a.name.localeCompare(b.name),
  );
  const captives = Object.values(land.nobles).filter(({ at }) => !at);
  return html`<ul class="list realm-district-list">${districts.map(
    (district) =>
      html`<li>${districtRow(context, district)}${nobleRows(context, noblesIn(land, district.id))}</li>`,
  )}</ul>
    ${captives.length ? html`<h2>${t("realm.captives")}</h2>${nobleRows(context, captives)}` : nothing}`;
}
