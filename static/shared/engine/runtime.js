// One worker, started from the kept files.

import { RefusedError } from "../../sync/api.js";
import { BUILD } from "../../sync/build.js";
import { keepCompiled, keptListing, readFiles } from "./files.js";
import { hasWhatItNeeds, noteUnsupported } from "./keeping.js";

/** @import { Call, Outcome } from "./shapes.js" */

// Pyodide never answers if it runs out of memory as it starts.
const START_MS = 120_000;

/** @param {unknown} problem */
const failure = (problem) =>
  new RefusedError({ code: "engine_failed", params: { problem: String(problem) } });

export class Runtime {
  /** Whether it has stopped for good. An exception in Python does not stop it. */
  isStopped = false;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {{resolve: (value: any) => void, reject: (error: Error) => void}[]} */
  #waiting = [];

  constructor() {
    /** Rejects with `RefusedError`. */
    this.started = this.#start();
    this.started.catch(() => this.stop());
  }

  /**
   * Throws `RefusedError`.
   * @param {Call} call @param {number} [now_ms] Without it the engine's time stands still.
   * @returns {Promise<Outcome>}
   */
  async run(call, now_ms) {
    await this.started;
    return this.#post({ ...call, now_ms });
  }

  /** @param {RefusedError} [why] */
  stop(why = failure("stopped")) {
    this.isStopped = true;
    this.#worker?.terminate();
    for (const { reject } of this.#waiting.splice(0)) reject(why);
  }

  async #start() {
    if (!hasWhatItNeeds()) throw noteUnsupported();
    const unreadable = (/** @type {unknown} */ error) => Promise.reject(failure(error));
    const listing = await keptListing(BUILD).catch(unreadable);
    if (!listing) throw new RefusedError({ code: "engine_absent" });
    const kept = await readFiles(listing).catch(unreadable);
    if (this.isStopped) return;
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = ({ message }) => this.stop(failure(message ?? "worker.js"));
    const timer = setTimeout(() => this.stop(failure("timed out")), START_MS);
    const address = new URL(".", location.href).href.slice(0, -1);
    const starting = this.#post({ kind: "start", address, ...kept }, Object.values(kept.files));
    const compiled = await starting.finally(() => clearTimeout(timer));
    // With no room for them it only starts more slowly.
    if (compiled) await keepCompiled(listing, compiled).catch(() => {});
  }

  /** The worker answers in order. @param {object} message @param {Transferable[]} [given] */
  #post(message, given = []) {
    if (this.isStopped) return Promise.reject(failure("stopped"));
    this.#worker?.postMessage(message, given);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  /** @param {{value?: unknown, error?: {name: string, message: string}}} reply */
  #hear({ value, error }) {
    if (!error) this.#waiting.shift()?.resolve(value);
    else if (error.name === "PythonError") this.#waiting.shift()?.reject(failure(error.message));
    else if (["CompileError", "SyntaxError"].includes(error.name)) this.stop(noteUnsupported());
    else this.stop(failure(error.message));
  }
}
