// The master's maps: the page that lists them, and the editor of one.

import { openLibrary } from "../../library/sending.js";
import { openEditor } from "./editor.js";
import { openShelf } from "./shelf.js";

/**
 * @param {import("../../sync/browser-types.js").Credential} master @param {string} id
 * @returns {Promise<import("../../ui/screen.js").Screen>}
 */
export async function openMaps(master, id) {
  await openLibrary(master);
  return id ? openEditor(master, id) : openShelf(master);
}
