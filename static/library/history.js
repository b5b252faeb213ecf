// An editor's undo and redo. A step takes back only its own change, and leaves another device's.

/** The note with the id of the realm last edited on this device, and its steps. */
export const REALM_HISTORY = "realm-history";

/** @template T @typedef {{before: T, after: T}} Step */

/** @template T */
export class History {
  /** @type {Step<T>[]} */
  past = [];
  /** @type {Step<T>[]} */
  future = [];

  /** @param {number} most @param {(from: T, to: T, now: T) => T} replay Makes one change to `now`. */
  constructor(most, replay) {
    this.most = most;
    this.replay = replay;
  }

  /** @param {T} before @param {T} after */
  add(before, after) {
    this.past = [...this.past, { before, after }].slice(-this.most);
    this.future = [];
  }

  /** @param {T} now */
  undo(now) {
    const step = this.past.pop();
    if (!step) return now;
    this.future.push(step);
    return this.replay(step.after, step.before, now);
  }

  /** @param {T} now */
  redo(now) {
    const step = this.future.pop();
    if (!step) return now;
    this.past.push(step);
    return this.replay(step.before, step.after, now);
  }
}
