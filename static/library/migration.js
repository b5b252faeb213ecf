// Takes over the drafts of release 0.1, in which each editor had a note of its own.

import { randomId } from "../sync/store.js";
import { beneath, reconciled } from "./drafts.js";
import { REALM_HISTORY } from "./history.js";
import { pictureOf, tracingNote } from "./pictures.js";
import { SHELVES } from "./shelves.js";

/** @import { Content, Ref, State } from "./types.js" */
/** @typedef {{get(name: string): Promise<any>, put(value: unknown, name: string): Promise<unknown>, delete(name: string): Promise<unknown>}} Notes */

/** Within the transaction that stores the result. @param {State} state @param {Notes} notes */
export async function migrated(state, notes) {
  const drafts = [...state.drafts];
  /** @param {string} name */
  async function take(name) {
    const value = await notes.get(name);
    await notes.delete(name);
    return value;
  }
  /** They name no version, so they count as made on the one last heard of. @param {Ref} ref @param {Content} content */
  const add = (ref, content) => drafts.push({ ...ref, content, base: beneath(state, ref) });

  for (const { id, name, map } of Object.values((await take("map-drafts")) ?? {})) {
    const tracing = await notes.get(tracingNote(id));
    const picture = tracing ? pictureOf({ stamp: id, ...tracing }) : map.picture;
    add({ shelf: "maps", id }, SHELVES.maps.contentOf({ name, map: { ...map, picture } }));
  }
  for (const { id, name, settings, troops } of (await take("house-rules-drafts")) ?? []) {
    add({ shelf: "rules", id, held: true }, { name, rulebook: { settings, troops } });
  }
  const realm = await take("realm-draft");
  if (realm) {
    const [id, sheets] = [randomId(), [...realm.past, realm.sheet]];
    add({ shelf: "realms", id }, realm.sheet);
    const steps = sheets.slice(1).map((after, index) => ({ before: sheets[index], after }));
    await notes.put({ id, steps }, REALM_HISTORY);
  }
  return reconciled({ ...state, drafts });
}
