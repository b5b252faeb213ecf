// Keeps the app's files for when there is no server, and moves to a new build when there is one.

export const BUILD = document.documentElement.dataset.build ?? "";

const hasWorker = "serviceWorker" in navigator;

/** Fetches what has not been needed yet, such as the other languages. */
export async function keepForOffline() {
  try {
    if (hasWorker)
      await navigator.serviceWorker.register("/sw.js").then(() => navigator.serviceWorker.ready);
    else await fillHttpCache();
    document.documentElement.dataset.kept = "";
  } catch {
    // There is no link. The next start tries again.
  }
}

/** A hotspot address has no service worker, but the browser keeps these files for a year. */
async function fillHttpCache() {
  /** @type {string[]} */
  const files = await (await fetch(`/static/${BUILD}/files.json`)).json();
  for (const file of files) {
    const response = await fetch(file);
    await response.arrayBuffer();
    if (!response.ok) throw new Error(`${file} is missing`);
  }
}

let upgrading = false;

/**
 * To be called just after the server has answered: without a worker, a reload needs it.
 * @param {string} build The server's.
 */
export async function upgradeTo(build) {
  if (build === BUILD || upgrading) return;
  upgrading = true;
  const worker = hasWorker ? await navigator.serviceWorker.getRegistration() : undefined;
  if (!worker?.active || (await holds(worker, build))) location.reload();
  upgrading = false;
}

/**
 * Whether the worker has, or can now get, the whole of a build.
 * @param {ServiceWorkerRegistration} registration @param {string} build
 */
async function holds(registration, build) {
  await registration.update().catch(() => {});
  const next = registration.installing ?? registration.waiting ?? registration.active;
  while (next && next.state !== "activated" && next.state !== "redundant") {
    await new Promise((resolve) => next.addEventListener("statechange", resolve, { once: true }));
  }
  return next?.state === "activated" && caches.has(`macromap-${build}`);
}
