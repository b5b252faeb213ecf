// Makes a charter fit together again after an edit or a merge, so that it can always be founded.

import { isStronghold } from "./hints/land.js";

/** @import { Charter, District, Faction } from "./types.js" */

/** Where a faction's noble stands when he has no other place. @param {Charter} charter @param {string} faction */
export function seatOf({ districts }, faction) {
  const own = districts.filter(({ owner }) => owner === faction);
  return (own.find(isStronghold) ?? own[0] ?? districts[0]).id;
}

/** Puts right whatever names something that is gone, or no longer applies. @param {Charter} charter */
export function mend(charter) {
  const { peoples, factions, districts } = charter;
  for (const faction of factions) {
    if (!peoples.some(({ id }) => id === faction.people)) faction.people = peoples[0].id;
  }
  for (const district of districts) {
    mendHolding(district, factions);
    district.borders = districts
      .filter(({ id, borders }) => district.borders.includes(id) || borders.includes(district.id))
      .map(({ id }) => id);
  }
  charter.nobles = charter.nobles.filter(({ faction }) =>
    factions.some(({ id }) => id === faction),
  );
  for (const noble of charter.nobles) {
    if (!noble.at) noble.units = 0;
    else if (!districts.some(({ id }) => id === noble.at))
      noble.at = seatOf(charter, noble.faction);
  }
  charter.treasuries = moneyOf(factions, charter.treasuries);
  charter.purses = moneyOf(charter.nobles, charter.purses);
  charter.ambushes = districts
    .filter(({ id, site, owner }) => charter.ambushes.includes(id) && site === "fortress" && owner)
    .map(({ id }) => id);
  return charter;
}

/** @param {District} district @param {Faction[]} factions */
function mendHolding(district, factions) {
  const owner = factions.find(({ id }) => id === district.owner);
  const besieger = factions.find(({ id }) => id === district.besieged_by);
  if (!owner) {
    delete district.owner;
    district.garrison = 0;
  }
  if (!owner || !isStronghold(district) || !besieger || besieger.people === owner.people) {
    delete district.besieged_by;
  }
  if (!owner || district.site === "village") delete district.category;
  else if (isStronghold(district)) district.category ??= owner.empire ? "imperial" : "noble";
}

/** @param {{id: string}[]} holders @param {Record<string, number>} amounts */
const moneyOf = (holders, amounts) =>
  Object.fromEntries(holders.map(({ id }) => [id, Object.hasOwn(amounts, id) ? amounts[id] : 0]));
