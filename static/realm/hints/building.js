// What a noble may build or repair, and what would stand there then (R5–R8, R17).

import { need } from "./failure.js";
import { areFriends, categoryOf, enemiesIn, peopleOf } from "./land.js";

/** @import { Category, District, Effect, Land, Noble } from "../types.js" */

/**
 * @param {Land} land @param {Noble} noble @param {District} district
 * @param {{what: "fortress" | "city", category?: Category}} order @returns {Effect}
 */
export function built(land, { faction, office }, district, { what, category }) {
  const { empire } = land.factions[faction];
  const onVillage = district.site === "village";
  if (what === "fortress") {
    need(peopleOf(land, faction).builds_fortresses, "people_cannot");
    need(office || !empire, "needs_office");
  }
  need(suits(land, faction, district, what), "wrong_site");
  need(district.buildable, "not_buildable");
  need(enemiesIn(land, faction, district).length === 0, "enemy_units");
  const isFriends = district.owner !== faction && areFriends(land, faction, district.owner);
  need(!(isFriends && onVillage), "friends_village");
  const usual = (district.site === "fortress" && district.category) || categoryOf(land, faction);
  const asked = category ?? usual;
  const mayBeChurch = empire && what === "city" && onVillage;
  need(asked === usual || (asked === "church" && mayBeChurch), "wrong_category");
  const change = { district: district.id, site: what, owner: faction, category: asked };
  return { type: "changed", how: "built", ...change };
}

/** @param {Land} land @param {Noble} noble @param {District} district @returns {Effect} */
export function repaired(land, { faction }, district) {
  need(peopleOf(land, faction).repairs_fortresses, "people_cannot");
  need(district.site === "damaged_fortress", "wrong_site");
  const enemies = enemiesIn(land, faction, district);
  const isHeld = district.garrison && enemies.includes(district.owner ?? "");
  const hasWreckers = enemies.some((enemy) => peopleOf(land, enemy).damages_fortresses);
  need(!(isHeld || hasWreckers), "enemy_units");
  return {
    type: "changed",
    how: "repaired",
    district: district.id,
    site: "fortress",
    owner: faction,
    category: categoryOf(land, faction),
  };
}

/** @param {Land} land @param {string} faction @param {District} district @param {"fortress" | "city"} what */
function suits(land, faction, { site, owner }, what) {
  switch (site) {
    case "village":
      return true;
    case "damaged_fortress":
      return what === "city";
    case "fortress":
      return what === "city" && owner === faction;
    case "city":
      return what === "fortress" && owner === faction && land.settings.city_to_fortress;
  }
}
