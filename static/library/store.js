// Keeps the library and its drafts on this device, the same in every tab. A change shows at once,
// and is then made again to what is stored, which another tab may have changed.

import { transact } from "../sync/database.js";
import { redraw } from "../ui/screen.js";
import { EMPTY } from "./drafts.js";
import { migrated } from "./migration.js";

/** @import { State } from "./types.js" */
/** @typedef {(state: State) => State} Change */

const [LIBRARY, DRAFTS] = ["library", "library-drafts"];

export const store = {
  state: EMPTY,
  /** The latest changes are only in memory. */
  hasFailed: false,
};

/** @type {Change[]} */
const unstored = [];
/** @type {(() => void)[]} */
const listeners = [];
const tabs = new BroadcastChannel(DRAFTS);
let queue = Promise.resolve();
let isMigrated = false;

tabs.onmessage = load;

/** @param {() => void} listener */
export const onChange = (listener) => listeners.push(listener);

/** Never throws. @param {Change} change */
export function update(change) {
  unstored.push(change);
  show(change(store.state));
  return load();
}

/** Reads what is stored, and stores what is not. Never throws. */
export function load() {
  queue = queue.then(exchange);
  return queue;
}

/** @param {State} state @param {Change[]} changes */
const after = (state, changes) => changes.reduce((next, change) => change(next), state);

async function exchange() {
  const changes = [...unstored];
  const stored = await write(changes).catch(() => undefined);
  store.hasFailed = !stored;
  if (!stored) return redraw();
  isMigrated = true;
  unstored.splice(0, changes.length);
  if (changes.length) tabs.postMessage(null);
  show(after(stored, unstored));
}

/** @param {Change[]} changes */
const write = (changes) =>
  transact(["notes"], async (tx) => {
    const notes = tx.objectStore("notes");
    const library = { ...EMPTY.library, ...(await notes.get(LIBRARY)) };
    const old = { library, drafts: (await notes.get(DRAFTS)) ?? [] };
    const next = after(isMigrated ? old : await migrated(old, notes), changes);
    if (next.library !== library) await notes.put(next.library, LIBRARY);
    if (next.drafts !== old.drafts) await notes.put(next.drafts, DRAFTS);
    return next;
  });

/** @param {State} state */
function show(state) {
  store.state = state;
  for (const listener of listeners) listener();
  redraw();
}
