// This device's IndexedDB. Its layout is a stored format: an upgrade must keep every outbox.

import { openDB } from "../vendor/idb/idb.js";
import { ownName } from "./site.js";

/** @import { IDBPDatabase, IDBPTransaction } from "../vendor/idb/idb.js" */
/** @typedef {IDBPTransaction<unknown, string[], "readwrite">} Transaction */

/** Storage is full or refused, and nothing of the transaction was stored. */
export class StorageError extends Error {}

/** @type {Promise<IDBPDatabase> | null} */
let opening = null;

async function open() {
  return openDB(ownName("macromap"), 1, {
    upgrade(db) {
      db.createObjectStore("credentials");
      db.createObjectStore("snapshots");
      db.createObjectStore("notes");
      db.createObjectStore("copies");
      db.createObjectStore("pages");
      // The key is the sequence number, so two tabs can never take the same one.
      const commands = db.createObjectStore("commands", { keyPath: "seq", autoIncrement: true });
      commands.createIndex("place", "place");
    },
    blocking: forget,
    terminated: forget,
  });
}

function forget() {
  opening?.then((db) => db.close()).catch(() => {});
  opening = null;
}

/**
 * @template T
 * @param {string[]} stores
 * @param {(transaction: Transaction) => Promise<T>} work
 * @param {IDBTransactionMode} mode
 */
async function attempt(stores, work, mode) {
  opening ??= open();
  const transaction = /** @type {Transaction} */ (
    (await opening).transaction(stores, mode, { durability: "strict" })
  );
  const working = work(transaction).catch((error) => {
    // A request that throws, unlike one that fails, would let the earlier ones commit.
    transaction.abort();
    throw error;
  });
  const [result] = await Promise.all([working, transaction.done]);
  return result;
}

/**
 * Runs one transaction, on the disk when it returns. Throws `StorageError`.
 * @template T
 * @param {string[]} stores
 * @param {(transaction: Transaction) => Promise<T>} work
 * @param {IDBTransactionMode} [mode]
 * @returns {Promise<T>}
 */
export async function transact(stores, work, mode = "readwrite") {
  try {
    return await attempt(stores, work, mode);
  } catch {
    // A connection can die while the phone is locked, so a new one gets a second try.
    forget();
  }
  try {
    return await attempt(stores, work, mode);
  } catch (cause) {
    forget();
    throw new StorageError(String(cause));
  }
}

/**
 * A transaction that changes nothing, and so waits neither for the disk nor for other readers.
 * @template T
 * @param {string[]} stores @param {(transaction: Transaction) => Promise<T>} work
 */
export const read = (stores, work) => transact(stores, work, "readonly");

/** The keys of a war's pages. @param {string} war */
export const allOf = (war, from = 0) =>
  IDBKeyRange.bound([war, from], [war, Number.POSITIVE_INFINITY]);
