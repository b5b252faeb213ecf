// Odds, dice and typed-in dice, as every use of the dragon shows them.

import { submitted } from "../ui/controls.js";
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

/**
 * Real dice (S12). The browser refuses any other count, and the field is emptied once they are used.
 * @param {number} count @param {(dice: number[]) => unknown} use @param {number[]} [refused] To be looked at again.
 */
export function realDiceForm(count, use, refused = []) {
  const send = (/** @type {SubmitEvent} */ event) => {
    submitted((fields) => use([...String(fields.get("dice")).replace(/\D/g, "")].map(Number)))(
      event,
    );
    /** @type {HTMLFormElement} */ (event.target).reset();
  };
  const label = t("dragon.real_dice", { count });
  return html`<form class="row picker" @submit=${send}>
    <label>${label}
      <input name="dice" inputmode="numeric" autocomplete="off" pattern="[ ,]*([1-6][ ,]*){${count}}"
        title=${label} value=${refused.join(" ")} required />
    </label>
    <button>${t("dragon.use_dice")}</button>
  </form>`;
}
