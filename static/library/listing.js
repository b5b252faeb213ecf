// The library as the forms that start a game need it: what the server has, and what it still lacks.

import { entriesOf } from "./drafts.js";
import { openLibrary, refresh } from "./sending.js";
import { setsIn } from "./sets.js";
import { load, store } from "./store.js";

/** @import { Credential } from "../sync/browser-types.js" */

/** @typedef {import("./types.js").Library} Library */
/** @typedef {import("./types.js").SavedMap} SavedMap */

/** @returns {Library} */
function marked() {
  const { library, drafts } = store.state;
  const unsent = drafts.map(({ id }) => id);
  /** @template {{id: string}} T @param {T[]} entries */
  const mark = (entries) =>
    entries.map((entry) => (unsent.includes(entry.id) ? { ...entry, unsent: true } : entry));
  const { maps, rules, realms, versions } = library;
  return { maps: mark(maps), rules: mark(rules), realms: mark(realms), versions, unsent };
}

/** As last heard. An entry has `unsent` if this device has changes to it that the server lacks. */
export const keptLibrary = () => load().then(marked);

/** Sends the waiting drafts first. Throws `RefusedError`. @param {Credential} master */
export const fetchLibrary = (master) => openLibrary(master).then(refresh).then(marked);

/** The ready sets of house rules, then the master's own as last saved on this device. */
export const savedSets = () =>
  setsIn({ ...store.state.library, rules: entriesOf(store.state, "rules") });
