// The selected piece: whom it can hit and for how much, its spells, and its other orders.

import { ask, button, iconButton, notice } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { spellIcon } from "../board/emblems.js";
import { give, isOverridden, setHidden, stepOf, withdraw } from "../commanding.js";
import { select } from "../desk.js";
import { whyStuck } from "../hints.js";
import { SPELLS } from "../terms.js";
import { nameOf, plannedText } from "../words.js";
import { cellPicker, emblemAnd, expected, pieceSummary } from "./rows.js";

/** @import { Options } from "../commanding.js" */
/** @import { Seated } from "../desk.js" */

/** @param {Seated} table @param {Options} options */
export function piecePanel(table, options) {
  const { desk } = table;
  const { board, piece, aims, moves } = options;
  const warning = isOverridden(table, piece.id)
    ? "overridden"
    : !desk.spell && whyStuck(board, piece);
  const clouds = aims.flatMap(({ order }) => order.cell ?? []);
  return html`<div class="item chosen">
      ${pieceSummary(board, piece)}
      ${iconButton("close", t("plan.deselect"), () => select(desk, null), { look: "bare" })}
    </div>
    ${board.rulebook.troops[piece.kind].spell_range ? spells(table) : nothing}
    ${warning ? notice("warn", t(`reason.${warning}`)) : nothing}
    <ul class="list">${aims.map((aim) => targetRow(table, options, aim))}</ul>
    ${otherOrders(table, options)}
    ${cellPicker(t("plan.move_to"), moves, (to) => give(table, { piece: piece.id, do: "move", to }))}
    ${cellPicker(t("spell.smoke"), clouds, (cell) => give(table, { piece: piece.id, do: "cast", spell: "smoke", cell }))}`;
}

/** @param {Seated} table */
function spells({ desk }) {
  const choice = (/** @type {string} */ spell) =>
    button(
      html`${spellIcon(spell)}<span>${t(`spell.${spell}`)}</span>`,
      () => Object.assign(desk, { spell: desk.spell === spell ? null : spell }),
      { pressed: desk.spell === spell },
    );
  return html`<div class="tiles" role="group" aria-label=${t("plan.spells")}>${SPELLS.map(choice)}</div>
    ${desk.spell ? html`<p class="hint">${t(`spell.${desk.spell}.effect`)}</p>` : nothing}`;
}

/** @param {Seated} table @param {Options} options @param {Options["aims"][number]} aim */
function targetRow(table, { board }, { order, outcome }) {
  const target = board.pieces[order.target ?? ""];
  if (!target) return nothing;
  const label = emblemAnd(board, target, plannedText(board, order), expected(order, outcome));
  return html`<li>${button(label, () => give(table, order), { look: "item" })}</li>`;
}

/** @param {Seated} table @param {Options} options */
function otherOrders(table, { board, piece: { id } }) {
  const { desk } = table;
  const given = stepOf(table, id)?.order;
  const request = () =>
    ask(
      {
        title: nameOf(board.pieces, id),
        text: t("plan.request_hint"),
        label: t("plan.request_label"),
        verb: t("plan.request_send"),
        value: given?.text,
        required: true,
      },
      (text) => give(table, { piece: id, do: "request", text }),
    );
  const hide = () => {
    desk.hidden = !desk.hidden;
    if (given) setHidden(table, id, desk.hidden);
  };
  return html`<div class="tiles">
    ${button(t("order.defend"), () => give(table, { piece: id, do: "defend" }), { icon: "shield" })}
    ${button(t("plan.request"), request, { icon: "request" })}
    ${button(t("plan.hidden"), hide, { icon: "hidden", look: "secret", pressed: desk.hidden })}
    ${button(t("plan.withdraw"), () => withdraw(table, id), { icon: "trash", disabled: !given })}
  </div>`;
}
