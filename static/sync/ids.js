// What a game's id tells before there is any view. It is "<system>-<random>", and a battle that
// another game has opened is "<that game>.<number>".

export const PRACTICE = "practice-";

/** A practice battle that this device referees, in its own engine. */
export const OWN_PRACTICE = `${PRACTICE}own-`;

export const isPractice = (/** @type {string} */ game) => game.startsWith(PRACTICE);

/** Whether a device's id is that of a seat lent to the master's tablet. */
export const isLent = (/** @type {string} */ device) => device.startsWith("tablet-");

/** The war or realm that opened a battle. Any other game is its own root. */
export const rootOf = (/** @type {string} */ game) => game.split(".")[0];

/** @param {string} root @param {number} number */
export const childOf = (root, number) => `${root}.${number}`;

export const systemOf = (/** @type {string} */ game) =>
  game !== rootOf(game) || isPractice(game) ? "battle" : game.split("-")[0];
