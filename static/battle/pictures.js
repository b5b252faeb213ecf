// Maps' background pictures. A board is drawn without its picture until that has come.

import { isSite } from "../sync/site.js";
import { redraw } from "../ui/screen.js";

/** The service worker answers from this cache. With no worker, the HTTP cache keeps a picture. */
const CACHE = "pictures";
const MOST_KEPT = 32;
const RETRY_MS = 10_000;

/** Holding an image keeps it in memory. @type {Map<string, HTMLImageElement>} */
const images = new Map();

/** Undefined until the picture has loaded; then the screen is drawn again. @param {string} hash */
export function pictureAddress(hash) {
  const image = images.get(hash) ?? load(hash);
  return image.complete && image.naturalWidth ? image.src : undefined;
}

/** @param {string} hash */
function load(hash) {
  const image = new Image();
  images.set(hash, image);
  image.onload = () => {
    redraw();
    // With no Cache API or no room in it, the HTTP cache still has the picture.
    if (!isSite()) keep(image.src).catch(() => {});
  };
  const retry = () =>
    setTimeout(() => {
      images.delete(hash);
      redraw();
    }, RETRY_MS);
  image.onerror = retry;
  if (isSite()) loadStored(image, hash).catch(retry);
  else image.src = `pictures/${hash}`;
  return image;
}

/** A site has a picture only on its master's device. @param {HTMLImageElement} image @param {string} hash */
async function loadStored(image, hash) {
  const file = await (await import("../shared/engine/index.js")).storedPicture(hash);
  if (!file) throw new Error("This device lacks the picture");
  image.src = URL.createObjectURL(file);
}

/** The cache lists its entries as they were added, so those unused for longest go. @param {string} address */
async function keep(address) {
  const cache = await caches.open(CACHE);
  await cache.add(address);
  for (const old of (await cache.keys()).slice(0, -MOST_KEPT)) await cache.delete(old);
}
