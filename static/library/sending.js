// Sends the drafts whenever there is a link, whichever of the master's screens is open.

import { request } from "../sync/api.js";
import { troubleOf } from "../ui/home.js";
import { t } from "../ui/i18n.js";
import { redraw, toast } from "../ui/screen.js";
import { clashes, draftOf, drop, edit, hear, sending, waiting } from "./drafts.js";
import { patchBetween, same } from "./merge.js";
import { isUnsent, upload } from "./pictures.js";
import { SHELVES } from "./shelves.js";
import { load, onChange, store, update } from "./store.js";

/** @import { Credential, Trouble } from "../sync/browser-types.js" */
/** @import { Content, Draft, Library, MapContent, Ref } from "./types.js" */

/** A pause in the editing. */
const SEND_AFTER_MS = 700;
const RETRY_MS = 3000;
const RETRY_REFUSED_MS = 30_000;
/** Refusals that fetching the library again resolves, or turns into a clash. */
const OUTDATED = ["library_changed", "library_name_taken"];
const MOST_TRIES = 3;

/** Why a draft was not sent, by its id. @type {Map<string, Trouble>} */
export const troubles = new Map();

/** @type {Credential} */
let master;
let timer = 0;
/** Requests go one at a time, so that an old response never overwrites a newer one. @type {Promise<unknown>} */
let queue = Promise.resolve();
/** The ids of the clashes that the master has been told of. @type {string[]} */
let told = [];

/** Never throws. @param {Credential} credential */
export function openLibrary(credential) {
  if (!master) {
    onChange(() => timer || sendLater(RETRY_MS));
    onChange(tellOfClashes);
    // The master may be back from his other device.
    document.addEventListener("visibilitychange", () => document.hidden || catchUp());
  }
  master = credential;
  return load();
}

/** Shows a change at once, and sends it soon. @param {Ref} ref @param {Content | undefined} before @param {Content} after */
export function keep(ref, before, after) {
  const stored = update((state) => edit(state, ref, before, after));
  sendLater(SEND_AFTER_MS);
  return stored;
}

/** Never throws: `troubles` tells how it went. */
export const sendNow = () => inTurn(sendAll);

/** Sends what waits, and then reads the library. Throws `RefusedError`. */
export const refresh = () => inTurn(() => sendAll().then(fetchLatest));

/** For a screen that can fall back on this device's copy. */
export const catchUp = () => refresh().catch(() => {});

/** Throws `RefusedError` if the server cannot be told, or has a version not seen here. @param {Ref} ref */
export const discard = ({ shelf, id }) =>
  inTurn(async () => {
    const { library } = store.state;
    if (library[shelf].some((one) => one.id === id)) {
      const latest = await ask("/discard", { id, version: library.versions[id] }).catch(
        async (error) => {
          if (OUTDATED.includes(troubleOf(error).code)) await fetchLatest();
          throw error;
        },
      );
      await update((state) => hear(without(state, { shelf, id }), latest));
    } else await update((state) => without(state, { shelf, id }));
    // A full library now has room.
    sendLater(0);
  });

/** @type {typeof drop} */
const without = (state, ref) => drop(drop(state, { ...ref, held: true }), ref);

/** @template T @param {() => Promise<T>} work */
function inTurn(work) {
  const result = queue.then(work);
  queue = result.catch(() => {});
  return result;
}

/** @param {number} delayMs */
function sendLater(delayMs) {
  clearTimeout(timer);
  timer = waiting(store.state).length ? setTimeout(sendNow, delayMs) : 0;
}

/** These routes all answer with the whole library. @param {string} route @param {object} [body] @returns {Promise<Library>} */
const ask = (route, body) => request(`/api/library${route}`, { token: master.token, body });

async function fetchLatest() {
  const { versions } = store.state.library;
  const latest = await ask("");
  // Another tab may have heard something newer in the meantime.
  await update((state) => (same(state.library.versions, versions) ? hear(state, latest) : state));
}

async function sendAll() {
  /** @type {Trouble | undefined} */
  let cutOff;
  const ids = waiting(store.state).map(({ id }) => id);
  for (const id of troubles.keys()) if (!ids.includes(id)) troubles.delete(id);
  for (const id of ids) {
    /** @type {Trouble | undefined} */
    const trouble = cutOff ?? (await send(id).then(() => undefined, troubleOf));
    if (trouble?.code === "no_link") cutOff = trouble;
    if (trouble) troubles.set(id, trouble);
    else troubles.delete(id);
  }
  const hasNews = waiting(store.state).some(({ id }) => !troubles.has(id));
  if (cutOff) sendLater(RETRY_MS);
  else sendLater(hasNews ? SEND_AFTER_MS : RETRY_REFUSED_MS);
  redraw();
}

/** @param {string} id */
async function send(id) {
  const latest = () => waiting(store.state).find((draft) => draft.id === id);
  for (let tries = 1; ; tries++) {
    // The last try may or may not have been taken.
    if (latest()?.sent) await fetchLatest();
    const draft = latest();
    if (!draft) return;
    try {
      const hasPicture = "map" in draft.content && isUnsent(draft.content.map.picture);
      if (!hasPicture) return await sendEdit(draft);
      await sendPicture(draft);
    } catch (error) {
      if (tries >= MOST_TRIES || !OUTDATED.includes(troubleOf(error).code)) throw error;
    }
  }
}

/** @param {Draft} draft */
async function sendEdit(draft) {
  const { shelf, id, base, content } = draft;
  const version = store.state.library.versions[id];
  await update((state) => sending(state, draft));
  const library = await ask("/edit", { shelf, id, version, patch: patchBetween(base, content) });
  await update((state) => hear(state, library, draft));
}

/** @param {Draft} draft */
async function sendPicture({ shelf, id, content }) {
  const unsent = /** @type {MapContent} */ (content).map.picture;
  const picture = await upload(master, id, unsent);
  await update((state) => {
    const now = /** @type {MapContent | undefined} */ (draftOf(state, { shelf, id })?.content);
    if (!now || now.map.picture !== unsent) return state;
    return edit(state, { shelf, id }, now, { ...now, map: { ...now.map, picture } });
  });
}

/** A clash's dialog opens by itself only in its own editor, and never over a game. */
function tellOfClashes() {
  const all = store.state.drafts.filter((draft) => clashes(store.state, draft));
  const news = all.find(({ id }) => !told.includes(id));
  told = all.map(({ id }) => id);
  if (!news) return;
  const { route, nameOf } = SHELVES[news.shelf];
  if (!location.hash.startsWith(route))
    return toast(t("library.clash.elsewhere", { name: nameOf(news.content) }));
  askAboutClash(news);
}

/** @param {Ref} ref */
export const askAboutClash = (ref) =>
  import("./clash.js").then(({ openClash }) => openClash(ref, sendNow));
