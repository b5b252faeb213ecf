// How a battle's sides look, and what its generals and troops are called.

import { useNaming } from "../ui/naming.js";

/** @import { Banner } from "../ui/naming.js" */
/** @import { Opened, Side } from "./types.js" */

/** A war's battle that was stored with no naming tells its sides by their senior seats. */
const WAR_BANNERS = /** @type {const} */ ({
  "red-1": { colour: "red", shape: "shield" },
  "blue-1": { colour: "blue", shape: "disc" },
});

/** @param {Partial<Record<string, string>>} kinds @returns {Record<string, string>} */
export const kindWords = (kinds) =>
  Object.fromEntries(Object.entries(kinds).map(([kind, name]) => [`kind.${kind}`, `${name}`]));

/** @param {Opened} setup @param {Side} side @returns {Banner} */
function bannerOf({ naming, names, seats }, side) {
  const senior = /** @type {keyof typeof WAR_BANNERS} */ (seats[side][0]);
  const look = naming?.banners[side] ?? (names[side] && WAR_BANNERS[senior]);
  const shape = side === "initiator" ? "shield" : "disc";
  return { name: names[side], seats: seats[side], ...(look || { shape }) };
}

/** @param {Opened} setup */
export const useBattleNaming = (setup) =>
  useNaming({
    banners: { initiator: bannerOf(setup, "initiator"), defender: bannerOf(setup, "defender") },
    generals: setup.naming?.generals ?? {},
    words: kindWords(setup.naming?.kinds ?? {}),
  });
