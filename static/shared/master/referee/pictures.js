// Fetches the pictures of a war's maps ahead, since the tablet may open a battle with no server.
// The HTTP cache keeps them.

import { transact } from "../../../sync/database.js";
import { shelves } from "../copies.js";

const LOOK_EVERY_MS = 10_000;
/** The page that opens a war's first game, and holds its maps. */
const OPENING = 2;

/** @type {Set<string>} The wars whose pictures have all come. */
const fetched = new Set();

/** @param {string} war */
async function fetchPictures(war) {
  const page = await transact(["pages"], (tx) => tx.objectStore("pages").get([war, OPENING]));
  for (const [, hash] of page.text.matchAll(/"picture":"(\w+)"/g)) {
    await (await fetch(`/pictures/${hash}`)).blob();
  }
  fetched.add(war);
}

export async function keepPictures() {
  for (const { war } of await shelves().catch(() => [])) {
    if (!fetched.has(war)) await fetchPictures(war).catch(() => {});
  }
  setTimeout(keepPictures, LOOK_EVERY_MS);
}
