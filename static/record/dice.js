// S12: the seed's hash from the start, and at the end the seed and the record that proves it.

import { viewOf } from "../battle/plans.js";
import { button } from "../ui/controls.js";
import { saveAs } from "../ui/download.js";
import { troubleOf } from "../ui/home.js";
import { explain, t } from "../ui/i18n.js";
import { toast } from "../ui/screen.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { loadRecord } from "./archive.js";

/** @import { Game } from "../battle/types.js" */

/** In groups that can be read aloud. They are only drawn apart, so a copy has no spaces. @param {string} hex */
export const digits = (hex = "") =>
  html`<code class="digits">${hex.match(/.{1,8}/g)?.map((group) => html`<span>${group}</span>`)}</code>`;

/** @param {Game} game @param {string} [seed] */
export function dicePage(game, seed) {
  const hash = game.snapshot?.dice_hash;
  return html`<p>${t("record.dice_promise")}</p>
    <h3>${t("record.hash")}</h3>
    ${digits(hash)}
    ${seed ? html`<h3>${t("record.seed")}</h3>${digits(seed)}` : nothing}
    ${viewOf(game).result ? keeping(game) : html`<p class="hint">${t("record.seed_later")}</p>`}`;
}

/** @param {Game} game */
function keeping(game) {
  return html`${button(t("record.save"), () => save(game), { look: "primary" })}
    <p class="hint">${t("record.verify")}</p>
    <code class="command">macromap verify "${fileName(game)}" --hash ${game.snapshot?.dice_hash}</code>`;
}

/** @param {Game} game */
function fileName(game) {
  const name = viewOf(game).setup.name.replace(/[^\p{L}\p{N}]+/gu, " ");
  return `${name.trim()} ${game.game.slice(-6)}.json`.trim();
}

/** @param {Game} game */
async function save(game) {
  try {
    saveAs(await loadRecord(game), fileName(game));
  } catch (error) {
    toast(explain(troubleOf(error)));
  }
}
