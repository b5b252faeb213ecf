// The way to the dragon's part of the screen, which is loaded only once a battle has a dragon.

import { redraw } from "../ui/screen.js";

/** @type {typeof import("../dragon/battle/index.js") | undefined} */
let loaded;
let isLoading = false;

/** Undefined until it has loaded. The screen is then drawn again. */
export function dragon() {
  if (!loaded && !isLoading) load();
  return loaded;
}

async function load() {
  isLoading = true;
  // With no link and nothing kept, the rest of the battle is still drawn.
  loaded = await import("../dragon/battle/index.js").catch(() => undefined);
  isLoading = false;
  if (loaded) redraw();
}
