// Keeps one whole build, so that the app opens with no server. It never touches the outbox.

// The server fills this in, which also tells the browser that there is a new worker.
const BUILD = "{{build}}";
const CACHE = `macromap-${BUILD}`;
/** Maps' pictures, which battle/pictures.js puts here. They outlast builds. */
const PICTURES = "pictures";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** If any file fails, so does the installation, and the old build stays whole. */
async function keepBuild() {
  const listing = `/static/${BUILD}/files.json`;
  const files = await (await fetch(listing)).json();
  // The HTTP cache holds the old page for a year.
  const page = await fetch("/", { cache: "no-store" });
  if (!(await page.clone().text()).includes(BUILD)) throw new Error("The build changed again");
  const cache = await caches.open(CACHE);
  await cache.addAll([listing, "/manifest.webmanifest", ...files]);
  await cache.put("/", page);
  await worker.skipWaiting();
}

async function dropOtherBuilds() {
  for (const name of await caches.keys()) {
    if (name !== CACHE && name !== PICTURES) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request} request @param {string} cacheName */
async function keptOrFetched(request, cacheName) {
  const options = { cacheName, ignoreSearch: true, ignoreVary: true };
  return (await caches.match(request, options)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
worker.addEventListener("fetch", (event) => {
  const path = new URL(event.request.url).pathname;
  const isAppFile = path === "/" || path === "/manifest.webmanifest" || path.startsWith("/static/");
  if (event.request.method !== "GET") return;
  if (isAppFile) event.respondWith(keptOrFetched(event.request, CACHE));
  if (path.startsWith("/pictures/")) event.respondWith(keptOrFetched(event.request, PICTURES));
});
