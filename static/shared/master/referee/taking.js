// S14: this device takes a war, from the server or from its own copy. Only the master begins it.

import { ask } from "../../../sync/api.js";
import { holdings, REFEREE_CHANGED } from "../../../sync/holdings.js";
import { changeNote } from "../../../sync/store.js";
import { troubleOf } from "../../../ui/home.js";
import { redraw } from "../../../ui/screen.js";
import { openEngine } from "../../engine/index.js";
import { WarCopy } from "../copies.js";
import { askEngine, closeEngine, engineWith } from "./routing.js";

/** @import { Credential, Holding } from "../../../sync/browser-types.js" */
/** @import { Shelf } from "../copies.js" */

const tabs = new BroadcastChannel("macromap");
let isTaking = false;

export const isBeingTaken = () => isTaking;

/**
 * Throws `StorageError`.
 * @param {string} war @param {(holding?: Holding) => Holding | undefined} change Undefined drops it.
 */
export async function changeHolding(war, change) {
  await changeNote("holdings", (/** @type {Holding[]} */ before = []) => {
    const changed = change(before.find((one) => one.war === war));
    const after = before.filter((one) => one.war !== war).concat(changed ?? []);
    return after.length ? after : undefined;
  });
  await holdings();
  redraw();
}

/** Every screen of this device then connects to whoever referees now. */
export const tellScreens = () => tabs.postMessage(REFEREE_CHANGED);

/** @param {() => Promise<void>} steps */
async function takeOnce(steps) {
  if (isTaking) return;
  isTaking = true;
  redraw();
  try {
    await steps();
  } finally {
    isTaking = false;
    redraw();
  }
}

/**
 * If this is cut short, the server names this device as the referee, and it can be done again.
 * @param {Credential} master @param {Shelf} shelf
 */
export const takeFromServer = (master, shelf) =>
  takeOnce(async () => {
    // The server must not give the war to a browser that cannot run it.
    const trial = await openEngine(master, []);
    try {
      await fetchLastPages(master, shelf);
      await renewIfDamaged(master, shelf);
      const seen = await fetchLastPages(master, shelf);
      await ask("/api/wars/take", { token: master.token, body: { war: shelf.war, seen } });
      await fetchLastPages(master, shelf);
      await hold(master, shelf, "stays");
      await engineWith(shelf.war);
    } finally {
      trial.close();
    }
  });

/** Only for a copy of which the server has every page. @param {Credential} master @param {Shelf} shelf */
async function renewIfDamaged(master, { war, game }) {
  try {
    (await openEngine(master, [war])).close();
  } catch (error) {
    if (troubleOf(error).code !== "copy_damaged") throw error;
    const copy = new WarCopy(game);
    await copy.open();
    await copy.discard();
  }
}

/** @param {Credential} master @param {Shelf} shelf @returns How many pages the copy then has. */
async function fetchLastPages(master, { game }) {
  const copy = new WarCopy(game);
  await copy.open();
  await copy.catchUp(master).catch((error) => {
    // This is the answer to a copy that lacks nothing.
    if (troubleOf(error).code !== "war_away") throw error;
  });
  return copy.end.position;
}

/** @param {Credential} master @param {Shelf} shelf */
export const takeFromCopy = (master, shelf) =>
  takeOnce(async () => {
    try {
      const asking = { token: master.token, body: { war: shelf.war } };
      await askEngine(shelf.war, "/api/wars/take", asking);
      await hold(master, shelf, "until_link");
    } catch (error) {
      await closeEngine(shelf.war);
      throw error;
    }
  });

/** @param {Credential} master @param {Shelf} shelf @param {Holding["stage"]} stage */
async function hold({ device }, { war, game, name }, stage) {
  await changeHolding(war, (before) => {
    // A link that answers but cannot carry the war would otherwise stop him again at once.
    const retaken = before?.stage === "returning";
    return { war, game, name, device, stage: retaken ? "stays" : stage, retaken };
  });
  tellScreens();
}

/**
 * The server referees again, without what the device that had the war has done.
 * @param {Credential} master @param {string} war @param {Shelf} [shelf]
 */
export async function overrule(master, war, shelf) {
  const seen = shelf && (await fetchLastPages(master, shelf));
  await ask("/api/wars/reclaim", { token: master.token, body: { war, seen } });
}
