// Fetches the pictures of a war's maps ahead, since the tablet may open a battle, or save the war,
// with no server. The HTTP cache keeps them.

import { allOf, read } from "../../../sync/database.js";
import { shelves } from "../copies.js";
import { picturesNamed } from "../pictures.js";

const LOOK_EVERY_MS = 10_000;

/** By war: the last page whose pictures have come. A later one may add a map. @type {Map<string, number>} */
const fetched = new Map();

/** @param {string} war */
async function fetchPictures(war) {
  const unseen = allOf(war, (fetched.get(war) ?? 0) + 1);
  const pages = await read(["pages"], (tx) => tx.objectStore("pages").getAll(unseen));
  for (const hash of picturesNamed(pages)) await (await fetch(`pictures/${hash}`)).blob();
  if (pages.length) fetched.set(war, pages[pages.length - 1].position);
}

export async function keepPictures() {
  for (const { war } of await shelves().catch(() => [])) await fetchPictures(war).catch(() => {});
  setTimeout(keepPictures, LOOK_EVERY_MS);
}
