// Finds the tab that runs the worker, or makes it this one.
//
// Plain HTTP has no Web Locks, and a frozen tab would keep its lock anyway. So the host is named in
// IndexedDB, and any tab may replace one that is silent: a replaced host can commit nothing.

import { ownName } from "../../sync/site.js";
import { Host } from "./host.js";
import { Runtime } from "./runtime.js";
import { claim, hostTab } from "./stored.js";

/** @import { Asked, Told } from "./shapes.js" */
/** @typedef {{from: string, to?: string, asked?: Asked, told?: Told, is?: "calling" | "here" | "moved"}} Note */

// After the first wait this tab starts a worker of its own, in case; after the second it may use it.
const PROMPT_MS = 200;
const PATIENCE_MS = 1500;
const MOST_UNANSWERED_TICKS = 8;

/** @param {number} ms @returns {Promise<false>} */
const falseAfter = (ms) => new Promise((resolve) => setTimeout(resolve, ms, false));

export class Tabs {
  /** The ids of this tab's requests and sockets begin with it. */
  id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  #channel = new BroadcastChannel(ownName("macromap-engine"));
  #hear;
  #lost;
  #isClosed = false;
  /** @type {Runtime | undefined} Outlasts its host, since a thawed tab often takes over again. */
  #runtime;
  /** @type {Host | undefined} */
  #host;
  /** @type {string | undefined} The other tab that is the host. */
  #other;
  #unanswered = 0;
  /** @type {((tab: string) => void) | undefined} */
  #onHere;

  /** @param {(told: Told) => void} hear @param {() => void} lost Call `findHost` again. */
  constructor(hear, lost) {
    this.#hear = hear;
    this.#lost = lost;
    this.#channel.onmessage = ({ data }) => this.#read(data);
  }

  /** Throws `RefusedError` or `StorageError`. */
  async findHost() {
    while (!this.#host && !this.#other && !this.#isClosed) {
      const named = await hostTab();
      if (await this.#answers(named)) {
        this.#stopRuntime();
        this.#other = named;
        this.#unanswered = 0;
      } else if (!this.#isClosed && (await claim(this.id, named))) {
        this.#becomeHost();
      }
    }
  }

  /** @param {Asked} asked */
  send(asked) {
    this.#host?.take(asked);
    if (!this.#other) return;
    this.#post({ to: this.#other, asked });
    // Counted and not timed, since this tab may have been the frozen one.
    if (asked.ask.kind === "tick" && ++this.#unanswered > MOST_UNANSWERED_TICKS) this.#loseHost();
  }

  close() {
    if (this.#host) this.#post({ is: "moved" });
    this.#host?.stop();
    this.#host = this.#other = undefined;
    this.#isClosed = true;
    this.#stopRuntime();
    this.#channel.close();
  }

  /** If it does not, this tab's own worker is ready. @param {string | undefined} tab */
  async #answers(tab) {
    if (!tab || tab === this.id) return this.#startRuntime().then(() => false);
    /** @type {Promise<true>} */
    const answered = new Promise((resolve) => {
      this.#onHere = (from) => from === tab && resolve(true);
    });
    this.#post({ to: tab, is: "calling" });
    if (await Promise.race([answered, falseAfter(PROMPT_MS)])) return true;
    const silent = Promise.all([this.#startRuntime(), falseAfter(PATIENCE_MS)]).then(() => false);
    return Promise.race([answered, silent]);
  }

  async #startRuntime() {
    if (this.#isClosed) return;
    if (!this.#runtime || this.#runtime.isStopped) this.#runtime = new Runtime();
    await this.#runtime.started;
  }

  #stopRuntime() {
    this.#runtime?.stop();
    this.#runtime = undefined;
  }

  #becomeHost() {
    if (!this.#runtime) return;
    const tell = (/** @type {Told} */ told) => this.#tell(told);
    this.#host = new Host(this.id, this.#runtime, tell, () => this.#loseHost());
    this.#post({ is: "moved" });
  }

  #loseHost() {
    if (!this.#host && !this.#other) return;
    this.#host?.stop();
    this.#host = this.#other = undefined;
    this.#lost();
  }

  /** @param {Told} told */
  #tell(told) {
    const [to] = ("id" in told ? told.id : told.socket).split("/");
    if (to === this.id) this.#hear(told);
    else this.#post({ to, told });
  }

  /** @param {Omit<Note, "from">} note */
  #post(note) {
    if (!this.#isClosed) this.#channel.postMessage({ from: this.id, ...note });
  }

  /** @param {Note} note */
  #read({ from, to, asked, told, is }) {
    if (is === "moved") this.#loseHost();
    if (to !== this.id) return;
    if (from === this.#other) this.#unanswered = 0;
    if (is === "here") this.#onHere?.(from);
    if (told && from === this.#other) this.#hear(told);
    // At once, however busy the worker is.
    if (this.#host && (asked || is === "calling")) this.#post({ to: from, is: "here" });
    if (asked) this.#host?.take(asked);
  }
}
