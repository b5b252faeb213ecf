// Pieces, orders and their outcomes, in the reader's language.

import { joined, t } from "../ui/i18n.js";
import { naming } from "../ui/naming.js";
import { seatTitle } from "../ui/seats.js";
import { dragon } from "./flier.js";
import {
  DEPLOYMENT,
  enemyOf,
  FLIER,
  isRegiment,
  labelOf,
  MUSTER,
  roundOf,
  sideOf,
  sideOfSeat,
  terrainAt,
} from "./terms.js";

/** @import { Board, Forecast } from "./hints.js" */
/** @import { Blow } from "./browser-types.js" */
/** @import { Order, Piece, Plan, Result, Side, Sight, View } from "./types.js" */
/** @typedef {Record<string, Piece>} Pieces */

/**
 * "Archers 2", or "Wolves (Archers 2)". The no-break space keeps a kind and its label on one line.
 * @param {{kind: string, name?: string}} counter @param {string | number} label
 * @param {string[]} more For the brackets.
 */
export function counterName({ kind, name }, label, ...more) {
  const [title, ...rest] = [...(name ? [name] : []), `${t(`kind.${kind}`)}\u00a0${label}`, ...more];
  return rest.length ? `${title} (${rest.join(", ")})` : title;
}

/** A commander bears his general's name. @param {Pieces} pieces @param {string} id @param {string[]} more */
export function nameOf(pieces, id, ...more) {
  if (id === FLIER) return t("dragon.battle.name");
  if (!(id in pieces)) return id;
  const { kind, name, seat = "" } = pieces[id];
  return counterName({ kind, name: name || naming().generals[seat] }, labelOf(id), ...more);
}

/** A side of the battle on the screen, where no view is at hand. @param {Side} side */
export const shownSideName = (side) => naming().banners[side].name ?? t(`side.${side}`);

/** "Archers 2 (North)": both sides may have an "Archers 2". @param {Pieces} pieces @param {string} id */
export const nameWithSide = (pieces, id) =>
  id in pieces ? nameOf(pieces, id, shownSideName(pieces[id].side)) : nameOf(pieces, id);

/** What the war calls a side, or else its part in the battle. @param {View} view @param {Side} side */
export const sideName = (view, side) => view.setup.names[side] ?? t(`side.${side}`);

/** @param {View} view @param {string} id */
export const fullNameOf = (view, id) => nameWithSide(view.pieces, id);

/** @param {View} view @param {string} seat */
export function seatName(view, seat) {
  const side = sideOfSeat(view, seat) ?? "initiator";
  return seatTitle(sideName(view, side), view.setup.seats[side], seat);
}

/** "Army", "Deployment" or "Round 3". @param {number} halfTurn */
export function stageName(halfTurn) {
  if (halfTurn === MUSTER) return t("stage.muster");
  return halfTurn === DEPLOYMENT
    ? t("stage.deployment")
    : t("stage.round", { round: roundOf(halfTurn) });
}

/** "Round 3 · Defender". @param {number} halfTurn @param {View} [view] Has the war's names. */
export function halfTurnName(halfTurn, view) {
  if (halfTurn <= DEPLOYMENT) return stageName(halfTurn);
  const side = sideOf(halfTurn);
  return `${stageName(halfTurn)} · ${view ? sideName(view, side) : shownSideName(side)}`;
}

/** @param {View} view @param {Side} [winner] */
export function winnerText(view, winner) {
  const side = winner && view.setup.names[winner];
  return side ? t("result.named", { side }) : t(`result.${winner ?? "nobody"}`);
}

/** How the battle ended. @param {Result} result @param {View} [view] Has the war's names. */
export function endingText({ by, round, winner }, view) {
  const loser = enemyOf(winner);
  return t(`result.by_${by}`, { round, side: view ? sideName(view, loser) : shownSideName(loser) });
}

/** @param {Pieces} pieces @param {Order} order @param {typeof nameWithSide} [name] How to name its target. */
export function orderText(pieces, order, name = nameOf) {
  if (order.do === "fly") return dragon()?.flightText(order) ?? "";
  const target = order.cell ?? order.to ?? name(pieces, order.target ?? "");
  const spell = order.spell ? t(`spell.${order.spell}`) : "";
  return t(`order.${order.do}`, { target, spell, text: order.text ?? "" });
}

/** "Archers 2: Move to e4". @param {Pieces} pieces @param {Order} order @param {typeof nameWithSide} [name] */
export const orderLine = (pieces, order, name = nameOf) =>
  `${name(pieces, order.piece)}: ${orderText(pieces, order, name)}`;

/** A plan's content, a line for each part. @param {View} view @param {Plan} plan */
export function planLines({ pieces }, plan) {
  if (plan.type === "muster")
    return [...(plan.army ?? []).map((kind) => t(`kind.${kind}`)), t(`bonus.${plan.bonus}`)];
  if (plan.type === "deploy")
    return Object.entries(plan.places).map(([id, cell]) => `${labelOf(id)}: ${cell}`);
  return plan.orders.map((order) => orderLine(pieces, order));
}

/** Both sides may have an "Archers 2", so the target's cell is named too. @param {Board} board @param {Order} order */
export const plannedText = ({ pieces }, order) =>
  joined([orderText(pieces, order), pieces[order.target ?? ""]?.at]);

/** "200 − 180 = 20", or why nobody dies. @param {Blow} blow @param {"forecast" | "report"} tense */
export function arithmetic({ force = 0, guard = 0, dead }, tense) {
  if (dead === 0) return t(`${tense}.futile`, { force, guard });
  const sum = `${force} − ${guard} = ${force - guard}`;
  return force - guard > dead ? t("blow.all", { sum, dead }) : sum;
}

/**
 * What is worth saying of an order's expected outcome.
 * @param {Order} order @param {Forecast} outcome @returns {{text: string, warns: boolean}}
 */
export function forecastText(order, { reason, end, blow }) {
  if (reason) return { text: t(`reason.${reason}`), warns: true };
  if (blow) return { text: arithmetic(blow, "forecast"), warns: blow.dead === 0 };
  if (end && end !== order.to)
    return { text: t("forecast.stops_short", { cell: end }), warns: true };
  return { text: "", warns: false };
}

/** @param {Pieces} pieces @param {Sight} sight */
export function sightText(pieces, sight) {
  if (sight.type === "flew" || sight.type === "rolled")
    return dragon()?.sightText(pieces, sight) ?? "";
  if (sight.type === "smoked") return t("sight.smoked", { cell: sight.cell });
  if (sight.type === "reshaped") return `${sight.cell}: ${t(`terrain.${sight.terrain}`)}`;
  const piece = nameWithSide(pieces, sight.piece);
  switch (sight.type) {
    case "went":
      return `${piece}: ${sight.start} → ${sight.to}`;
    case "lost": {
      const loss = sight.force === undefined ? `−${sight.dead}` : arithmetic(sight, "report");
      const key =
        sight.men_left === 0 ? "sight.destroyed" : sight.dead ? "sight.lost" : "sight.held";
      return t(key, { piece, loss, left: sight.men_left });
    }
    case "enchanted":
      return `${piece}: ${t(`spell.${sight.spell}`)}`;
    case "revealed":
      return t("sight.revealed", { piece, cell: sight.at });
    case "fell":
      return `${piece}: ${t(`fate.${sight.fate}`)} (${t(`decided_by.${sight.by}`)})`;
    case "recounted":
      return `${piece}: ${sight.was} → ${sight.men ? t("men", { count: sight.men }) : t("fate.destroyed")}`;
    case "lifted":
      return `${piece}: ${t("sight.lifted", { spell: t(`spell.${sight.spell}`) })}`;
    case "put":
      return [
        `${piece}: ${sight.at ?? t("fate.destroyed")}`,
        sight.men && t("men", { count: sight.men }),
      ]
        .filter(Boolean)
        .join(", ");
  }
}

/** A piece's cell and state: all that its counter shows. @param {Board} board @param {Piece} piece */
export function condition(board, piece) {
  if (piece.fate) return t(`fate.${piece.fate}`);
  if (!piece.at) return t(isRegiment(piece) && !piece.men ? "fate.destroyed" : "deploy.unplaced");
  const terrain = terrainAt(board.map, piece.at);
  const spells = Object.entries(piece.spells).map(
    ([spell, last]) =>
      `${t(`spell.${spell}`)} (${t("half_turns", { count: last - board.halfTurn + 1 })})`,
  );
  return joined([
    piece.at,
    terrain !== "plain" && t(`terrain.${terrain}`),
    piece.bonus ? t(`bonus.${piece.bonus}`) : t("men", { count: piece.men }),
    ...spells,
    piece.wading.some((turn) => turn >= board.halfTurn) && t("piece.wading"),
    piece.shown_at && t("piece.shown_at", { cell: piece.shown_at }),
  ]);
}
