// The pictures of maps as this device has them, for a file or for a server that lacks them.

import { request } from "../../sync/api.js";
import { isSite } from "../../sync/site.js";
import { storedPicture } from "../engine/index.js";

/** @import { Credential } from "../../sync/browser-types.js" */
/** @import { Page } from "../../sync/types.js" */

const FETCH_MS = 8000;
const UPLOAD_MS = 60_000;
/** What a file spends on a picture besides its Base64. */
const FRAME_BYTES = 20;

/** Their hashes, each once. As in server/sync/war_file.py. @param {Page[]} pages */
export const picturesNamed = (pages) => [
  ...new Set(
    pages.flatMap(({ text }) =>
      [...text.matchAll(/"picture":"([0-9a-f]{64})"/g)].map(([, hash]) => hash),
    ),
  ),
];

/**
 * Undefined if the server has none. Throws if it cannot be reached and the device has none.
 * @param {string} hash @param {RequestCache} [cache]
 */
async function pictureFile(hash, cache = "force-cache") {
  const stored = await storedPicture(hash);
  if (stored || isSite()) return stored;
  const patience = new AbortController();
  setTimeout(() => patience.abort(), FETCH_MS);
  const { signal } = patience;
  const response = await fetch(`pictures/${hash}`, { cache, mode: "same-origin", signal });
  return response.ok ? response.blob() : undefined;
}

/** A server that is silent is waited for only once. @param {string[]} hashes */
async function* available(hashes) {
  /** @type {RequestCache | undefined} */
  let cache;
  for (const hash of hashes) {
    try {
      const file = await pictureFile(hash, cache);
      if (file) yield { hash, file };
    } catch {
      cache = "only-if-cached";
    }
  }
}

/** @param {Blob} file @returns {Promise<string>} */
const toBase64 = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*,/, ""));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });

/** Those that can be had and that fit, in Base64. @param {string[]} hashes @param {number} roomBytes */
export async function encodedPictures(hashes, roomBytes) {
  const fitting = [];
  let room = roomBytes;
  for await (const { file } of available(hashes)) {
    const text = await toBase64(file);
    if (text.length + FRAME_BYTES > room) continue;
    room -= text.length + FRAME_BYTES;
    fitting.push(text);
  }
  return fitting;
}

/**
 * Gives the server those that this device has. Never throws.
 * @param {Credential} master @param {string[]} [lacking] @returns How many it still lacks.
 */
export async function supplyPictures({ token }, lacking = []) {
  let count = lacking.length;
  for await (const { file } of available(lacking)) {
    const sent = request("/api/library/pictures", { token, body: file, timeoutMs: UPLOAD_MS });
    if (await sent.catch(() => false)) count--;
  }
  return count;
}
