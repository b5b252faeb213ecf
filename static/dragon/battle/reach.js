// Whom an ability would reach, as a hint. It is held to the server's answers by a test.

import { locate } from "../../battle/cells.js";
import { cellsWithin, standing } from "../../battle/hints.js";
import { isProtected } from "../../battle/spells.js";
import { isRegiment, terrainAt } from "../../battle/terms.js";
import { isImmune } from "../odds.js";

/** @import { Board } from "../../battle/hints.js" */
/** @import { Standing } from "../../battle/browser-types.js" */
/** @import { Facing, Flier } from "../../battle/types.js" */
/** @import { Ability, Cover } from "../types.js" */
/** @typedef {{piece: Standing, armour: number, cover: Cover, immune: boolean}} Target */

/** Clockwise from the top of the map, each as a step of columns and rows. @type {Record<string, number[]>} */
const HEADINGS = {
  n: [0, -1],
  ne: [1, -1],
  e: [1, 0],
  se: [1, 1],
  s: [0, 1],
  sw: [-1, 1],
  w: [-1, 0],
  nw: [-1, -1],
};
export const FACINGS = /** @type {Facing[]} */ (Object.keys(HEADINGS));

const RANGE_CELLS = { roar: 4, fire: 2.5 };
/** @type {Record<string, number>} */
const ARMOUR = { heavy_cavalry: 2 };
/** @type {Record<string, Cover>} */
const COVER = { house: "solid", copse: "partial" };

/** @param {Board} board @param {Flier} dragon @param {Ability} ability */
export function cellsReached({ map }, { at, facing }, ability) {
  const head = locate(at);
  const [right, down] = HEADINGS[facing];
  return cellsWithin(map, at, Math.floor(RANGE_CELLS[ability])).filter((cell) => {
    const { row, col } = locate(cell);
    const [x, y] = [col - head.col, row - head.row];
    const inArc = ability === "roar" || x * right + y * down >= 0;
    return inArc && x ** 2 + y ** 2 <= RANGE_CELLS[ability] ** 2;
  });
}

/**
 * S11: the board is the viewer's own, so a hidden enemy counts where it is shown.
 * @param {Board} board @param {Flier} dragon @param {Ability} ability @returns {Target[]}
 */
export function targets(board, dragon, ability) {
  const cells = cellsReached(board, dragon, ability);
  return standing(board)
    .filter((piece) => isRegiment(piece) && cells.includes(piece.at))
    .filter((piece) => ability === "fire" || piece.side !== dragon.side)
    .map((piece) => {
      const cover = COVER[terrainAt(board.map, piece.at)] ?? "open";
      const kind = piece.kind === "mages" ? "mage" : "warrior";
      const immune = isProtected(piece) || isImmune(ability, kind, cover);
      return { piece, armour: ARMOUR[piece.kind] ?? 0, cover, immune };
    });
}
