// S12: the seed's hash from the start, and at the end the seed and the record that proves it.

import { button } from "../../ui/controls.js";
import { saveAs } from "../../ui/download.js";
import { troubleOf } from "../../ui/home.js";
import { explain, t } from "../../ui/i18n.js";
import { toast } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { loadRecord } from "./archive.js";

/** @import { Game } from "./archive.js" */

/** In groups that can be read aloud. They are only drawn apart, so a copy has no spaces. @param {string} hex */
const digits = (hex = "") =>
  html`<code class="digits">${hex.match(/.{1,8}/g)?.map((group) => html`<span>${group}</span>`)}</code>`;

/** @param {Game} game @param {{name: string, isOver: boolean, seed?: string}} state */
export function dicePage(game, { name, isOver, seed }) {
  const hash = game.snapshot?.dice_hash;
  return html`<p>${t("record.dice_promise")}</p>
    <h3>${t("record.hash")}</h3>
    ${digits(hash)}
    ${seed ? html`<h3>${t("record.seed")}</h3>${digits(seed)}` : nothing}
    ${isOver ? keeping(game, fileName(game, name)) : html`<p class="hint">${t("record.seed_later")}</p>`}`;
}

/** @param {Game} game @param {string} file */
function keeping(game, file) {
  const saveButton = button(t("record.save"), () => save(game, file), { look: "primary" });
  if (game.credential.role !== "master") return saveButton;
  return html`${saveButton}
    <p class="hint">${t("record.verify")}</p>
    <code class="command">macromap verify "${file}" --hash ${game.snapshot?.dice_hash}</code>`;
}

/** @param {Game} game @param {string} title */
function fileName(game, title) {
  const name = title.replace(/[^\p{L}\p{N}]+/gu, " ");
  return `${name.trim()} ${game.game.slice(-6)}.json`.trim();
}

/** @param {Game} game @param {string} file */
async function save(game, file) {
  try {
    saveAs(await loadRecord(game), file);
  } catch (error) {
    toast(explain(troubleOf(error)));
  }
}
