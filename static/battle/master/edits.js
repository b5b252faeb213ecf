// S6: an edit of a piece, a cell or the dragon carries in `was` the values that it was made on.
// They include his own queued edits, so that those never clash with a later one.

import { joined, t } from "../../ui/i18n.js";
import { viewOf } from "../plans.js";
import { isRegiment, terrainAt } from "../terms.js";
import { flierFields, flierParts, spellText } from "./ruling-words.js";
import { queued } from "./rulings.js";

/** @import { Game } from "../browser-types.js" */
/** @import { Amend, Cell, FlierWas, Piece, PieceWas, View } from "../types.js" */
/** @import { Edit } from "./ruling-words.js" */

/**
 * Undefined where only the server can tell what a queued edit will do to the piece.
 * @param {Game} game @param {string} id @returns {PieceWas | undefined}
 */
export function pieceWas(game, id) {
  const { pieces, moment } = viewOf(game);
  const { at, men = 0, spells = {}, fate } = pieces[id] ?? {};
  const left = Object.entries(spells).map(([spell, last]) => [spell, last - moment.turn + 1]);
  /** @type {PieceWas} */
  let was = { at, men, spells: Object.fromEntries(left), fate };
  for (const edit of queued(game)) {
    if (edit.type === "set_fate" && edit.piece === id) {
      if (!edit.fate) return undefined;
      was = { ...was, at: undefined, fate: edit.fate };
    } else if (edit.type === "amend") {
      if (pieces[id] && mayMoveOrKill(pieces, edit, { ...pieces[id], at: was.at }))
        return undefined;
      if (edit.piece === id) was = amended(was, edit);
    }
  }
  return was;
}

/** B24, B25. @param {View["pieces"]} pieces @param {Amend} edit @param {Piece} commander */
function mayMoveOrKill(pieces, edit, commander) {
  if (isRegiment(commander) || !(edit.at || edit.men === 0)) return false;
  if (edit.piece === commander.id)
    return Object.values(pieces).some(({ side, at }) => side !== commander.side && at === edit.at);
  return Boolean(commander.at) && [edit.at, pieces[edit.piece]?.at].includes(commander.at);
}

/** @param {PieceWas} was @param {Amend} edit @returns {PieceWas} */
function amended(was, { at, men, spells }) {
  if (men === 0) return { men, spells: {} };
  const lasting = Object.entries({ ...was.spells, ...spells }).filter(([, left]) => left);
  return { at: at ?? was.at, men: men ?? was.men, spells: Object.fromEntries(lasting) };
}

/** @param {Game} game @param {Cell} cell */
export const terrainWas = (game, cell) =>
  queued(game).reduce(
    (was, edit) => (edit.type === "set_terrain" && edit.cell === cell ? edit.terrain : was),
    terrainAt(viewOf(game).setup.map, cell),
  );

/** Empty if there is no dragon. @param {Game} game @returns {FlierWas} */
export function flierWas(game) {
  /** @type {FlierWas} */
  let was = viewOf(game).flier ?? {};
  for (const edit of queued(game)) {
    if (edit.type !== "set_flier") continue;
    const set = Object.fromEntries(flierFields(edit).map((field) => [field, edit[field]]));
    const after = { ...was, ...set };
    was = after.at ? after : {};
  }
  return was;
}

/** The same edit, made on the battle as it is now. @param {Game} game @param {Edit} edit @returns {Edit} */
export function renewed(game, edit) {
  if (edit.type === "set_terrain") return { ...edit, was: terrainWas(game, edit.cell) };
  if (edit.type === "set_flier") return { ...edit, was: flierWas(game) };
  return { ...edit, was: pieceWas(game, edit.piece) };
}

/** What `was` has in the fields that the edit sets: "c8 · 40 men". @param {View} view @param {Edit} edit */
export const wasText = (view, edit) => joined(wasParts(view, edit));

/** @param {View} view @param {Edit} edit */
function wasParts(view, edit) {
  if (!edit.was) return [];
  if (edit.type === "set_terrain") return [t(`terrain.${edit.was}`)];
  if (edit.type === "set_flier")
    return edit.was.at ? flierParts(view, edit, edit.was) : [t("dragon.battle.gone")];
  const { at, men = 0, spells = {}, fate } = edit.was;
  const place = at ?? t(fate ? `fate.${fate}` : "edit.off_the_map");
  if (edit.type === "set_fate") return [at ? t("edit.alive", { cell: at }) : place];
  return [
    edit.at && place,
    edit.men !== undefined && t("men", { count: men }),
    ...Object.keys(edit.spells ?? {}).map((spell) =>
      spells[spell]
        ? spellText(spell, spells[spell])
        : t("edit.no_spell", { spell: t(`spell.${spell}`) }),
    ),
  ];
}
