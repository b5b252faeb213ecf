// Looks for threats a slice at a time. Most boards take one, but many mages can take half a second.

import { worstFor } from "./threats.js";

/** @import { Standing } from "../browser-types.js" */
/** @import { Board } from "../hints.js" */
/** @import { Assault } from "./threats.js" */

/** @typedef {Assault & {piece: Standing}} Danger The piece is where the plan leaves it. */

const SLICE_MS = 12;

export class ThreatSearch {
  /**
   * The first slice runs at once.
   * @param {Board} board @param {Standing[]} targets
   * @param {() => void} onLateEnd Called at the end, if that took more slices.
   */
  constructor(board, targets, onLateEnd) {
    /** @type {Map<string, Danger>} */
    this.found = new Map();
    /** Taken in turn, so that each regiment's plain threats are found first. */
    this.open = targets.map((piece) => ({ piece, assaults: worstFor(board, piece) }));
    this.onLateEnd = onLateEnd;
    this.runSlice();
  }

  /** Those found so far, the greatest first. */
  get dangers() {
    return [...this.found.values()].filter(({ dead }) => dead > 0).sort((a, b) => b.dead - a.dead);
  }

  stop() {
    clearTimeout(this.timer);
  }

  runSlice() {
    const until = performance.now() + SLICE_MS;
    do {
      this.open = this.open.filter(({ piece, assaults }) => {
        const { done, value } = assaults.next();
        if (!done) this.found.set(piece.id, { piece, ...value });
        return !done;
      });
    } while (this.open.length > 0 && performance.now() < until);
    if (this.open.length > 0) this.timer = setTimeout(() => this.runSlice());
    else if (this.timer) this.onLateEnd();
  }
}
