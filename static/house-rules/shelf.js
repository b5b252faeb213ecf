// The sets as this device knows them: what the server has saved, and the changes that it has not.

import { differences } from "../battle/original.js";
import { discard, fetchLibrary, keptLibrary, saveRules } from "../master/library.js";
import { changeNote, note, randomId } from "../sync/store.js";
import { troubleOf } from "../ui/home.js";
import { redraw } from "../ui/screen.js";
import { setsIn, tablesOf } from "./sets.js";

/** @import { Tables } from "../battle/original.js" */
/** @import { Rulebook } from "../battle/types.js" */
/** @import { Library } from "../master/library.js" */
/** @import { Credential, Trouble } from "../sync/types.js" */
/** @import { RuleSet } from "./sets.js" */

const DRAFTS = "house-rules-drafts";

export class Shelf {
  /** @type {Trouble | null} Why the last thing asked for was not done. */
  trouble = null;
  isBusy = false;
  /** @type {Library} */
  #library = { maps: [], rules: [] };
  /** @type {RuleSet[]} */
  #drafts = [];

  /** @param {Credential} master */
  constructor(master) {
    this.master = master;
  }

  /** From this device alone, so that it opens with no link. @param {Credential} master */
  static async open(master) {
    const shelf = new Shelf(master);
    shelf.#library = await keptLibrary();
    shelf.#drafts = (await note(DRAFTS)) ?? [];
    return shelf;
  }

  /** Each as it was last edited. */
  get sets() {
    const all = [...setsIn(this.#library), ...this.#drafts];
    return [...new Map(all.map((set) => [set.id, set])).values()];
  }

  /** @param {string} id */
  saved = (id) => setsIn(this.#library).find((set) => set.id === id);

  /** @param {string} id */
  isUnsaved = (id) => this.#drafts.some((set) => set.id === id);

  refresh = () =>
    this.attempt(async () => {
      this.#library = await fetchLibrary(this.master);
    });

  /** @param {() => Promise<unknown>} work @returns Whether it was done. */
  async attempt(work) {
    this.trouble = await work().then(() => null, troubleOf);
    redraw();
    return !this.trouble;
  }

  /** As `attempt`, but a second tap does not do it twice. @param {() => Promise<unknown>} work */
  async once(work) {
    if (this.isBusy) return;
    this.isBusy = true;
    await this.attempt(() => work().finally(() => (this.isBusy = false)));
  }

  /** A set that is changed back to what was saved is no longer a draft. @param {RuleSet} set */
  edit(set) {
    const saved = this.saved(set.id);
    const isSame = saved?.name === set.name && !differences(set, saved).length;
    return this.#setDraft(set.id, isSame ? undefined : set);
  }

  /** @param {string} id */
  revert = (id) => this.#setDraft(id);

  /** If the server cannot save it now, it stays a draft. @param {string} name @param {Tables} tables */
  async add(name, tables) {
    const set = { id: randomId(), name, ...tablesOf(tables) };
    await this.edit(set);
    await this.attempt(() => this.save(set));
    return set.id;
  }

  /** @param {RuleSet} set */
  async save(set) {
    // The server adds the terrain's table, which nobody edits.
    const rulebook = /** @type {Rulebook} */ (tablesOf(set));
    this.#library = await saveRules(this.master, { id: set.id, name: set.name.trim(), rulebook });
    // What was typed while the server answered is a draft still.
    if (this.#drafts.includes(set)) await this.revert(set.id);
    return set.id;
  }

  /** @param {string} id */
  async remove(id) {
    if (this.saved(id)) this.#library = await discard(this.master, id);
    await this.revert(id);
  }

  /** @param {string} id @param {RuleSet} [draft] */
  #setDraft(id, draft) {
    /** @param {RuleSet[]} [drafts] */
    const change = (drafts = []) => drafts.filter((set) => set.id !== id).concat(draft ?? []);
    this.#drafts = change(this.#drafts);
    return changeNote(DRAFTS, change);
  }
}
