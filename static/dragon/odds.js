// One die for one warrior, as a hint. It is held to the server's answers by a test.

/** @import { Ability, Cover, Fate, Kind, Roll } from "./types.js" */

export const FACES = [1, 2, 3, 4, 5, 6];
/** @type {Cover[]} */
export const COVERS = ["open", "partial", "hidden", "solid"];
const HARMFUL_FROM = 4;

/** @param {Ability} ability @param {Kind} kind @param {Cover} cover */
export const isImmune = (ability, kind, cover) =>
  ability === "roar" ? kind !== "warrior" : kind === "mage" || kind === "gun" || cover === "solid";

/**
 * @param {number} die @param {Ability} ability @param {number} armour @param {Cover} cover
 * @param {boolean} wounded @returns {Roll}
 */
export function readDie(die, ability, armour, cover, wounded) {
  const isRoar = ability === "roar";
  const less_for_armour = isRoar ? 0 : Math.floor(armour / 2);
  const less_for_cover = Number(
    isRoar ? cover === "hidden" || cover === "solid" : cover !== "open",
  );
  const left = die - less_for_armour - less_for_cover;
  const burn = wounded && left === HARMFUL_FROM ? "hospital" : "dead";
  /** @type {[Fate, Fate]} */
  const [spared, harmed] = isRoar ? ["stands", "flees"] : ["unharmed", burn];
  return { die, less_for_armour, less_for_cover, fate: left < HARMFUL_FROM ? spared : harmed };
}

/**
 * The exact odds: how many of the die's faces give each fate that can happen.
 * @param {Ability} ability @param {number} armour @param {Cover} cover @param {boolean} wounded
 */
export function oddsOf(ability, armour, cover, wounded) {
  const fates = FACES.map((die) => readDie(die, ability, armour, cover, wounded).fate);
  return [...new Set(fates)].map((fate) => ({
    fate,
    faces: fates.filter((one) => one === fate).length,
  }));
}
