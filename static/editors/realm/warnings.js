// What would spoil a game, though the server would found it.

import { byId, inTheWay } from "./edits.js";

/** @import { Params } from "../../sync/browser-types.js" */
/** @import { Charter, District, Faction } from "../../realm/types.js" */

/**
 * @typedef {object} Warning
 * @property {"one_people" | "empires" | "unreachable" | "crowded" | "whole_fortress" | "no_noble" | "no_land" | "cannot_build"} about
 * @property {Params} params
 * @property {string} [district]
 */

/** @param {Charter} charter @returns {Warning[]} */
export function warningsOf(charter) {
  const reached = mainland(charter.districts);
  return [
    ...ofRealm(charter),
    ...charter.factions.flatMap((faction) => ofFaction(charter, faction)),
    ...charter.districts.flatMap((district) => ofDistrict(charter, district, reached)),
  ];
}

/** @param {Charter} charter */
function ofRealm({ factions, peoples }) {
  const [{ people }] = factions;
  const empires = factions.filter(({ empire }) => empire).map(({ name }) => name);
  /** @type {Warning[]} */
  const found = [];
  if (factions.every((faction) => faction.people === people))
    found.push({ about: "one_people", params: { name: byId(peoples)[people].name } });
  if (empires.length > 1) found.push({ about: "empires", params: { name: empires.join(", ") } });
  return found;
}

/** The largest group of districts that borders join. @param {District[]} districts */
function mainland(districts) {
  const known = byId(districts);
  const groups = districts.map(({ id }) => {
    const group = new Set([id]);
    for (const member of group) for (const next of known[member].borders) group.add(next);
    return group;
  });
  return groups.reduce((largest, group) => (group.size > largest.size ? group : largest));
}

/** @param {Charter} charter @param {District} district @param {Set<string>} reached */
function ofDistrict(charter, district, reached) {
  const { id, name, site, owner } = district;
  const people = owner && byId(charter.peoples)[byId(charter.factions)[owner].people];
  const other = inTheWay(charter, district, id);
  /** @type {Warning[]} */
  const found = [];
  if (!reached.has(id)) found.push({ about: "unreachable", params: { name } });
  if (other) found.push({ about: "crowded", params: { name, other: other.name } });
  if (site === "fortress" && people && people.damages_fortresses && !people.builds_fortresses) {
    found.push({ about: "whole_fortress", params: { name, people: people.name } });
  }
  return found.map((warning) => ({ ...warning, district: id }));
}

/** @param {Charter} charter @param {Faction} faction */
function ofFaction({ districts, nobles, peoples, settings }, { id, name, people, empire }) {
  const own = districts.filter(({ owner }) => owner === id);
  const lords = nobles.filter(({ faction, at }) => faction === id && at);
  // R1, R6: a build is paid for within one impulse.
  const limit = settings.spend_limit_base + own.filter(({ site }) => site === "city").length;
  const fortifies =
    byId(peoples)[people].builds_fortresses && (!empire || lords.some(({ office }) => office));
  const cost = Math.min(settings.city_cost, fortifies ? settings.fortress_cost : Infinity);
  /** @type {Warning[]} */
  const found = [];
  if (!lords.length) found.push({ about: "no_noble", params: { name } });
  if (!own.length) found.push({ about: "no_land", params: { name } });
  if (limit < cost) found.push({ about: "cannot_build", params: { name, limit, cost } });
  return found;
}
