// The first screen comes with its own code, styles and words alone. The server turns each `import()`
// into a call of `onDemand` (server/web/modules.py), so no later code is drawn without theirs.

import { loadWords } from "./i18n.js";

/** By extent: a screen's name, or "all". @type {Map<string, Promise<unknown>>} */
const loading = new Map();
/** What makes each module, by name. @type {Record<string, (other: typeof need) => unknown>} */
const makers = {};
/** @type {Map<string, unknown>} */
const made = new Map();
let tries = 0;

/** @param {string} name @returns {unknown} */
function need(name) {
  if (!made.has(name)) made.set(name, makers[name](need));
  return made.get(name);
}

/** Chrome remembers a failed import until a reload, so each try has its own address. @param {string} extent */
async function loadCode(extent) {
  const { href } = new URL(`../${extent}.js#${++tries}`, import.meta.url);
  Object.assign(makers, (await import(href)).default);
}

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

/** If a part fails, the next demand tries again. @param {string} extent */
async function load(extent) {
  const parts = [loadCode, loadStyles, loadWords].map((part) => part(extent));
  for (const outcome of await Promise.allSettled(parts)) {
    if (outcome.status === "fulfilled") continue;
    loading.delete(extent);
    throw outcome.reason;
  }
}

/**
 * @param {string} name A module's path under static/.
 * @param {string} [screen] Its extent, if the module is a screen with files of its own.
 */
async function onDemand(name, screen = "all") {
  // A screen that has its own files does not wait for the whole, which may be long in coming.
  const extent = loading.has("all") && !loading.has(screen) ? "all" : screen;
  if (!loading.has(extent)) loading.set(extent, load(extent));
  await loading.get(extent);
  return need(name);
}

export { onDemand as default };
