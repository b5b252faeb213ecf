// The list of pieces to deploy (B6).

import { button, notice } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { freeCells, isFixed, ownPieces, pieceToPlace, place } from "../deploying.js";
import { select } from "../desk.js";
import { armyOf } from "../outlook.js";
import { isBound } from "../plans.js";
import { nameOf } from "../words.js";
import { bonusChoice } from "./muster.js";
import { cellPicker, pieceSummary } from "./rows.js";

/** @import { Seated } from "../desk.js" */

/** @param {Seated} table */
export function deploymentPanel(table) {
  const { board, desk } = table;
  if (!armyOf(table.game, table.side)) return notice("info", t("deploy.army_first"));
  const next = pieceToPlace(table);
  const piece = next && nameOf(board.pieces, next.id);
  const bound = isBound(table.game, table.seat, table.halfTurn);
  return html`${bound ? notice("info", t("plan.by_master")) : nothing}
    <p class="hint">${piece ? t("deploy.place", { piece }) : t("deploy.all_placed")}</p>
    <ul class="list">
      ${ownPieces(table).map(
        (one) =>
          html`<li>${button(pieceSummary(board, one), () => select(desk, one.id), {
            look: "item",
            pressed: one === next,
            disabled: isFixed(table, one),
          })}</li>`,
      )}
    </ul>
    ${piece ? cellPicker(piece, freeCells(table), (cell) => place(table, cell)) : nothing}
    ${bonusChoice(table)}`;
}
