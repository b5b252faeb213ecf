// Leads a practice battle that this device referees to its engine. It holds no real war.

import { openEngine, ownMaster } from "../shared/engine/index.js";
import { ask } from "../sync/api.js";
import { OWN_PRACTICE } from "../sync/ids.js";
import { fetchIfAbsent } from "./keeping.js";

/** @import { Tablet } from "../sync/browser-types.js" */
/** @import { Engine } from "../shared/engine/index.js" */

/** A start takes seconds of the processor, so one that failed is not tried again at once. */
const RETRY_START_MS = 5000;

/** @type {Promise<Engine> | undefined} */
let opened;

// The worker would go on using the battery behind the real game.
addEventListener("hashchange", () => {
  if (location.hash.includes(OWN_PRACTICE)) return;
  opened?.then((engine) => engine.close()).catch(() => {});
  opened = undefined;
});

/** Throws `RefusedError`. */
function engine() {
  if (opened) return opened;
  const opening = fetchIfAbsent().then(async () => openEngine(await ownMaster(), "practice"));
  const forget = () => {
    if (opened === opening) opened = undefined;
  };
  opening.catch(() => setTimeout(forget, RETRY_START_MS));
  opened = opening;
  return opening;
}

/** @type {Tablet} */
export const ownEngine = {
  holds: () => true,
  dial: async () => (await engine()).socket,
  async request(path, asking) {
    const { fetch } = await engine();
    return ask(path, asking, async (_, options) => ({
      text: await (await fetch(path, options)).text(),
    }));
  },
};
