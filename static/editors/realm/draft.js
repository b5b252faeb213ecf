// The realm that the master is drawing up, with its undo history.

import { contentOf, entriesOf } from "../../library/drafts.js";
import { History, REALM_HISTORY } from "../../library/history.js";
import { keepTheirs, same } from "../../library/merge.js";
import { discard, keep } from "../../library/sending.js";
import { SHELVES } from "../../library/shelves.js";
import { store } from "../../library/store.js";
import { mend } from "../../realm/mending.js";
import { keepNote, note, randomId } from "../../sync/store.js";
import { t } from "../../ui/i18n.js";
import { redraw, toast } from "../../ui/screen.js";
import { byId } from "./edits.js";
import { readyRealm } from "./ready.js";

/** @import { Step } from "../../library/history.js" */
/** @import { Ref, Sheet } from "../../library/types.js" */
/** @import { Charter } from "../../realm/types.js" */
/** @import { Part } from "./edits.js" */

const MOST_UNDOS = 50;

/** The library has several if devices began apart, or both sides of a clash were kept. @returns {(Sheet & {id: string})[]} */
export const allRealms = () => entriesOf(store.state, "realms");

/** @param {Sheet} from @param {Sheet} to @param {Sheet} now */
const replayed = (from, to, now) =>
  /** @type {Sheet} */ (SHELVES.realms.merge(from, to, now, keepTheirs));

export class Draft {
  /** Goes up when the fields must be filled afresh. */
  edition = 0;
  /** A second tap on Start, or a second try after a lost answer, founds no second game. */
  foundingId = randomId();
  #history = new History(MOST_UNDOS, replayed);
  /** @type {Element | null} The field that the last change was typed into. */
  #field = null;

  /** @param {Charter} ready @param {{id: string, steps: Step<Sheet>[]}} [last] */
  constructor(ready, { id, steps } = { id: randomId(), steps: [] }) {
    this.ready = ready;
    this.id = id;
    /** @type {Sheet} */
    this.sheet = { charter: ready };
    if (this.#stored) this.#history.past = steps;
    this.follow();
  }

  static async open() {
    return new Draft(mend(await readyRealm()), await note(REALM_HISTORY));
  }

  /** @returns {Ref} */
  get ref() {
    return { shelf: "realms", id: this.id };
  }

  get #stored() {
    return /** @type {Sheet | undefined} */ (contentOf(store.state, this.ref));
  }

  get charter() {
    return this.sheet.charter;
  }

  get isReady() {
    return same(this.charter, this.ready);
  }

  /** The ready realm, never changed, is not in the library. */
  get isUntouched() {
    return !this.#stored && this.charter === this.ready;
  }

  get canUndo() {
    return this.#history.past.length > 0;
  }

  /** Applies another device's or tab's changes. */
  follow() {
    if (this.isUntouched) this.id = allRealms()[0]?.id ?? this.id;
    const latest = this.#stored;
    if (!latest || same(latest, this.sheet)) return;
    this.#refill();
    this.sheet = latest;
    this.foundingId = randomId();
  }

  /** @param {string} id */
  switchTo(id) {
    this.id = id;
    this.#history.past = [];
    this.#keepHistory();
    redraw();
  }

  /** Deletes it from the library, and opens another. Throws `RefusedError`. */
  async delete() {
    await discard(this.ref);
    this.switchTo(allRealms()[0]?.id ?? randomId());
  }

  /** @param {(charter: Charter) => unknown} change */
  edit(change) {
    const charter = structuredClone(this.charter);
    change(charter);
    this.set({ charter: mend(charter) });
  }

  /** @template {Part} P @param {P} part @param {string} id @param {Partial<Charter[P][number]>} fields */
  amend(part, id, fields) {
    this.edit((charter) =>
      Object.assign(byId(/** @type {{id: string}[]} */ (charter[part]))[id], fields),
    );
  }

  /** @param {Charter} charter */
  replace(charter) {
    this.#refill();
    this.set({ charter: mend(structuredClone(charter)) });
  }

  /** All that is typed into one field in a row is undone together. @param {Partial<Sheet>} changes */
  set(changes) {
    const sheet = { ...this.sheet, ...changes };
    if (same(sheet, this.sheet)) return;
    const field = document.querySelector("input:focus:not([type=checkbox])");
    const begun = field && field === this.#field ? this.#history.past.pop() : undefined;
    const before = begun?.before ?? this.sheet;
    const isStep = !same(before, sheet);
    if (isStep) this.#history.add(before, sheet);
    this.#field = isStep ? field : null;
    this.#keep(sheet);
  }

  undo() {
    this.#refill();
    this.#keep(this.#history.undo(this.sheet));
  }

  #refill() {
    this.#field = null;
    this.edition++;
  }

  /** @param {Sheet} sheet */
  #keep(sheet) {
    keep(this.ref, this.sheet, sheet);
    // The library may have numbered its name, which is no reason to refill the field being typed in.
    this.sheet = this.#stored ?? sheet;
    this.foundingId = randomId();
    this.#keepHistory();
  }

  #keepHistory() {
    const last = { id: this.id, steps: this.#history.past };
    keepNote(REALM_HISTORY, last).catch(() => toast(t("refusal.device_storage")));
  }
}
