// What stands in the way of an order that fails or stops short.

import { t } from "../../ui/i18n.js";
import { distance, forecast, obstacles, regimentAt } from "../hints.js";
import { isRegiment, isStanding, TERRAIN, terrainAt } from "../terms.js";
import { nameWithSide } from "../words.js";
import { boardOf, deedsOf } from "./past.js";

/** @import { Standing } from "../browser-types.js" */
/** @import { Board, Forecast } from "../hints.js" */
/** @import { Cell, Line, Order, View } from "../types.js" */

/** @typedef {{cells: Cell[], text?: string}} Cause The text says what the reason's own words do not. */

const IN_THE_TARGET = ["target_in_house", "target_on_mountain", "protected"];
const IN_THE_PIECE = ["blind", "silenced", "rooted", "wading"];

/** @param {Board} board Before the order. @param {Order} order @param {Pick<Forecast, "reason" | "end">} outcome @returns {Cause | undefined} */
export function causeOf(board, order, { reason = "", end }) {
  const piece = board.pieces[order.piece];
  const aim = order.to ?? order.cell ?? board.pieces[order.target ?? ""]?.at;
  if (!isStanding(piece) || !aim || !terrainAt(board.map, aim)) return undefined;
  if (reason === "blocked" || (end && end !== aim)) return shortfall(board, piece, aim);
  if (reason === "no_line") return ground(board, obstacles(board, piece.at, aim));
  if (reason === "terrain_barred") return ground(board, [aim]);
  if (reason === "out_of_range") {
    const { shot_range, spell_range } = board.rulebook.troops[piece.kind];
    const range = { shoot: shot_range, cast: spell_range }[String(order.do)] ?? 1;
    return {
      cells: [aim],
      text: t("advice.too_far", { distance: distance(piece.at, aim), range }),
    };
  }
  if (IN_THE_TARGET.includes(reason)) return { cells: [aim] };
  return IN_THE_PIECE.includes(reason) ? { cells: [piece.at] } : undefined;
}

/** B14. @param {Board} board @param {Standing} piece @param {Cell} cell @returns {Cause} */
function shortfall(board, piece, cell) {
  const holder = isRegiment(piece) && regimentAt(board, cell);
  if (holder && holder.id !== piece.id) {
    const text = t("advice.taken", { cell, piece: nameWithSide(board.pieces, holder.id) });
    return { cells: [cell], text };
  }
  if (cell in board.smoke) return { cells: [cell], text: t("sight.smoked", { cell }) };
  const range = board.rulebook.troops[piece.kind].speed;
  const far = distance(piece.at, cell);
  if (far > range) return { cells: [cell], text: t("advice.too_far", { distance: far, range }) };
  const terrain = hinderingTerrain(board, piece, cell);
  const text = terrain
    ? t("advice.in_the_way", { cells: t(`terrain.${terrain}`) })
    : t("advice.no_route", { cell });
  return { cells: [cell], text };
}

/** B12, B13: the terrain without which the move would arrive. @param {Board} board @param {Standing} piece @param {Cell} to */
function hinderingTerrain(board, piece, to) {
  const hinders = (/** @type {string} */ letter) => {
    const map = { ...board.map, rows: board.map.rows.map((row) => row.replaceAll(letter, ".")) };
    return forecast({ ...board, map }, { do: "move", piece: piece.id, to }).end === to;
  };
  const letter = [...new Set(board.map.rows.join(""))].find((one) => one !== "." && hinders(one));
  return letter && TERRAIN[letter];
}

/** @param {Board} board @param {Cell[]} cells @returns {Cause | undefined} */
function ground({ map }, cells) {
  const named = cells.map((cell) => `${cell} (${t(`terrain.${terrainAt(map, cell)}`)})`);
  return cells.length
    ? { cells, text: t("advice.in_the_way", { cells: named.join(", ") }) }
    : undefined;
}

/** The same for a line of the view's log. Only one's own lines have their order. @param {View} view @param {Line} line */
export function causeOfLine(view, line) {
  const { order, status, reason, sights } = line;
  if (!order || (status !== "failed" && status !== "stopped_short")) return undefined;
  const deed = deedsOf(view).find((one) => one.line === line);
  const end = sights.find((sight) => sight.type === "went")?.to;
  return deed && causeOf(boardOf(view, deed), order, { reason, end });
}
