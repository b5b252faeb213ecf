// The sets as this device knows them. A change is held until Save, so that numbers can be tried out.

import { differences } from "../../battle/original.js";
import { draftOf, drop, release } from "../../library/drafts.js";
import { savedSets } from "../../library/listing.js";
import { askAboutClash, discard, keep, refresh, sendNow } from "../../library/sending.js";
import { isReady, tablesOf } from "../../library/sets.js";
import { isTaken, unusedName } from "../../library/shelves.js";
import { store, update } from "../../library/store.js";
import { randomId } from "../../sync/store.js";
import { troubleOf } from "../../ui/home.js";
import { redraw } from "../../ui/screen.js";

/** @import { Tables } from "../../battle/original.js" */
/** @import { Ref, RulesContent } from "../../library/types.js" */
/** @import { Credential, Trouble } from "../../sync/browser-types.js" */
/** @import { RuleSet } from "../../library/sets.js" */

/** @param {string} id @returns {Ref} */
const heldRef = (id) => ({ shelf: "rules", id, held: true });

/** @param {Tables & {name: string}} set @returns {RulesContent} */
const contentOf = (set) => ({ name: set.name, rulebook: tablesOf(set) });

export class Shelf {
  /** @type {Trouble | null} Why the last thing asked for was not done. */
  trouble = null;
  isBusy = false;

  /** @param {Credential} master */
  constructor(master) {
    this.master = master;
  }

  /** Each as it was last edited. @returns {RuleSet[]} */
  get sets() {
    const held = store.state.drafts.filter(({ shelf, held }) => shelf === "rules" && held);
    const edited = held.map(({ id, content }) => {
      const { name, rulebook } = /** @type {RulesContent} */ (content);
      return { id, name, ...rulebook };
    });
    return [...new Map([...savedSets(), ...edited].map((set) => [set.id, set])).values()];
  }

  /** @param {string} id */
  saved = (id) => savedSets().find((set) => set.id === id);

  /** Its newest draft, if it has unsent changes. @param {string} id */
  draft = (id) => draftOf(store.state, heldRef(id)) ?? draftOf(store.state, { shelf: "rules", id });

  /** Sets that already share a name may keep it. @param {RuleSet} set */
  hasNamesake({ id, name }) {
    const others = savedSets().filter((set) => set.id !== id);
    const names = others.map((set) => set.name);
    return name !== this.saved(id)?.name && isTaken(name, names);
  }

  /** It may end late, and must not wipe the refusal of something that he has asked for since. */
  async refresh() {
    const trouble = await refresh().then(() => null, troubleOf);
    this.trouble ??= trouble;
    redraw();
  }

  /** @param {() => Promise<unknown>} work */
  async attempt(work) {
    this.trouble = await work().then(() => null, troubleOf);
    redraw();
  }

  /** As `attempt`, but a second tap does not do it twice. @param {() => Promise<unknown>} work */
  async once(work) {
    if (this.isBusy) return;
    this.isBusy = true;
    await this.attempt(() => work().finally(() => (this.isBusy = false)));
  }

  /** A set that is changed back to what was saved is no longer a draft. @param {RuleSet} before @param {RuleSet} after */
  edit(before, after) {
    const ready = isReady(after.id) && this.saved(after.id);
    const isAsReady = ready && ready.name === after.name && !differences(after, ready).length;
    if (isAsReady) return this.revert(after.id);
    return keep(heldRef(after.id), contentOf(before), contentOf(after));
  }

  /** @param {string} id */
  revert = (id) => update((state) => drop(state, heldRef(id)));

  /** @param {string} wanted The name, which gets a number if it is taken. @param {Tables} tables */
  async add(wanted, tables) {
    const id = randomId();
    const names = savedSets().map((set) => set.name);
    const name = unusedName(wanted.trim(), names);
    await keep({ shelf: "rules", id }, undefined, contentOf({ ...tables, name }));
    await sendNow();
    return id;
  }

  /** With no link it is sent later. @param {string} id */
  async save(id) {
    await update((state) => release(state, heldRef(id)));
    if (this.draft(id)?.held) askAboutClash(heldRef(id));
    await sendNow();
    return id;
  }

  /** @param {string} id */
  remove = (id) => discard({ shelf: "rules", id });
}
