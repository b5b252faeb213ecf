// The master edits a piece: to answer a request, or to place a latecomer's commander (B4, B27).

import { standing } from "../battle/hints.js";
import { viewOf } from "../battle/plans.js";
import { DEPLOYMENT, isRegiment } from "../battle/terms.js";
import { nameOf } from "../battle/words.js";
import { MAX_TEXT, submitted } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { closeDialog, openDialog } from "../ui/screen.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";

/** @import { Table } from "../battle/desk.js" */
/** @import { Cell, Game, Piece } from "../battle/types.js" */

/** @param {Table} table @param {Cell} cell */
export function amendAt({ game, board }, cell) {
  const piece = standing(board).find(({ at }) => at === cell);
  if (piece && board.halfTurn > DEPLOYMENT && !viewOf(game).result) openAmend(game, piece);
}

/** @param {Game} game @param {Piece} piece */
export function openAmend(game, piece) {
  const { moment } = viewOf(game);
  const send = submitted((fields) => {
    const at = String(fields.get("at")).trim().toLowerCase();
    const men = isRegiment(piece) ? Number(fields.get("men")) : undefined;
    const reason = String(fields.get("reason")).trim();
    game.send(() => [{ command: { type: "amend", piece: piece.id, at, men, reason } }], moment);
    closeDialog();
  });
  const men = html`<label>${t("amend.men")}
    <input name="men" type="number" min="0" max="100000" value=${piece.men} required />
  </label>`;
  openDialog({
    title: () => `${nameOf({ [piece.id]: piece }, piece.id)} · ${t(`side.${piece.side}`)}`,
    body: () => html`<form class="stack" @submit=${send}>
      <div class="row">
        <label>${t("amend.cell")}
          <input name="at" value=${piece.at ?? ""} pattern=" *[A-Za-z]{1,2}[1-9][0-9]? *" title=${t("amend.cell_format")}
            autocapitalize="none" autocomplete="off" required />
        </label>
        ${isRegiment(piece) ? men : nothing}
      </div>
      <label>${t("amend.reason")}<textarea name="reason" rows="2" maxlength=${MAX_TEXT}></textarea></label>
      <button class="primary">${t("command.amend")}</button>
    </form>`,
  });
}
