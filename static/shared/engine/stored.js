// The engine's side of this device's wars and library, and which tab may write to them (S15).

import { allOf, read, transact } from "../../sync/database.js";
import { isPractice, PRACTICE } from "../../sync/ids.js";
import { note } from "../../sync/store.js";

/** @import { Transaction } from "../../sync/database.js" */
/** @import { Page } from "../../sync/types.js" */
/** @import { Change, Texts } from "./shapes.js" */

const HOST = "engine-host";
/** How the notes begin that hold the texts of server/tablet/shelves.py. */
const TEXT = "engine/";

/** A device keeps one practice battle. It has pages, but is not among the copies of wars. */
const practicePages = () => IDBKeyRange.bound([PRACTICE], [`${PRACTICE}\uffff`]);

/** @param {string} text */
export const fromBase64 = (text) => Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));

/** @returns {Promise<string[]>} Their ids. */
export const storedWars = () =>
  read(["copies"], async (tx) => (await tx.objectStore("copies").getAll()).map(({ war }) => war));

/** The id of the practice battle's war, if there is one. */
export const storedPractice = () =>
  read(["pages"], async (tx) => {
    const first = await tx.objectStore("pages").getKey(practicePages());
    return /** @type {string[]} */ (first ?? []).slice(0, 1);
  });

/** @returns {Promise<Record<string, string>>} */
export const storedTexts = () =>
  read(["notes"], async (tx) => {
    const [notes, range] = [tx.objectStore("notes"), IDBKeyRange.bound(TEXT, `${TEXT}\uffff`)];
    const [keys, texts] = await Promise.all([notes.getAllKeys(range), notes.getAll(range)]);
    return Object.fromEntries(keys.map((key, at) => [String(key).slice(TEXT.length), texts[at]]));
  });

/** One that the engine has stored. It starts no engine. @param {string} hash */
export async function storedPicture(hash) {
  const text = await note(`${TEXT}picture/${hash}`);
  return text ? new Blob([fromBase64(text.split(" ")[1])]) : undefined;
}

/** @param {Transaction} tx @param {string} war @returns {Promise<string>} */
const lastHash = async (tx, war) =>
  (await tx.objectStore("pages").openCursor(allOf(war), "prev"))?.value.hash ?? "";

/** The tab that last took the engine on. @returns {Promise<string | undefined>} */
export const hostTab = () => transact(["notes"], (tx) => tx.objectStore("notes").get(HOST));

/** Fails if another tab was quicker. @param {string} tab @param {string | undefined} former */
export const claim = (tab, former) =>
  transact(["notes"], async (tx) => {
    if ((await tx.objectStore("notes").get(HOST)) !== former) return false;
    await tx.objectStore("notes").put(tab, HOST);
    return true;
  });

/**
 * @param {string} war @param {string | undefined} known The hash of its last page.
 * @returns {Promise<Page[] | null>} Null if the copy still ends there.
 */
export const changedPages = (war, known) =>
  transact(["pages"], async (tx) =>
    (await lastHash(tx, war)) === known ? null : tx.objectStore("pages").getAll(allOf(war)),
  );

/**
 * All or nothing. Throws `StorageError`.
 * @param {string} tab @param {Change[]} changes @param {Texts} texts
 * @returns {Promise<"done" | "not_host" | "copy_changed">}
 */
export const commit = (tab, changes, texts) =>
  transact(["notes", "copies", "pages"], async (tx) => {
    const [host, ...ends] = await Promise.all([
      tx.objectStore("notes").get(HOST),
      ...changes.map(({ war }) => lastHash(tx, war)),
    ]);
    if (host !== tab) return "not_host";
    if (changes.some(({ base }, index) => base.hash !== ends[index])) return "copy_changed";
    const notes = tx.objectStore("notes");
    await Promise.all([
      ...changes.map((change) => write(tx, change)),
      ...Object.entries(texts).map(async ([key, text]) =>
        text === null ? notes.delete(TEXT + key) : notes.put(text, TEXT + key),
      ),
    ]);
    return "done";
  });

/** @param {Transaction} tx @param {Change} change */
async function write(tx, { war, game, name, pages }) {
  const store = tx.objectStore("pages");
  const from = pages[0].position;
  await Promise.all([
    isPractice(game) || tx.objectStore("copies").put({ game, war, name }, game),
    store.delete(isPractice(game) && from === 1 ? practicePages() : allOf(war, from)),
    ...pages.map(async (page) => store.put(page, [war, page.position])),
  ]);
}
