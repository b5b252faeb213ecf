// The master changes a piece or a cell (B33). He does it in the panel, so the map takes his taps.

import { button, iconButton, notice, segments } from "../../ui/controls.js";
import { choice, typed } from "../../ui/fields.js";
import { explain, t } from "../../ui/i18n.js";
import { closeDialog, redraw, toast } from "../../ui/screen.js";
import { keyed } from "../../vendor/lit-html/directives/keyed.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { spellIcon, terrainSwatch } from "../board/emblems.js";
import { cellsWithin, isBarred, standing } from "../hints.js";
import { cellPicker, pieceSummary } from "../panels/rows.js";
import { viewOf } from "../plans.js";
import { halfTurnsOf } from "../spells.js";
import { DEPLOYMENT, isRegiment, SPELLS, TERRAIN, terrainAt } from "../terms.js";
import { nameOf } from "../words.js";
import { pieceWas, terrainWas } from "./edits.js";
import { audienceText, justificationFields } from "./justification.js";
import { pauseButton } from "./pause.js";
import { removalButtons } from "./removal.js";
import { rulingSender } from "./rulings.js";

/** @import { Amendment, Context } from "../context.js" */
/** @import { Decree } from "../browser-types.js" */
/** @import { Cell, Piece, Side } from "../types.js" */

const MAX_MEN = 100_000;
/** As long as the longest spell lasts when mages cast it (B22). */
const MOST_HALF_TURNS = Math.max(...SPELLS.map(halfTurnsOf));

/**
 * @param {Context} context @param {{piece?: string, cell?: Cell}} subject
 * @param {Side} [side] The one to tell. For a hidden piece it is its own, so that a slip cannot reveal it.
 */
export function beginAmendment({ game, ui }, subject, side) {
  const { moment, pieces } = viewOf(game);
  const piece = pieces[subject.piece ?? ""];
  const earlier = ui.amendment?.justification;
  const only_for = piece?.shown_at ? piece.side : (side ?? earlier?.only_for);
  const justification = { reason: earlier?.reason ?? "", only_for };
  const was = subject.piece
    ? { pieceWas: pieceWas(game, subject.piece) }
    : { terrainWas: terrainWas(game, subject.cell ?? "") };
  ui.amendment = { ...subject, ...was, moment, justification, spells: {}, tossed: false };
  closeDialog();
}

/** Before round 1 a piece belongs to its seat's plan. @param {Context} context @param {Cell} [cell] */
const piecesOn = ({ board }, cell) =>
  board.halfTurn > DEPLOYMENT ? standing(board).filter(({ at }) => at === cell) : [];

/** @param {Context} context @param {string} [id] It may be a latecomer's commander, still in reserve. */
function pieceNamed({ game }, id) {
  const { pieces, camps } = viewOf(game);
  const all = [pieces, ...Object.values(camps).map(({ reserve }) => reserve)];
  return all.map((some) => some[id ?? ""]).find(Boolean);
}

/** Tap a piece, then its new cell; or tap a cell. @param {Context} context @param {Cell} cell */
export function tap(context, cell) {
  const { amendment } = context.ui;
  const piece = pieceNamed(context, amendment?.piece);
  if (amendment?.flier) amendment.cell = cell;
  else if (amendment && piece) moveTo(context, amendment, piece, cell);
  else beginAmendment(context, { cell, piece: piecesOn(context, cell)[0]?.id });
}

/** @param {Context} context @param {Amendment} amendment @param {Piece} piece @param {Cell} cell */
function moveTo({ board }, amendment, piece, cell) {
  if (isBarred(board, piece, cell)) toast(t("reason.terrain_barred"));
  else Object.assign(amendment, { to: cell === piece.at ? undefined : cell, fate: undefined });
}

/** @param {Context} context */
export function amendmentPanel(context) {
  const { game, ui } = context;
  const amendment = /** @type {Amendment} */ (ui.amendment);
  const piece = pieceNamed(context, amendment.piece);
  const decree = piece ? pieceDecree(amendment, piece) : terrainDecree(context, amendment);
  const leave = () => Object.assign(ui, { amendment: undefined });
  const send = () => {
    if (decree) rulingSender(game, amendment.moment)({ ...decree, ...amendment.justification });
    leave();
  };
  const title = t(piece ? "command.amend" : "command.set_terrain");
  // On a phone the choice of audience is below the fold, so the button repeats it.
  const verb = html`<span class="lines">
    <strong>${title}</strong><small>${audienceText(viewOf(game), amendment.justification)}</small>
  </span>`;
  const panel = html`<div class="panel stack amendment" tabindex="0" role="region" aria-label=${title}>
    ${subjects(context, amendment)}
    ${piece ? pieceFields(context, amendment, piece) : terrainFields(context, amendment)}
    ${justificationFields(viewOf(game), amendment.justification)}
    ${piece && amendment.justification.only_for === piece.side ? html`<p class="hint">${t("amend.stays_secret")}</p>` : nothing}
  </div>`;
  return html`${keyed(amendment, panel)}
    <footer class="bar">
      ${iconButton("close", t("cancel"), leave)}${pauseButton(game, { small: true })}
      ${button(verb, send, { look: "primary", disabled: !decree })}
    </footer>`;
}

/** All that he may have meant by tapping a cell. @param {Context} context @param {Amendment} amendment */
function subjects(context, { cell, piece: chosen }) {
  if (!cell) return nothing;
  /** @type {[string | undefined, string][]} */
  const choices = piecesOn(context, cell).map(({ id }) => [id, nameOf(context.board.pieces, id)]);
  choices.push([undefined, t("amend.terrain", { cell })]);
  if (choices.length === 1) return html`<h2>${choices[0][1]}</h2>`;
  return segments(t("amend.subject"), choices, chosen, (piece) =>
    beginAmendment(context, { cell, piece }),
  );
}

/** @param {Amendment} amendment @param {Piece} piece @returns {Decree | null} */
function pieceDecree({ to, men, spells, fate, tossed, pieceWas: was }, piece) {
  if (fate)
    return {
      type: "set_fate",
      piece: piece.id,
      fate: fate === "coin" ? undefined : fate,
      tossed,
      was,
    };
  if (Number.isNaN(men)) return null;
  const isChanged = to || men !== undefined || Object.keys(spells).length > 0;
  const comesBack = to && (men || !isRegiment(piece));
  return (piece.at ? isChanged : comesBack)
    ? { type: "amend", piece: piece.id, at: to, men, spells, was }
    : null;
}

/** @param {Context} context @param {Amendment} amendment @param {Piece} piece */
function pieceFields(context, amendment, piece) {
  const board = { ...context.board, pieces: { ...context.board.pieces, [piece.id]: piece } };
  const { to } = amendment;
  const hint = t(piece.at ? "amend.tap_to_move" : "amend.tap_to_place");
  const cells = cellsWithin(
    board.map,
    "a1",
    Math.max(board.map.rows.length, board.map.rows[0].length),
  );
  return html`<div class="item chosen">${pieceSummary(board, piece)}</div>
    ${isRegiment(piece) && piece.at ? removalButtons(context, amendment, piece) : nothing}
    <p class=${to ? "sum" : "hint"} role="status">${to ? t("amend.new_cell", { cell: to }) : hint}</p>
    ${isRegiment(piece) ? regimentFields(context, amendment, piece) : fateFields(context, amendment, piece)}
    <details>
      <summary>${t("amend.cell_from_list")}</summary>
      ${cellPicker(t("amend.cell"), cells, (cell) => moveTo(context, amendment, piece, cell))}
    </details>`;
}

/** @param {Context} context @param {Amendment} amendment @param {Piece} piece */
function regimentFields({ board }, amendment, piece) {
  const count = typed((text) => {
    const men = /^\d+$/.test(text) && Number(text) <= MAX_MEN ? Number(text) : Number.NaN;
    amendment.men = men === piece.men ? undefined : men;
    redraw();
  });
  const tile = (/** @type {string} */ spell) => {
    const now = spell in piece.spells ? piece.spells[spell] - board.halfTurn + 1 : 0;
    const left = amendment.spells[spell] ?? now;
    const lengthen = () => {
      amendment.spells[spell] = left < MOST_HALF_TURNS ? left + 1 : 0;
      if (amendment.spells[spell] === now) delete amendment.spells[spell];
    };
    const label = html`<span class="row">${spellIcon(spell)}${left || nothing}</span><span>${t(`spell.${spell}`)}</span>`;
    return button(label, lengthen, { pressed: left > 0, repeats: true });
  };
  return html`<label class="beside">${t("amend.men")}
      <input type="number" min="0" max=${MAX_MEN} value=${piece.men} @input=${count} />
    </label>
    ${Number.isNaN(amendment.men) ? notice("warn", t("amend.bad_men", { most: MAX_MEN })) : nothing}
    <div class="choice">
      <span>${t("amend.spells")}</span>
      <div class="tiles">${SPELLS.filter((spell) => spell !== "smoke").map(tile)}</div>
    </div>`;
}

/** S12. @param {Context} context @param {Amendment} amendment @param {Piece} piece */
function fateFields({ board }, amendment, piece) {
  if (!(piece.id in board.pieces)) return nothing;
  /** @type {[string | undefined, string][]} */
  const fates = [
    ["killed", t("fate.killed")],
    ["captured", t("fate.captured")],
    ["coin", t("decided_by.coin")],
  ];
  const { fate: chosen, tossed } = amendment;
  const choose = (/** @type {string | undefined} */ fate) =>
    Object.assign(amendment, { fate: fate === chosen ? undefined : fate, to: undefined });
  const toss = () => Object.assign(amendment, { tossed: !tossed });
  return html`${choice(t("amend.fate"), fates, chosen, choose)}
    ${chosen && chosen !== "coin" ? button(t("amend.fate_tossed"), toss, { icon: "coin", pressed: tossed }) : nothing}`;
}

/** @param {Context} context @param {Amendment} amendment */
function barsSomeone({ board }, { cell, terrain = "plain" }) {
  const there = standing(board).filter(({ at, shown_at }) => cell === at || cell === shown_at);
  return there.some(({ kind }) => board.rulebook.troops[kind].barred.includes(terrain));
}

/** @param {Context} context @param {Amendment} amendment @returns {Decree | null} */
function terrainDecree(context, amendment) {
  const { cell, terrain } = amendment;
  return cell && terrain && !barsSomeone(context, amendment)
    ? { type: "set_terrain", cell, terrain, was: amendment.terrainWas }
    : null;
}

/** @param {Context} context @param {Amendment} amendment */
function terrainFields(context, amendment) {
  const { cell = "" } = amendment;
  const now = terrainAt(context.board.map, cell);
  const chosen = amendment.terrain ?? now;
  const tiles = Object.entries(TERRAIN).map(([letter, terrain]) =>
    button(
      html`${terrainSwatch(letter)}<span>${t(`terrain.${terrain}`)}</span>`,
      () => Object.assign(amendment, { terrain: terrain === now ? undefined : terrain }),
      { pressed: terrain === chosen },
    ),
  );
  const barred = { code: "terrain_bars_piece", params: { cell } };
  return html`${barsSomeone(context, amendment) ? notice("warn", explain(barred)) : nothing}
    <div class="tiles terrains">${tiles}</div>`;
}
