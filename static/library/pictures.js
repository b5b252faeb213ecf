// The photos under maps. They are large, so each has a note of its own, and a draft only names it.

import { request } from "../sync/api.js";
import { changeNote, keepNote, note } from "../sync/store.js";

/** @import { Credential } from "../sync/browser-types.js" */

/**
 * @typedef {object} Tracing
 * @property {Blob} photo Upright and scaled down, to be aligned again.
 * @property {{x: number, y: number}[]} corners Of the grid, on the photo.
 * @property {Blob} flat What lies between the corners, made square to the grid.
 * @property {boolean} kept As the board's background.
 * @property {string} stamp Tells one `flat` from another.
 * @property {boolean} [wasSent] The server has had the photo as it was aligned before.
 * @property {string} [hash] The server's name for `flat`.
 */

// A long timeout: the server answers only once it has the whole file.
const UPLOAD_TIMEOUT_MS = 60_000;
/** Until the server has named a background by its hash, a draft names it by this and its stamp. */
const UNSENT = "unsent/";

/** By the map's id. @type {Map<string, Tracing | undefined>} */
const tracings = new Map();
/** The server's names, by stamp. Undoing brings back a tracing as it was before it had one. @type {Map<string, string>} */
const hashes = new Map();

export const tracingNote = (/** @type {string} */ id) => `map-tracing/${id}`;

/** @param {string} [picture] */
export const isUnsent = (picture) => Boolean(picture?.startsWith(UNSENT));

/** A picture that is only traced over is not part of the map. @param {Tracing} tracing */
export const pictureOf = ({ kept, stamp }) => (kept ? UNSENT + stamp : undefined);

/** Undefined if the server has never had it. @param {Tracing} tracing */
export const hashOf = ({ stamp, hash }) => hashes.get(stamp) ?? hash;

/** Release 0.1 gave a tracing no stamp. @param {string} id @returns {Promise<Tracing | undefined>} */
const storedTracing = (id) => note(tracingNote(id)).then((one) => one && { stamp: id, ...one });

/** @param {string} id */
export async function loadTracing(id) {
  tracings.set(id, await storedTracing(id));
}

/** None if another device has changed the picture since. @param {string} id @param {string} [picture] The map's. */
export function tracingUnder(id, picture) {
  const tracing = tracings.get(id);
  const isUploaded = picture && tracing?.kept && picture === hashOf(tracing);
  return tracing && (isUploaded || picture === pictureOf(tracing)) ? tracing : undefined;
}

/** Throws `StorageError`. @param {string} id @param {Tracing} [tracing] */
export function keepTracing(id, tracing) {
  tracings.set(id, tracing);
  return keepNote(tracingNote(id), tracing && { ...tracing, hash: hashOf(tracing) });
}

/** Throws `StorageError`. @param {string} from @param {string} to */
export const copyTracing = async (from, to) => keepTracing(to, await storedTracing(from));

/**
 * Throws `RefusedError`.
 * @param {Credential} master @param {string} id @param {string} [picture] As a draft names it.
 * @returns {Promise<string | undefined>} Its hash. None if the device no longer has it.
 */
export async function upload({ token }, id, picture) {
  const tracing = tracingUnder(id, picture) ?? (await storedTracing(id));
  if (!tracing || pictureOf(tracing) !== picture) return undefined;
  const options = { token, body: tracing.flat, timeoutMs: UPLOAD_TIMEOUT_MS };
  const hash = (await request("/api/library/pictures", options)).picture;
  hashes.set(tracing.stamp, hash);
  await changeNote(tracingNote(id), (stored) =>
    stored && (stored.stamp ?? id) === tracing.stamp ? { ...stored, hash } : stored,
  );
  return hash;
}
