// Fetches the engine before it is needed, and knows whether this device has it.

import { ask, RefusedError, request } from "../../sync/api.js";
import { BUILD } from "../../sync/build.js";
import { isSite } from "../../sync/site.js";
import { redraw } from "../../ui/screen.js";
import { keepListing, keepPart, keptListing, megabytesOf, missingParts } from "./files.js";

/** @import { Credential } from "../../sync/browser-types.js" */
/** @import { Listing, Part } from "./files.js" */
/** @import { EngineState } from "./shapes.js" */

const SILENCE_MS = 20_000;
const RETRY_MS = 15_000;

/** @type {EngineState} */
let state = { stage: "absent" };
/** @type {Promise<void> | undefined} */
let keeping;
let retryTimer = 0;

/** Changes of it call `redraw`. It knows what is kept once `keepEngine` has been called. */
export const engineState = () => state;

/** @param {EngineState} next */
function become(next) {
  if (state.stage === "unsupported" || JSON.stringify(next) === JSON.stringify(state)) return;
  state = next;
  redraw();
}

/** Returns the refusal to throw. */
export function noteUnsupported() {
  const why = { code: "engine_unsupported" };
  become({ stage: "unsupported", why });
  return new RefusedError(why);
}

const canUnpack = () =>
  "DecompressionStream" in globalThis && "pipeThrough" in ReadableStream.prototype;

/** Lockdown modes take WebAssembly away. A browser that is too old is found out by starting it. */
export const hasWhatItNeeds = () =>
  ["WebAssembly", "Worker", "BroadcastChannel"].every((name) => Reflect.get(globalThis, name)) &&
  (!isSite() || canUnpack());

/**
 * Fetches what this device lacks of the server's engine. It never throws: `engineState` tells how
 * it went, and after a failure it tries again by itself.
 * @param {Credential} master
 */
export function keepEngine(master) {
  keeping ??= keep(master).finally(() => {
    keeping = undefined;
  });
  return keeping;
}

/** @param {Credential} master */
async function keep(master) {
  clearTimeout(retryTimer);
  if (!hasWhatItNeeds()) noteUnsupported();
  if (state.stage === "unsupported") return;
  const isKept = async () => Boolean(await keptListing(BUILD).catch(() => undefined));
  const wasKept = await isKept();
  if (wasKept) become({ stage: "kept" });
  let size = 0;
  try {
    const listing = await fetchListing(master);
    size = megabytesOf(listing);
    // The engine that is here stays usable while a newer one comes.
    await fetchEngine(listing, master, (share) => wasKept || become({ stage: "fetching", share }));
    become({ stage: (await isKept()) ? "kept" : "absent" });
  } catch (error) {
    if (wasKept) return;
    const noRoom = { code: "engine_no_room", params: { size } };
    become({ stage: "failed", why: error instanceof RefusedError ? error.trouble : noRoom });
    retryTimer = setTimeout(() => keepEngine(master), RETRY_MS);
  }
}

/** @param {Credential} master @returns {Promise<Listing>} */
const fetchListing = ({ token }) =>
  isSite()
    ? ask(`static/${BUILD}/engine.json`, { timeoutMs: SILENCE_MS })
    : request("/api/engine", { token, timeoutMs: SILENCE_MS });

/** @param {Listing} listing @param {Credential} master @param {(share: number) => void} report */
async function fetchEngine(listing, { token }, report) {
  const missing = await missingParts(listing);
  const total = missing.reduce((sum, { bytes }) => sum + bytes, 0);
  let done = 0;
  for (const part of missing) {
    const content = await fetchPart(part, token, (bytes) =>
      report(Math.floor((100 * (done + bytes)) / total) / 100),
    );
    await keepPart(part.hash, content);
    done += part.bytes;
  }
  await keepListing(listing, BUILD);
}

/** @param {string} hash @param {string} token @param {AbortSignal} signal */
async function openPart(hash, token, signal) {
  if (isSite()) {
    // A static host need not compress, so a site's parts are packed already.
    const { ok, status, body } = await fetch(`engine/${hash}.bin`, { signal, cache: "no-store" });
    // A site has only its latest build's parts, and this device may have kept an earlier page.
    if (status === 404) {
      await (await navigator.serviceWorker?.getRegistration())?.update();
      throw new RefusedError({ code: "site_updated" });
    }
    return ok ? body?.pipeThrough(new DecompressionStream("gzip")) : undefined;
  }
  const headers = { Authorization: `Bearer ${token}` };
  const { ok, body } = await fetch(`/api/engine/${hash}`, { headers, signal });
  return ok ? body : undefined;
}

/** @param {Part} part @param {string} token @param {(bytes: number) => void} report */
async function fetchPart({ hash, bytes }, token, report) {
  const patience = new AbortController();
  const wait = () => setTimeout(() => patience.abort(), SILENCE_MS);
  const content = new Uint8Array(bytes);
  let [timer, filled] = [wait(), 0];
  report(0);
  try {
    const reader = (await openPart(hash, token, patience.signal))?.getReader();
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      content.set(chunk.value, filled);
      filled += chunk.value.length;
      report(filled);
      clearTimeout(timer);
      timer = wait();
    }
  } catch (error) {
    if (error instanceof RefusedError) throw error;
    filled = 0;
  } finally {
    clearTimeout(timer);
  }
  if (filled !== bytes) throw new RefusedError({ code: "no_link" });
  return content.buffer;
}
