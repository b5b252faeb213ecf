// What some entries of the log cost a side, piece by piece, and at whose hands.

import { FLIER, isRegiment } from "../terms.js";
import { deedsOf, fallenIn, tollOf } from "./past.js";

/** @import { Cell, Entry, Piece, Side, Spell, View } from "../types.js" */
/** @import { Deed } from "./past.js" */

/** @typedef {{id?: string, at?: Cell, spell?: Spell, isOwn?: boolean}} Author It has no id if its order was hidden. Only a dragon hurts its own side. */
/**
 * @typedef {object} Loss
 * @property {Piece} piece As it is now.
 * @property {Cell} [at] Where it stands, or fell.
 * @property {number} dead
 * @property {boolean} fell
 * @property {Author[]} authors
 * @property {Piece[]} commanders Those who fell with it.
 */

/** The fallen first, then by the dead. @param {View} view @param {Entry[]} entries @param {Side} side */
export function lossesIn(view, entries, side) {
  /** @type {Map<string, Loss>} */
  const losses = new Map();
  const deeds = deedsOf(view).filter(
    ({ entry }) => entry.type === "report" && entries.includes(entry),
  );
  for (const deed of deeds) {
    /** @type {Loss | undefined} */
    let destroyed;
    for (const sight of deed.line.sights) {
      const piece = "piece" in sight && view.pieces[sight.piece];
      if (!piece || piece.side !== side) continue;
      const spell = sight.type === "enchanted" ? sight.spell : undefined;
      const isHarm = spell
        ? deed.line.order === undefined
        : ["lost", "recounted", "fell"].includes(sight.type);
      if (sight.type === "fell" && destroyed) destroyed.commanders.push(piece);
      else if (isHarm) {
        const loss = losses.get(piece.id) ?? {
          piece,
          at: piece.at,
          dead: 0,
          fell: false,
          authors: [],
          commanders: [],
        };
        losses.set(piece.id, loss);
        loss.dead += tollOf(sight);
        loss.fell = !deed.after[piece.id].at;
        if (loss.fell) loss.at = fallenIn(deed).find(({ id }) => id === piece.id)?.at;
        if (loss.fell && isRegiment(piece)) destroyed = loss;
        const author = { ...authorOf(deed, piece, loss.at), spell };
        if (!loss.authors.some(({ id, spell: cast }) => id === author.id && cast === spell))
          loss.authors.push(author);
      }
    }
  }
  return [...losses.values()]
    .filter(({ dead, fell, authors }) => dead || fell || authors.some(({ spell }) => spell))
    .sort((a, b) => Number(b.fell) - Number(a.fell) || b.dead - a.dead);
}

/** @param {Deed} deed @param {Piece} victim @param {Cell} [cell] @returns {Author} */
function authorOf({ line, after }, victim, cell) {
  if (isRegiment(victim) || line.piece === FLIER)
    return { id: line.piece, at: after[line.piece ?? ""]?.at, isOwn: Boolean(line.order) };
  // B25: a lone commander falls to the regiment in his cell, whoever moved.
  const met = Object.values(after).find((one) => isRegiment(one) && cell && one.at === cell);
  return { id: met?.id, at: met?.at };
}
