// Orders can be given without the advice in ./advice/, so it is kept out of the first screen.

import { redraw } from "../ui/screen.js";

/** @typedef {typeof import("./advice/index.js")} Adviser */

/** @type {Adviser | undefined} */
let loaded;

/** Undefined until it has loaded. The screen is then drawn again. */
export const adviser = () => loaded;

/** The screen supplies the import, since the advice itself uses the panels. @param {() => Promise<Adviser>} load */
export async function loadAdviser(load) {
  if (loaded) return;
  // With no link and nothing kept, the battle is drawn without it.
  loaded = await load().catch(() => undefined);
  if (loaded) redraw();
}
