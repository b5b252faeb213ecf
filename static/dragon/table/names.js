// What figures are called. A figure's id carries the number by which people know it.

import { joined, t } from "../../ui/i18n.js";

/** @import { Figure, Point, Traits, Warrior } from "../types.js" */
/** @import { Table } from "./outlook.js" */

/** @param {{id: string}} figure */
export const numberOf = ({ id }) => Number(id.match(/\d+/)?.[0] ?? 0);

/**
 * The random tail keeps two tablets with no link from replacing each other's figures.
 * @param {Table} table @param {Figure["type"]} type
 */
export function newId(table, type) {
  const known = [...table.figures.values(), ...table.casualties.map(({ warrior }) => warrior)];
  const last = Math.max(0, ...known.filter((one) => one.type === type).map(numberOf));
  const [tail] = crypto.getRandomValues(new Uint32Array(1));
  return `${type}-${last + 1}-${tail.toString(36)}`;
}

/** "Mage 7". @param {Figure} figure */
export function nameOf(figure) {
  const sort = figure.type === "dragon" ? figure.type : figure.kind;
  return `${t(`dragon.table.sort.${sort}`)} ${numberOf(figure)}`;
}

/** "Mage 7 · North". @param {Table} table @param {Figure} figure */
export const titleOf = (table, figure) =>
  figure.type === "wall" ? nameOf(figure) : `${nameOf(figure)} · ${table.setup.names[figure.side]}`;

/** @param {Point} point */
const placeOf = (point) => `(${point.map((steps) => +steps.toFixed(1)).join("; ")})`;

/** @param {Warrior} warrior */
export const armourOf = ({ armour }) => `${t("dragon.armour")} ${armour}`;

/** "Armour 3". @param {Table} table @param {Traits} traits */
export const traitsText = (
  table,
  { at, start, end, side, facing, kind, armour, manoeuvre, cover },
) =>
  joined([
    at && placeOf(at),
    start && end && `${placeOf(start)} – ${placeOf(end)}`,
    side && table.setup.names[side],
    facing !== undefined && `${Math.round(facing)}°`,
    kind && t(`dragon.table.sort.${kind}`),
    armour !== undefined && `${t("dragon.armour")} ${armour}`,
    manoeuvre !== undefined && `${t("dragon.table.manoeuvre")} ${manoeuvre}`,
    cover && (cover === "by_walls" ? t("dragon.table.by_walls") : t(`dragon.cover.${cover}`)),
  ]);

/** @param {Figure} figure */
export function detailsOf(figure) {
  if (figure.type === "wall") return `${placeOf(figure.start)} – ${placeOf(figure.end)}`;
  const traits =
    figure.type === "dragon"
      ? [t(`dragon.table.flight.${figure.flight}`), `${Math.round(figure.facing)}°`]
      : [armourOf(figure), `${t("dragon.table.manoeuvre")} ${figure.manoeuvre}`];
  return [placeOf(figure.at), ...traits].join(" · ");
}
