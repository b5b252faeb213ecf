// The first screen comes with its own styles and words alone. The server passes each of its
// `import()` calls through here (server/web/build.py), so no later code is drawn without theirs.

import { loadWords } from "./i18n.js";

/** By extent: a screen's name, or "all". @type {Map<string, Promise<unknown>>} */
const loading = new Map();

/** The whole takes the place of the other sheets, which are parts of it. @param {string} extent */
async function loadStyles(extent) {
  const href = new URL(`../${extent}.css`, import.meta.url).href;
  if (document.querySelector(`link[href="${href}"]`)) return;
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  const parts = extent === "all" ? document.querySelectorAll("link[rel=stylesheet]") : [];
  await new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => {
      link.remove();
      reject(new Error(`${href} is missing`));
    };
    document.head.append(link);
  });
  // One that is still on its way must be left to arrive, or its screen would wait for ever.
  for (const part of parts) if (/** @type {HTMLLinkElement} */ (part).sheet) part.remove();
}

/** If either fails, the next demand tries again. @param {string} extent */
async function load(extent) {
  for (const outcome of await Promise.allSettled([loadStyles(extent), loadWords(extent)])) {
    if (outcome.status === "fulfilled") continue;
    loading.delete(extent);
    throw outcome.reason;
  }
}

/**
 * @template Module @param {Promise<Module>} module
 * @param {string} [screen] Its name, if the module is a screen with styles and words of its own.
 */
async function onDemand(module, screen = "all") {
  const extent = loading.has("all") ? "all" : screen;
  if (!loading.has(extent)) loading.set(extent, load(extent));
  return (await Promise.all([module, loading.get(extent)]))[0];
}

export { onDemand as default };
