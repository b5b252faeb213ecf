// Fetches the pictures of a war's maps ahead, since the tablet may open a battle with no server.
// The HTTP cache keeps them.

import { allOf, transact } from "../../../sync/database.js";
import { shelves } from "../copies.js";

const LOOK_EVERY_MS = 10_000;
/** One of a war's first pages opens its first game, and holds its maps. */
const FIRST_PAGES = 3;

/** @type {Set<string>} The wars whose pictures have all come. */
const fetched = new Set();

/** @param {string} war */
async function fetchPictures(war) {
  const pages = await transact(["pages"], (tx) =>
    tx.objectStore("pages").getAll(allOf(war), FIRST_PAGES),
  );
  const opening = pages.map(({ text }) => text).join();
  for (const [, hash] of opening.matchAll(/"picture":"(\w+)"/g)) {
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
