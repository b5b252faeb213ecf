// The file that moves a whole library. server/library_files/whole.py reads it.

import { encodedPictures } from "../shared/master/pictures.js";
import { RefusedError, request } from "../sync/api.js";
import { downloadJson } from "../ui/download.js";
import { t } from "../ui/i18n.js";
import { fetchLibrary, keptLibrary } from "./listing.js";

/** @import { Credential } from "../sync/browser-types.js" */
/** @import { Shelf } from "./types.js" */

/**
 * @typedef {object} Outcome
 * @property {Record<Shelf, number>} added
 * @property {number} known
 * @property {{wanted: string, given: string}[]} renamed
 * @property {string[]} lacking_pictures
 */

const MAX_BYTES = 64 * 2 ** 20;
const UPLOAD_MS = 180_000;

/**
 * With no link, it is the library as last heard.
 * @param {Credential} master @returns How many entries it has, and what it lacks.
 */
export async function saveLibrary(master) {
  const { maps, rules, realms, unsent = [] } = await fetchLibrary(master).catch(keptLibrary);
  /** @param {{unsent?: boolean}[]} entries */
  const plain = (entries) => entries.map(({ unsent: _, ...entry }) => entry);
  const shelves = { maps: plain(maps), rules: plain(rules), realms: plain(realms) };
  const file = { format: "macromap-library", version: 1, ...shelves, pictures: [] };
  const named = [...new Set(maps.flatMap(({ map }) => map.picture ?? []))];
  const room = MAX_BYTES - new Blob([JSON.stringify(file, null, 2)]).size;
  const pictures = await encodedPictures(named, room);
  const entries = maps.length + rules.length + realms.length;
  const day = new Date().toLocaleDateString("sv");
  if (entries) downloadJson({ ...file, pictures }, `Macromap ${t("library_file.title")} ${day}`);
  return { entries, unsent: unsent.length, lacking: named.length - pictures.length };
}

/** Throws `RefusedError`. @param {Credential} master @param {Blob} file @returns {Promise<Outcome>} */
export async function openLibraryFile(master, file) {
  // The app writes none that is larger.
  if (file.size > MAX_BYTES) throw new RefusedError({ code: "not_library" });
  // Waiting drafts go first, and so keep their names.
  await fetchLibrary(master);
  const asking = { token: master.token, body: file, timeoutMs: UPLOAD_MS };
  const outcome = await request("/api/library/file", asking);
  await fetchLibrary(master).catch(() => {});
  return outcome;
}
