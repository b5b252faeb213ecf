// The engine's files, in a database of their own, where the HTTP cache cannot evict them.
// Each is kept under its hash, so builds share the files that they have in common.

import { ownName } from "../../sync/site.js";
import { openDB } from "../../vendor/idb/idb.js";

/** @import { IDBPDatabase } from "../../vendor/idb/idb.js" */
/** @typedef {{name: string, hash: string, bytes: number}} Part */
/** @typedef {{build: string, parts: Part[]}} Listing */

/** The room that its parts take on a device, rounded up. @param {Listing} listing */
export const megabytesOf = ({ parts }) =>
  Math.ceil(parts.reduce((sum, { bytes }) => sum + bytes, 0) / 1e6);

/** The key of the archives that this device has compiled from these parts. @param {Listing} listing */
const compiledKey = ({ parts }) => parts.map(({ hash }) => hash).join();

/**
 * A connection can die while the screen is locked, so none is kept open.
 * @template T @param {(db: IDBPDatabase) => Promise<T>} work
 */
async function withDatabase(work) {
  const db = await openDB(ownName("macromap-engine"), 1, {
    upgrade(created) {
      created.createObjectStore("listings", { keyPath: "build" });
      created.createObjectStore("parts");
    },
  });
  return work(db).finally(() => db.close());
}

/** @param {Listing} listing @returns {Promise<Part[]>} */
export const missingParts = ({ parts }) =>
  withDatabase(async (db) => {
    const kept = await db.getAllKeys("parts");
    return parts.filter(({ hash }) => !kept.includes(hash));
  });

/** @param {string} hash @param {ArrayBuffer} content Not a Blob, which Safari may refuse. */
export const keepPart = (hash, content) => withDatabase((db) => db.put("parts", content, hash));

/**
 * Makes a fetched engine the one to start, and only then drops what it outdates.
 * @param {Listing} listing @param {string} running The page's build, whose engine stays too.
 */
export const keepListing = (listing, running) =>
  withDatabase(async (db) => {
    const tx = db.transaction(["listings", "parts"], "readwrite", { durability: "strict" });
    const [listings, parts] = [tx.objectStore("listings"), tx.objectStore("parts")];
    const replace = async () => {
      /** @type {Listing} */
      const own = (listing.build !== running && (await listings.get(running))) || listing;
      const hashes = [...listing.parts, ...own.parts].map(({ hash }) => hash);
      const needed = new Set([...hashes, compiledKey(listing), compiledKey(own)]);
      await Promise.all([listings.clear(), listings.put(own), listings.put(listing)]);
      const stale = (await parts.getAllKeys()).filter((hash) => !needed.has(String(hash)));
      await Promise.all(stale.map((hash) => parts.delete(hash)));
    };
    await Promise.all([replace(), tx.done]);
  });

/** @param {string} build @returns {Promise<Listing | undefined>} Only if all of it is here. */
export async function keptListing(build) {
  const listing = await withDatabase((db) => db.get("listings", build));
  return listing && (await missingParts(listing)).length === 0 ? listing : undefined;
}

/** @param {Listing} listing @param {Record<string, ArrayBuffer>} archives By name. */
export const keepCompiled = (listing, archives) =>
  withDatabase((db) => db.put("parts", archives, compiledKey(listing)));

/**
 * @param {Listing} listing
 * @returns {Promise<{files: Record<string, ArrayBuffer>, isCompiled: boolean}>} By name.
 */
export const readFiles = (listing) =>
  withDatabase(async (db) => {
    const compiled = await db.get("parts", compiledKey(listing));
    const named = listing.parts.map(async ({ name, hash }) => [
      name,
      compiled?.[name] ?? (await db.get("parts", hash)),
    ]);
    return { files: Object.fromEntries(await Promise.all(named)), isCompiled: Boolean(compiled) };
  });

/** Gives back the room that it took. */
export const dropEngine = () =>
  withDatabase(async (db) => {
    await db.clear("listings");
    await db.clear("parts");
  });
