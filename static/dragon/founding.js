// The form for a dragon's game.

import { nameField, nameIn, sideNameFields, sideNamesIn } from "../shared/master/founding.js";
import { t } from "../ui/i18n.js";
import { html } from "../vendor/lit-html/lit-html.js";

/** @param {string} name @param {number} usual */
const stepsField = (name, usual) => html`<label>${t(`dragon.founding.${name}`)}
  <input name=${name} type="number" min="10" max="200" value=${usual} required />
</label>`;

/** @type {import("../shared/master/founding.js").FoundingForm<unknown>} */
export const dragonGame = {
  route: "/api/wars/dragon",
  title: "dragon.title",
  about: "lobby.about.dragon",
  fields: () => html`<div class="fields">
      ${nameField(t("lobby.name"), "name", t("dragon.title"))}
      ${sideNameFields()}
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
  read: (_stock, fields) => ({
    name: nameIn(fields, "name", t("dragon.title")),
    names: sideNamesIn(fields),
    size: fields.has("drawn")
      ? [Number(fields.get("width")), Number(fields.get("depth"))]
      : undefined,
    wounded: Boolean(fields.get("wounded")),
  }),
};
