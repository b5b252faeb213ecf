// The realm that the master is drawing up. It is kept on this device, with its undoing.

import { keepNote, note, randomId } from "../../sync/store.js";
import { t } from "../../ui/i18n.js";
import { redraw, toast } from "../../ui/screen.js";
import { byId, mend } from "./edits.js";
import { readyRealm } from "./ready.js";

/** @import { Charter } from "../types.js" */
/** @import { Part } from "./edits.js" */

/**
 * @typedef {object} Sheet
 * @property {Charter} charter
 * @property {string[]} [fronts] For R18. With none chosen, the ready maps.
 * @property {string} [rules] The id of a set of house rules.
 */

const NOTE = "realm-draft";
const MOST_UNDOS = 50;

export class Draft {
  /** Goes up when the fields must be filled afresh. */
  edition = 0;
  /** A second tap on Start, or a second try after a lost answer, founds no second game. */
  foundingId = randomId();
  /** @type {Sheet[]} */
  #past;
  /** @type {Element | null} The field that the last change was typed into. */
  #field = null;

  /** @param {Charter} ready @param {{sheet: Sheet, past: Sheet[]}} [kept] */
  constructor(ready, { sheet, past } = { sheet: { charter: ready }, past: [] }) {
    this.ready = ready;
    this.sheet = sheet;
    this.#past = past;
  }

  static async open() {
    return new Draft(mend(await readyRealm()), await note(NOTE));
  }

  get charter() {
    return this.sheet.charter;
  }

  get isReady() {
    return JSON.stringify(this.charter) === JSON.stringify(this.ready);
  }

  get canUndo() {
    return this.#past.length > 0;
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
    this.#field = null;
    this.edition++;
    this.set({ charter: mend(structuredClone(charter)) });
  }

  /** All that is typed into one field in a row is undone together. @param {Partial<Sheet>} changes */
  set(changes) {
    const field = document.querySelector("input:focus:not([type=checkbox])");
    if (!field || field !== this.#field)
      this.#past = [...this.#past, this.sheet].slice(-MOST_UNDOS);
    this.#field = field;
    this.#keep({ ...this.sheet, ...changes });
  }

  undo() {
    this.#field = null;
    this.edition++;
    this.#keep(this.#past.pop() ?? this.sheet);
  }

  /** @param {Sheet} sheet */
  #keep(sheet) {
    this.sheet = sheet;
    this.foundingId = randomId();
    keepNote(NOTE, { sheet, past: this.#past }).catch(() => toast(t("refusal.device_storage")));
    redraw();
  }
}
