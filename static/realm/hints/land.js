// Who stands where, and on whose side.

/** @import { District, Force, Land } from "../types.js" */

export const SHELTERED_UNITS = 5;

/** @param {District} district */
export const isStronghold = ({ site }) => site === "fortress" || site === "city";

/** @param {Land} land @param {string} faction */
export const peopleOf = (land, faction) => land.peoples[land.factions[faction].people];

/** @param {Land} land @param {string} faction @param {string} [other] */
export const areFriends = (land, faction, other) =>
  other !== undefined && land.factions[faction].people === land.factions[other]?.people;

/** R3. @param {Land} land @param {string} faction @param {District} district */
export const isHome = (land, faction, { owner }) =>
  owner === faction || (peopleOf(land, faction).shares_home && areFriends(land, faction, owner));

/** @param {Land} land @param {string} district */
export const noblesIn = (land, district) =>
  Object.values(land.nobles).filter(({ at }) => at === district);

/** @param {Force} force */
export const unitsOf = ({ garrison, nobles }) =>
  Object.values(nobles).reduce((sum, units) => sum + units, garrison);

/** Its first units, in the order in which hits fall (R9). @param {Force} force @param {number} count @returns {Force} */
export function firstOf(force, count) {
  let left = count;
  const take = (/** @type {number} */ units) => {
    const taken = Math.min(left, units);
    left -= taken;
    return taken;
  };
  const garrison = take(force.garrison);
  const nobles = Object.entries(force.nobles).map(([id, units]) => [id, take(units)]);
  return { faction: force.faction, garrison, nobles: Object.fromEntries(nobles) };
}

/** @param {Land} land @param {District} district @param {(faction: string) => boolean} counts */
const retinues = (land, district, counts) =>
  Object.fromEntries(
    noblesIn(land, district.id)
      .filter(({ faction }) => counts(faction))
      .map(({ id, units }) => [id, units]),
  );

/** A faction's own units there. @param {Land} land @param {string} faction @param {District} district @returns {Force} */
export const forceOf = (land, faction, district) => ({
  faction,
  garrison: district.owner === faction ? district.garrison : 0,
  nobles: retinues(land, district, (other) => other === faction),
});

/** @param {Land} land @param {District} district @returns {Force} */
export const defendersOf = (land, district) => ({
  faction: district.owner ?? "",
  garrison: district.garrison,
  nobles: retinues(land, district, (faction) => areFriends(land, faction, district.owner)),
});

/** The defenders who may take part in an ambush (R14). @param {Land} land @param {District} district */
export const ambushersOf = (land, district) =>
  firstOf(defendersOf(land, district), SHELTERED_UNITS);

/** The units that a faction's nobles stand or fall with. @param {Land} land @param {string} faction @param {District} district */
export const sideOf = (land, faction, district) =>
  areFriends(land, faction, district.owner)
    ? defendersOf(land, district)
    : forceOf(land, faction, district);

/** Those with a unit there, in turn order. @param {Land} land @param {District} district */
export const factionsIn = (land, district) =>
  land.turn_order.filter((faction) => unitsOf(forceOf(land, faction, district)));

/** @param {Land} land @param {string} faction @param {District} district */
export const enemiesIn = (land, faction, district) =>
  factionsIn(land, district).filter((other) => !areFriends(land, faction, other));

/** R10. @param {Land} land @param {District} district */
export const isSheltered = (land, district) =>
  isStronghold(district) && unitsOf(defendersOf(land, district)) <= SHELTERED_UNITS;

/** @param {Land} land @param {string} faction */
export const categoryOf = (land, faction) => (land.factions[faction].empire ? "imperial" : "noble");

/** R18: whether any of it is promised to a battle. @param {Land} land @param {string | undefined} district @param {Partial<Force>} force */
export const isLocked = (land, district, { garrison, nobles = {} }) =>
  Object.values(land.locks)
    .flatMap((lock) => (lock.district === district ? lock.forces : []))
    .some(
      (locked) =>
        (garrison && locked.garrison) ||
        Object.keys(nobles).some((noble) => Object.hasOwn(locked.nobles, noble)),
    );

/** The units of each faction in a force, its leader's first. @param {Land} land @param {Force} force */
export function sharesOf(land, { faction, garrison, nobles }) {
  const shares = new Map([[faction, garrison]]);
  for (const [id, units] of Object.entries(nobles)) {
    const whose = land.nobles[id]?.faction ?? faction;
    if (units) shares.set(whose, (shares.get(whose) ?? 0) + units);
  }
  return [...shares];
}
