// Odds, dice and typed-in dice, as every use of the dragon shows them.

import { t } from "../ui/i18n.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { FACES, oddsOf } from "./odds.js";

/** @import { Ability, Cover, Roll } from "./types.js" */

/**
 * "unharmed 4/6, hospital 1/6, dead 1/6".
 * @param {Ability} ability @param {number} armour @param {Cover} cover @param {boolean} wounded
 */
export const odds = (ability, armour, cover, wounded) => html`<span class="odds">
  ${oddsOf(ability, armour, cover, wounded).map(
    ({ fate, faces }) =>
      html`<span class="luck ${fate}">${t(`dragon.fate.${fate}`)} <b>${faces}/${FACES.length}</b></span>`,
  )}
</span>`;

/** "−1 armour, −1 cover". @param {Roll} roll */
export const lowering = ({ less_for_armour, less_for_cover }) =>
  [
    less_for_armour && t("dragon.less_for_armour", { less: less_for_armour }),
    less_for_cover && t("dragon.less_for_cover", { less: less_for_cover }),
  ]
    .filter(Boolean)
    .join(", ");

/** @param {Roll} roll */
export const dieFace = ({ die, fate }) =>
  html`<b class="die ${fate}" title=${t(`dragon.fate.${fate}`)}>${die}</b>`;

/** A die, what lowered it, and the fate that it gave. @param {Roll} roll */
export function dieLine(roll) {
  const left = roll.die - roll.less_for_armour - roll.less_for_cover;
  return html`<span class="die-line">
    ${dieFace(roll)} ${left === roll.die ? nothing : html`<span>${lowering(roll)} = ${left}</span>`}
    <span class="luck ${roll.fate}">${t(`dragon.fate.${roll.fate}`)}</span>
  </span>`;
}

/** A form's field for real dice (S12). The browser refuses any other count. @param {number} count */
export const realDiceField = (count) => html`<label>${t("dragon.real_dice", { count })}
  <input name="dice" inputmode="numeric" autocomplete="off" pattern="[ ,]*([1-6][ ,]*){${count}}"
    title=${t("dragon.real_dice", { count })} required />
</label>`;

/** @param {FormData} fields */
export const realDiceIn = (fields) =>
  [...String(fields.get("dice")).replace(/\D/g, "")].map(Number);
