// The referee on this device: the server's own Python, in a worker. The screens use only this file.

import { BUILD } from "../../sync/build.js";
import { changeNote, credentialFor, note, randomId } from "../../sync/store.js";
import { connect } from "./connection.js";
import { Runtime } from "./runtime.js";

export { engineState, keepEngine } from "./keeping.js";
export { storedPicture } from "./stored.js";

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
 *
 * With "all" it is the whole server of a device that has no other. Open it once, and give its
 * `fetch` each request as the server would get it: a path that begins with `/api/` or `/pictures/`,
 * and the master's token. It lists, founds and opens wars, keeps the library, and answers with
 * files as well as JSON. A war that it founds or opens is stored among the copies, and is served
 * from then on, by `socket` too.
 * @param {Credential} master @param {import("./shapes.js").Wars} wars
 * @returns {Promise<Engine>}
 */
export const openEngine = (master, wars) => connect(master, wars);

/**
 * The credential to open the engine with: the master's, or on a device that has none, one that is
 * made here once. No server knows that one. Given to `keepCredential`, it makes the device a master's.
 * @returns {Promise<Credential>}
 */
export async function ownMaster() {
  const known = (await credentialFor("", "master")) ?? (await note("engine-master"));
  if (known) return known;
  const secret = () => Array.from({ length: 4 }, randomId).join("").slice(0, 64);
  const made = { device: randomId(), role: "master", token: secret(), key: secret(), code: "" };
  // Another tab may have been quicker.
  await changeNote("engine-master", (kept) => kept ?? made);
  return note("engine-master");
}
