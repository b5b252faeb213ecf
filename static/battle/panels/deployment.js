// The list of pieces to deploy (B6).

import { button, notice } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { select } from "../context.js";
import { freeCells, isFixed, ownPieces, pieceToPlace, place } from "../deploying.js";
import { armyOf } from "../outlook.js";
import { isBound } from "../plans.js";
import { nameOf } from "../words.js";
import { bonusChoice, rosterNotice } from "./muster.js";
import { cellPicker, pieceSummary } from "./rows.js";

/** @import { Seated } from "../context.js" */

/** @param {Seated} context */
export function deploymentPanel(context) {
  const { board, ui } = context;
  if (!armyOf(context.game, context.side)) return notice("info", t("deploy.army_first"));
  const next = pieceToPlace(context);
  const piece = next && nameOf(board.pieces, next.id);
  const bound = isBound(context.game, context.seat, context.halfTurn);
  return html`${bound ? notice("info", t("plan.by_master")) : nothing}
    <p class="hint">${piece ? t("deploy.place", { piece }) : t("deploy.all_placed")}</p>
    <ul class="list">
      ${ownPieces(context).map(
        (one) =>
          html`<li>${button(pieceSummary(board, one), () => select(ui, one.id), {
            look: "item",
            pressed: one === next,
            disabled: isFixed(context, one),
          })}</li>`,
      )}
    </ul>
    ${piece ? cellPicker(piece, freeCells(context), (cell) => place(context, cell)) : nothing}
    ${rosterNotice(context)} ${bonusChoice(context)}`;
}
