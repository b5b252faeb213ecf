// Takes a regiment off the map in one tap from its amendment (B33).

import { button } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { html } from "../../vendor/lit-html/lit-html.js";
import { standing } from "../hints.js";
import { isRegiment } from "../terms.js";
import { pieceWas } from "./edits.js";
import { rulingSender } from "./rulings.js";

/** @import { Amendment, Context } from "../context.js" */
/** @import { Fate, Piece, Ruling } from "../types.js" */

/** @type {Fate[]} */
const FATES = ["killed", "captured"];

/**
 * Where the master tosses the coin, the tap also gives the fate of the regiment's commanders (B25).
 * @param {Context} context @param {Amendment} amendment @param {Piece} regiment
 */
export function removalButtons({ game, ui, board }, amendment, regiment) {
  const { justification, moment, pieceWas: was } = amendment;
  const riders = standing(board).filter((one) => !isRegiment(one) && one.at === regiment.at);
  /** @param {Ruling[]} first */
  const remove = (...first) => {
    /** @type {Ruling} */
    const removal = {
      type: "amend",
      piece: regiment.id,
      men: 0,
      spells: {},
      was,
      ...justification,
    };
    rulingSender(game, moment)(...first, removal);
    ui.amendment = undefined;
  };
  if (board.rulebook.settings.coin !== "real" || riders.length === 0)
    return button(t("amend.remove"), () => remove(), { icon: "trash" });
  /** @param {Fate} fate @returns {Ruling[]} */
  const tossed = (fate) =>
    riders.map(({ id }) => ({
      type: "set_fate",
      piece: id,
      fate,
      tossed: true,
      was: pieceWas(game, id),
      ...justification,
    }));
  return html`<div class="choice" role="group" aria-label=${t("amend.remove")}>
    <span>${t("amend.remove_tossed")}</span>
    <div class="row">
      ${FATES.map((fate) => button(t(`fate.${fate}`), () => remove(...tossed(fate)), { icon: "trash" }))}
    </div>
  </div>`;
}
