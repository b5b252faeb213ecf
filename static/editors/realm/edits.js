// The changes that can be made to a charter. Each alters the copy that it is given, and
// realm/mending.js then makes the rest fit.

import { regions, touching } from "../../realm/map/regions.js";
import { clamp, distance } from "../../ui/numbers.js";

/** @import { Point } from "../../realm/map/regions.js" */
/** @import { Charter, District, Faction } from "../../realm/types.js" */
/** @typedef {"peoples" | "factions" | "districts" | "nobles"} Part */

/** As in server/rules/realm/charter.py. */
export const MOST = { peoples: 12, factions: 12, districts: 100, nobles: 100 };
export const MAP_SIZE = 1000;
export const MOST_UNITS = 999;
export const MOST_MONEY = 99_999;
/** Any nearer, and one district's pieces would hide the other's. */
const LEAST_GAP = 60;

/** @template {{id: string}} T @param {T[]} things @returns {Record<string, T>} */
export const byId = (things) => Object.fromEntries(things.map((thing) => [thing.id, thing]));

/** An id that is not in use, and its number. @param {{id: string}[]} things @param {string} kind */
export function freshId(things, kind) {
  let number = things.length + 1;
  while (things.some(({ id }) => id === `${kind}-${number}`)) number++;
  return { id: `${kind}-${number}`, number };
}

/** @param {Point} point @returns {Point} */
export function onSheet({ x, y }) {
  const within = (/** @type {number} */ value) => clamp(Math.round(value), 0, MAP_SIZE);
  return { x: within(x), y: within(y) };
}

/** The district, other than `id`, that leaves no room at a point. @param {Charter} charter @param {Point} point @param {string} [id] */
export const inTheWay = ({ districts }, point, id) =>
  districts.find((other) => other.id !== id && distance(other, point) < LEAST_GAP);

/** As roomy a place as there is, beside the land and not far out at sea. @param {Charter} charter */
export function freePlace({ districts }) {
  const steps = Array.from({ length: MAP_SIZE / 20 + 1 }, (_, step) => step * 20);
  const rated = steps.flatMap((y) =>
    steps.map((x) => {
      const room = Math.min(...districts.map((district) => distance(district, { x, y })));
      const offCentre = distance({ x, y }, { x: MAP_SIZE / 2, y: MAP_SIZE / 2 });
      return { x, y, worth: Math.min(room, 180) - offCentre / MAP_SIZE };
    }),
  );
  const { x, y } = rated.reduce((best, next) => (next.worth > best.worth ? next : best));
  return { x, y };
}

/** @param {Charter} charter @param {string} a @param {string} b @param {boolean} open */
export function setBorder({ districts }, a, b, open) {
  for (const district of districts.filter(({ id }) => id === a || id === b)) {
    const other = district.id === a ? b : a;
    district.borders = district.borders.filter((id) => id !== other).concat(open ? other : []);
  }
}

/**
 * Regions that come to touch gain a border, and those that part lose theirs. The ridges and ways
 * that the master made between the others stay.
 * @param {Charter} charter @param {() => void} change
 */
function redrawing(charter, change) {
  const touches = () =>
    new Set(
      touching(regions(charter.districts)).map(({ id, beyond }) => JSON.stringify([id, beyond])),
    );
  const before = touches();
  change();
  const after = touches();
  for (const pair of [...before, ...after]) {
    const [a, b] = JSON.parse(pair);
    if (before.has(pair) !== after.has(pair)) setBorder(charter, a, b, after.has(pair));
  }
}

/** @param {Charter} charter @param {Point & {id: string, name: string}} place */
export const addDistrict = (charter, place) =>
  redrawing(charter, () =>
    charter.districts.push({
      ...place,
      site: "village",
      borders: [],
      garrison: 0,
      buildable: true,
    }),
  );

/** @param {Charter} charter @param {string} id @param {Point} point */
export const moveDistrict = (charter, id, point) =>
  redrawing(charter, () => Object.assign(byId(charter.districts)[id], point));

/** @param {Charter} charter @param {Part} part @param {string} id */
export function remove(charter, part, id) {
  const drop = () =>
    Object.assign(charter, { [part]: charter[part].filter((one) => one.id !== id) });
  if (part === "districts") redrawing(charter, drop);
  else drop();
}

/** It joins the smallest people, so that a new realm's factions are enemies. @param {Charter} charter @param {{id: string, name: string}} names */
export function addFaction({ factions, peoples }, names) {
  let colour = 0;
  while (factions.some((other) => other.colour === colour)) colour++;
  const sizes = peoples.map(({ id }) => factions.filter(({ people }) => people === id).length);
  const { id: people } = peoples[sizes.indexOf(Math.min(...sizes))];
  factions.push({ ...names, people, empire: false, colour });
}

/** Whoever had the colour gets this faction's old one. @param {Charter} charter @param {string} id @param {number} colour */
export function recolour({ factions }, id, colour) {
  const faction = byId(factions)[id];
  const wearer = factions.find((other) => other.colour === colour);
  if (wearer) wearer.colour = faction.colour;
  faction.colour = colour;
}

/** @param {Charter} charter @param {number} from @param {number} to */
export function reorder({ factions }, from, to) {
  factions.splice(to, 0, ...factions.splice(from, 1));
}
