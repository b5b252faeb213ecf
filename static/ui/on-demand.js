// The first screen comes with its own styles and words alone. The server passes each of its
// `import()` calls through here (server/web/build.py), so no later code is drawn without theirs.

import { loadAllWords } from "./i18n.js";

/** @type {Promise<unknown> | undefined} */
let loading;

/** The whole takes the place of the first sheet, which is a part of it. */
async function loadAllStyles() {
  const first = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=stylesheet]"));
  const href = new URL("../all.css", import.meta.url).href;
  if (first.href === href) return;
  const all = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  const hasCome = await new Promise((resolve) => {
    all.onload = () => resolve(true);
    all.onerror = () => resolve(false);
    first.after(all);
  });
  (hasCome ? first : all).remove();
  if (!hasCome) throw new Error(`${href} is missing`);
}

/** If either fails, the next demand tries again. */
async function loadTheRest() {
  for (const outcome of await Promise.allSettled([loadAllStyles(), loadAllWords()])) {
    if (outcome.status === "fulfilled") continue;
    loading = undefined;
    throw outcome.reason;
  }
}

/** @template Module @param {Promise<Module>} module */
async function onDemand(module) {
  loading ??= loadTheRest();
  return (await Promise.all([module, loading]))[0];
}

export { onDemand as default };
