// What the spells on a regiment do to it (B22, B23), by the server's table.

import { SPELL_TABLE } from "./generated.js";

/** @import { Piece } from "./types.js" */

/** Undefined if no spell stops it. @param {Piece} piece @param {"move" | "attack" | "cast" | "guard"} act */
export const whyStopped = ({ spells }, act) =>
  Object.entries(SPELL_TABLE).find(
    ([spell, { stops }]) => spell in spells && stops.includes(act),
  )?.[1].reason;

/** @param {Piece} piece */
export const isProtected = ({ spells }) =>
  Object.keys(spells).some((spell) => SPELL_TABLE[spell].protects);

/** How many half-turns it lasts, counted from its casting. @param {string} spell */
export const halfTurnsOf = (spell) => 2 * SPELL_TABLE[spell].rounds;
