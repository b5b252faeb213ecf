// Keeps one whole build, so that the app opens with no server. It never touches the outbox.

// These are filled in, which also tells the browser that there is a new worker.
const BUILD = "{{build}}";
const IS_SITE = Boolean("{{site}}");

const ROOT = new URL(".", location.href).pathname;
/** As in sync/site.js. @param {string} name */
const ownName = (name) => (IS_SITE ? `${ROOT} ${name}` : name);
const BUILDS = ownName("macromap-");
const CACHE = BUILDS + BUILD;
/** Maps' pictures, which battle/pictures.js puts here. They outlast builds. */
const PICTURES = "pictures";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** If any file fails, so does the installation, and the old build stays whole. */
async function keepBuild() {
  const listing = `static/${BUILD}/files.json`;
  const files = await (await fetch(listing)).json();
  // The HTTP cache holds the old page for a year.
  const page = await fetch(ROOT, { cache: "no-store" });
  if (!(await page.clone().text()).includes(BUILD)) throw new Error("The build changed again");
  const engine = IS_SITE ? await engineFilesToKeep() : [];
  const cache = await caches.open(CACHE);
  await cache.addAll([listing, "manifest.webmanifest", ...files, ...engine]);
  await cache.put(ROOT, page);
  // A site's open tabs share one engine, so they change their build together: see site/updates.js.
  if (!IS_SITE) await worker.skipWaiting();
}

/** What a device that has an engine lacks of this build's, which may first start with no network. */
async function engineFilesToKeep() {
  const kept = await keptEngineParts();
  if (kept.length === 0) return [];
  /** @type {{parts: {hash: string}[]}} */
  const { parts } = await (await fetch(`static/${BUILD}/engine.json`)).json();
  return parts.filter(({ hash }) => !kept.includes(hash)).map(({ hash }) => `engine/${hash}.bin`);
}

/** Their hashes, from the database of shared/engine/files.js. @returns {Promise<IDBValidKey[]>} */
function keptEngineParts() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(ownName("macromap-engine"));
    // There is none, and none must be left behind.
    opening.onupgradeneeded = () => opening.transaction?.abort();
    opening.onerror = () => resolve([]);
    opening.onsuccess = () => {
      const keys = opening.result.transaction("parts").objectStore("parts").getAllKeys();
      keys.onsuccess = () => resolve(keys.result);
      keys.onerror = () => reject(keys.error);
      opening.result.close();
    };
  });
}

/** Other apps and other sites may have caches at this origin. */
async function dropOtherBuilds() {
  for (const name of await caches.keys()) {
    if (name.startsWith(BUILDS) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request} request @param {string} cacheName @param {RequestInfo} [key] */
async function keptOrFetched(request, cacheName, key = request) {
  const options = { cacheName, ignoreSearch: true, ignoreVary: true };
  return (await caches.match(key, options)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET" || !pathname.startsWith(ROOT)) return;
  const path = pathname.slice(ROOT.length);
  if (path === "" || path === "index.html") event.respondWith(keptOrFetched(request, CACHE, ROOT));
  if (/^(static\/|engine\/|manifest\.webmanifest$)/.test(path))
    event.respondWith(keptOrFetched(request, CACHE));
  if (path.startsWith("pictures/")) event.respondWith(keptOrFetched(request, PICTURES));
});
