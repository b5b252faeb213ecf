// Keeps the app's files for when there is no server, and moves to a new build when there is one.

import { download, request } from "./api.js";
import { holdings } from "./holdings.js";
import { appAddress, isSite, ownName } from "./site.js";

export const BUILD = document.documentElement.dataset.build ?? "";

const RELOAD_AT_MOST_EVERY_MS = 60_000;
const KEEP_AGAIN_MS = 10_000;
// A browser opens six connections to a host, and some must be left for the orders.
const LANES = 4;

const hasWorker = "serviceWorker" in navigator;

/** @param {string} build */
const listingOf = (build) => `static/${build}/files.json`;

/** Throws unless it all came. @param {string} url @param {RequestInit} [options] */
async function fetchWhole(url, options) {
  const { ok, text } = await download(url, options);
  if (!ok) throw new Error(`${url} is missing`);
  return text;
}

/**
 * A hotspot address has no service worker, but the browser keeps these files for a year.
 * @param {string} build @param {RequestInit} [options]
 */
async function fetchBuild(build, options) {
  /** @type {string[]} */
  const files = JSON.parse(await fetchWhole(listingOf(build), options));
  const lane = async () => {
    for (let file = files.pop(); file; file = files.pop()) await fetchWhole(file, options);
  };
  await Promise.all(Array.from({ length: LANES }, lane));
}

/** @param {Promise<unknown>} work */
const succeeds = (work) =>
  work.then(
    () => true,
    () => false,
  );

/** @param {ServiceWorkerRegistration} registration @param {string} build */
async function workerHolds(registration, build) {
  // A site's next build waits to be asked for, and this one's worker serves meanwhile.
  const serving = isSite() ? registration.active : null;
  const next = serving ?? registration.installing ?? registration.waiting ?? registration.active;
  while (next && next.state !== "activated" && next.state !== "redundant") {
    await new Promise((resolve) => next.addEventListener("statechange", resolve, { once: true }));
  }
  const cacheName = ownName(`macromap-${build}`);
  const page = await caches.match(appAddress(), { cacheName, ignoreVary: true });
  return next?.state === "activated" && page !== undefined;
}

let keepTimer = 0;

/** Fetches what has not been needed yet, such as the courier, and tries until it has all come. */
export async function keepForOffline() {
  const registration =
    hasWorker && (await navigator.serviceWorker.register("sw.js").catch(() => null));
  const kept = await (registration
    ? workerHolds(registration, BUILD)
    : succeeds(fetchBuild(BUILD)));
  document.documentElement.toggleAttribute("data-kept", kept);
  clearTimeout(keepTimer);
  if (!kept) keepTimer = setTimeout(keepForOffline, KEEP_AGAIN_MS);
}

/** Asks the caches alone, never the server. */
export async function isKeptForOffline() {
  const registration = hasWorker && (await navigator.serviceWorker.getRegistration());
  if (registration && (await workerHolds(registration, BUILD))) return true;
  /** @type {RequestInit} */
  const cached = { cache: "only-if-cached", mode: "same-origin" };
  const page = await fetchWhole(appAddress(), cached).catch(() => "");
  return page.includes(BUILD) && succeeds(fetchBuild(BUILD, cached));
}

let upgrading = false;

/**
 * Takes the whole new build first, so that a link that drops halfway leaves the old one working.
 * The outbox is in storage, and is not touched. A device that referees keeps its build, which is
 * the one that its engine is for. A site's updates are in site/updates.js.
 * @param {string} build The server's.
 */
export async function upgradeTo(build) {
  if (build === BUILD || isSite() || (await holdings()).length || upgrading) return;
  upgrading = true;
  const registration = hasWorker && (await navigator.serviceWorker.getRegistration());
  const fetched = registration
    ? (await succeeds(registration.update())) && (await workerHolds(registration, build))
    : // Without a worker a reload needs the server, so it must have answered just now.
      (await succeeds(fetchBuild(build))) && (await succeeds(request("/healthz")));
  upgrading = false;
  // An open dialog may hold half a sentence, and a proxy's stale page must not start a loop.
  const justTried = history.state === build && performance.now() < RELOAD_AT_MOST_EVERY_MS;
  if (!fetched || justTried || document.querySelector("dialog")) return;
  history.replaceState(build, "");
  location.reload();
}
