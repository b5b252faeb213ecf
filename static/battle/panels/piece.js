// The selected piece: whom it can hit and for how much, its spells, and its other orders.

import { ask, button, iconButton, notice } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { adviser } from "../adviser.js";
import { spellIcon } from "../board/emblems.js";
import { give, isOverridden, setHidden, stepOf, withdraw } from "../commanding.js";
import { select } from "../context.js";
import { whyStuck } from "../hints.js";
import { viewOf } from "../plans.js";
import { isRegiment, SPELLS } from "../terms.js";
import { revealText } from "../war-link.js";
import { nameOf, plannedText } from "../words.js";
import { cellPicker, emblemAnd, expected, pieceSummary } from "./rows.js";

/** @import { Options } from "../commanding.js" */
/** @import { Seated } from "../context.js" */
/** @import { Piece } from "../types.js" */

/** @param {Seated} context @param {Options} options */
export function piecePanel(context, options) {
  const { ui } = context;
  const { board, piece, aims, moves } = options;
  const warning = isOverridden(context, piece.id)
    ? "overridden"
    : !ui.spell && whyStuck(board, piece);
  const clouds = aims.flatMap(({ order }) => order.cell ?? []);
  return html`<div class="item chosen">
      ${pieceSummary(board, piece, adviser()?.dangerNote(context, piece.id))}
      ${iconButton("close", t("plan.deselect"), () => select(ui, null), { look: "bare" })}
    </div>
    ${board.rulebook.troops[piece.kind].spell_range ? spells(context) : nothing}
    ${warning ? notice("warn", t(`reason.${warning}`)) : nothing}
    <ul class="list">${aims.map((aim) => targetRow(context, options, aim))}</ul>
    ${otherOrders(context, options)}
    ${cellPicker(t("plan.move_to"), moves, (to) => give(context, { piece: piece.id, do: "move", to }))}
    ${cellPicker(t("spell.smoke"), clouds, (cell) => give(context, { piece: piece.id, do: "cast", spell: "smoke", cell }))}`;
}

/** @param {Seated} context */
function spells({ ui }) {
  const choice = (/** @type {string} */ spell) =>
    button(
      html`${spellIcon(spell)}<span>${t(`spell.${spell}`)}</span>`,
      () => Object.assign(ui, { spell: ui.spell === spell ? null : spell }),
      { pressed: ui.spell === spell },
    );
  return html`<div class="tiles" role="group" aria-label=${t("plan.spells")}>${SPELLS.map(choice)}</div>
    ${ui.spell ? html`<p class="hint">${t(`spell.${ui.spell}.effect`)}</p>` : nothing}`;
}

/** @param {Seated} context @param {Options} options @param {Options["aims"][number]} aim */
function targetRow(context, { board }, { order, outcome }) {
  const target = board.pieces[order.target ?? ""];
  if (!target) return nothing;
  const note = adviser()?.orderNote(context, { order, before: board, outcome });
  const label = emblemAnd(board, target, plannedText(board, order), expected(order, outcome), note);
  return html`<li>${button(label, () => give(context, order), { look: "item" })}</li>`;
}

/**
 * Defend differs from no order only in that the senior's keeps the second seat off a regiment (S3).
 * @param {Seated} context @param {Piece} piece
 */
function mayOverride({ game, seat, side }, piece) {
  const { setup, taken } = viewOf(game);
  const [senior, second] = setup.seats[side];
  return isRegiment(piece) && seat === senior && taken.includes(second);
}

/** @param {Seated} context @param {Options} options */
function otherOrders(context, { board, piece: { id } }) {
  const { ui } = context;
  const given = stepOf(context, id)?.order;
  const request = () =>
    ask(
      {
        title: nameOf(board.pieces, id),
        text: `${t("plan.request_hint")} ${revealText(viewOf(context.game))}`,
        label: t("plan.request_label"),
        verb: t("plan.request_send"),
        value: given?.text,
        required: true,
      },
      (text) => give(context, { piece: id, do: "request", text }),
    );
  const hide = () => {
    ui.hidden = !ui.hidden;
    if (given) setHidden(context, id, ui.hidden);
  };
  const defend = () => give(context, { piece: id, do: "defend" });
  return html`<div class="tiles">
    ${mayOverride(context, board.pieces[id]) ? button(t("order.defend"), defend, { icon: "shield" }) : nothing}
    ${button(t("plan.request"), request, { icon: "request" })}
    ${button(t("plan.hidden"), hide, { icon: "hidden", look: "secret", pressed: ui.hidden })}
    ${button(t("plan.withdraw"), () => withdraw(context, id), { icon: "trash", disabled: !given })}
  </div>`;
}
