// The referee on this device: the server's own Python, in a worker. The screens use only this file.

import { BUILD } from "../../sync/build.js";
import { connect } from "./connection.js";
import { Runtime } from "./runtime.js";

export { engineState, keepEngine } from "./keeping.js";

/** @import { Credential } from "../../sync/browser-types.js" */
/** @typedef {import("./shapes.js").Engine} Engine */
/** @typedef {import("./shapes.js").EngineSocket} EngineSocket */
/** @typedef {import("./shapes.js").EngineState} EngineState */

/**
 * Really starts the kept engine, with no war, and stops it again. Throws `RefusedError`:
 * `engine_absent`, `engine_unsupported` or `engine_failed`.
 * @param {Credential} master
 */
export async function tryEngine(master) {
  const runtime = new Runtime();
  try {
    await runtime.run({ kind: "begin", master, build: BUILD }, Date.now());
  } finally {
    runtime.stop();
  }
}

/**
 * Serves this device's copies of these wars, from whichever tab runs the worker. It may be called
 * again, for more wars or after a copy has changed; the worker stops when all are closed.
 * Throws `RefusedError`, as `tryEngine` does, or `storage_failed`.
 * @param {Credential} master @param {string[]} wars Their ids.
 * @returns {Promise<Engine>}
 */
export const openEngine = (master, wars) => connect(master, wars);
