// A changed map is stored on this device at once, and sent until the server has it.

import { setsIn } from "../house-rules/sets.js";
import { discard, fetchLibrary, keptLibrary, saveMap, savePicture } from "../master/library.js";
import { changeNote, keepNote, note, randomId } from "../sync/store.js";
import { troubleOf } from "../ui/home.js";
import { language } from "../ui/i18n.js";
import { redraw } from "../ui/screen.js";
import { withBothZones } from "./edits.js";

/** @import { BattleMap } from "../battle/types.js" */
/** @import { Library, SavedMap } from "../master/library.js" */
/** @import { Credential, Trouble } from "../sync/types.js" */
/** @import { Tracing } from "./photo.js" */

/** @typedef {{id: string, name: string, map: BattleMap, tracing?: Tracing}} Work With a tracing, that decides the map's picture. */
/** @typedef {{work: Work, stamp: string, stored?: boolean, trouble?: Trouble}} Draft `stored` is unset while it is being stored. */

const DRAFTS = "map-drafts";
/** A pause in the painting. */
const SEND_AFTER_MS = 700;
const RETRY_MS = 3000;

/** What the server lacks, by the map's id. @type {Map<string, Draft>} */
const drafts = new Map();
/** The server's, as last heard. @type {Library} */
let library = { maps: [], rules: [] };
/** Photos are large, so each has a note of its own, written only when it changes. @type {Map<string, Tracing | undefined>} */
const storedTracings = new Map();
/** @type {{flat: Blob, hash: string} | undefined} */
let lastUpload;
let timer = 0;
/** Requests go one at a time, so that an older one never lands on a newer. @type {Promise<unknown>} */
let queue = Promise.resolve();

const tracingNote = (/** @type {string} */ id) => `map-tracing/${id}`;

/** @template T @param {() => Promise<T>} work */
function inTurn(work) {
  const result = queue.then(work);
  queue = result.catch(() => {});
  return result;
}

/** Takes up what an earlier visit left unsent. @param {Credential} master */
export async function resumeSending(master) {
  const stored = /** @type {Record<string, SavedMap & {stamp: string}>} */ (await note(DRAFTS));
  for (const { stamp, ...entry } of Object.values(stored ?? {})) {
    const tracing = await note(tracingNote(entry.id));
    if (!drafts.has(entry.id))
      drafts.set(entry.id, { work: { ...entry, tracing }, stamp, stored: true });
  }
  heard(await keptLibrary());
  sendLater(master, 0);
}

/** @param {Library} latest */
function heard(latest) {
  library = latest;
}

/** Throws `RefusedError`. @param {Credential} master */
export const refresh = (master) => inTurn(async () => heard(await fetchLibrary(master)));

/** The ready sets of house rules, then the master's own. */
export const ruleSets = () => setsIn(library);

/** The newest version of each, by name. @returns {Work[]} */
export const allMaps = () =>
  [
    ...library.maps.filter(({ id }) => !drafts.has(id)),
    ...[...drafts.values()].map(({ work }) => work),
  ]
    .map(({ id, name, map }) => ({ id, name, map: withBothZones(map) }))
    .sort((a, b) => a.name.localeCompare(b.name, language()) || a.id.localeCompare(b.id));

/** Undefined once the server has the map as it is. @param {string} id */
export const draftOf = (id) => drafts.get(id);

/** @param {string} id @returns {Promise<Work | undefined>} */
export async function workOn(id) {
  const entry = allMaps().find((one) => one.id === id);
  if (!entry || drafts.has(id)) return entry && { ...entry, tracing: drafts.get(id)?.work.tracing };
  /** @type {Tracing | undefined} */
  const tracing = await note(tracingNote(id));
  // Another device may have changed the picture since.
  const isCurrent = (tracing?.kept ? tracing.hash : undefined) === entry.map.picture;
  return { ...entry, tracing: isCurrent ? tracing : undefined };
}

/** Never throws: `draftOf` tells how it went. @param {Credential} master @param {Work} work */
export async function keep(master, work) {
  const { tracing, ...entry } = work;
  /** @type {Draft} */
  const draft = { work, stamp: randomId(), trouble: drafts.get(work.id)?.trouble };
  drafts.set(work.id, draft);
  sendLater(master, SEND_AFTER_MS);
  const isNews = !storedTracings.has(work.id) || storedTracings.get(work.id) !== tracing;
  storedTracings.set(work.id, tracing);
  try {
    await Promise.all([
      isNews && keepNote(tracingNote(work.id), tracing),
      changeNote(DRAFTS, (all) => ({ ...all, [work.id]: { ...entry, stamp: draft.stamp } })),
    ]);
    draft.stored = true;
  } catch {
    storedTracings.delete(work.id);
    draft.stored = false;
  }
  redraw();
}

/** @param {Credential} master @param {number} delayMs */
function sendLater(master, delayMs) {
  clearTimeout(timer);
  timer = setTimeout(() => sendNow(master), delayMs);
}

/** Never throws. @param {Credential} master */
export const sendNow = (master) =>
  inTurn(async () => {
    for (const draft of [...drafts.values()]) {
      draft.trouble = await send(master, draft).then(() => undefined, troubleOf);
      redraw();
    }
    const isCutOff = [...drafts.values()].some(({ trouble }) => trouble?.code === "no_link");
    if (isCutOff) sendLater(master, RETRY_MS);
  });

/** @param {Credential} master @param {Draft} draft */
async function send(master, draft) {
  const { id, name, map, tracing } = draft.work;
  const picture = tracing ? await upload(master, id, tracing) : map.picture;
  const pictured = { ...map, picture };
  heard(await saveMap(master, { id, name, map: pictured }));
  if (drafts.get(id) === draft) drafts.delete(id);
  await dropStored(id, draft.stamp);
}

/** A picture that is only traced over stays on this device. @param {Credential} master @param {string} id @param {Tracing} tracing */
async function upload(master, id, { flat, kept }) {
  if (!kept) return undefined;
  if (lastUpload?.flat !== flat) lastUpload = { flat, hash: await savePicture(master, flat) };
  const { hash } = lastUpload;
  await changeNote(tracingNote(id), (stored) => stored && { ...stored, hash });
  return hash;
}

/** @param {string} id @param {string} [stamp] Spares a draft that has changed since. */
const dropStored = (id, stamp) =>
  changeNote(DRAFTS, (all = {}) => {
    const { [id]: draft, ...others } = all;
    return stamp && draft?.stamp !== stamp ? all : others;
  });

/** Throws `RefusedError` if the server has the map and cannot be told. @param {Credential} master @param {string} id */
export const deleteMap = (master, id) =>
  inTurn(async () => {
    if (library.maps.some((one) => one.id === id)) heard(await discard(master, id));
    drafts.delete(id);
    await dropStored(id);
    await keepNote(tracingNote(id), undefined);
    // A full library now has room.
    sendLater(master, 0);
  });
