// The engine's side of this device's copies of its wars, and which tab may write to them (S15).

import { allOf, transact } from "../../sync/database.js";

/** @import { Transaction } from "../../sync/database.js" */
/** @import { Page } from "../../sync/types.js" */
/** @import { Change } from "./shapes.js" */

const HOST = "engine-host";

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
 * @param {string} tab @param {Change[]} changes
 * @returns {Promise<"done" | "not_host" | "copy_changed">}
 */
export const commit = (tab, changes) =>
  transact(["notes", "copies", "pages"], async (tx) => {
    const [host, ...ends] = await Promise.all([
      tx.objectStore("notes").get(HOST),
      ...changes.map(({ war }) => lastHash(tx, war)),
    ]);
    if (host !== tab) return "not_host";
    if (changes.some(({ base }, index) => base.hash !== ends[index])) return "copy_changed";
    const store = tx.objectStore("pages");
    await Promise.all(
      changes.map(({ war, game, name, pages }) =>
        Promise.all([
          tx.objectStore("copies").put({ game, war, name }, game),
          store.delete(allOf(war, pages[0].position)),
          ...pages.map(async (page) => store.put(page, [war, page.position])),
        ]),
      ),
    );
    return "done";
  });
