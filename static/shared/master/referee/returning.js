// S16: watches for the server while this device holds a war, and hands the war back.
// Every step can be done again, so whichever tab is in sight goes on from where another stopped.

import { ask, join } from "../../../sync/api.js";
import { holdings } from "../../../sync/holdings.js";
import { credentialFor, note } from "../../../sync/store.js";
import { troubleOf } from "../../../ui/home.js";
import { t } from "../../../ui/i18n.js";
import { redraw, toast } from "../../../ui/screen.js";
import { lastEntry } from "../copies.js";
import { handInCopy } from "../war-files.js";
import { askEngine, closeEngine, holdingOf, openedWars } from "./routing.js";
import { changeHolding, isBeingTaken, overrule, tellScreens } from "./taking.js";

/** @import { Credential, Holding, Trouble } from "../../../sync/browser-types.js" */
/** @import { Lobby } from "../wars.js" */

const LOOK_EVERY_MS = 2000;
/** So many looks in a row must agree, since a link comes and goes at the edge of its range. */
const LOST_AFTER = 3;
const BACK_AFTER = 2;

let misses = 0;
let answers = 0;
/** @type {Trouble | null} */
let trouble = null;
/** A server counts wrong codes, and the master needs his tries for the right one. */
let refusedDevice = "";
let queue = Promise.resolve();

/** Why the server does not have the war back, as of the last look. */
export const obstacle = () => trouble;

export function watchForServer() {
  setTimeout(() => inTurn(look).then(watchForServer), LOOK_EVERY_MS);
}

/** At the master's word. @param {Credential} master @param {Holding} holding */
export const handBackNow = (master, { war }) =>
  inTurn(async () => {
    // With no link it would leave the war with no referee.
    await listing(master);
    await handBack(await currentMaster(master), war);
  }).then(obstacle);

/** @param {() => Promise<void>} step */
function inTurn(step) {
  const before = trouble?.code;
  queue = queue
    .then(step)
    .then(() => null, troubleOf)
    .then((found) => {
      trouble = found;
      if (trouble?.code !== before) redraw();
    });
  return queue;
}

/** @param {Credential} known */
const currentMaster = async (known) => (await credentialFor("", "master")) ?? known;

async function look() {
  if (document.hidden || isBeingTaken()) return;
  const held = await holdings();
  for (const war of openedWars()) if (!holdingOf(war) && !isBeingTaken()) await closeEngine(war);
  const master = held.length > 0 && (await credentialFor("", "master"));
  if (!master) {
    misses = answers = 0;
    return;
  }
  const { away = {} } = await listing(master).catch(async (error) => {
    answers = 0;
    if (++misses >= LOST_AFTER) await noteLinkLost(held);
    throw error;
  });
  misses = 0;
  answers += 1;
  // What the server may ask or tell is for the master, and a player has the tablet.
  if (await note("passed")) return;
  // He may have taken a war again while the server was being asked.
  for (const { war, device, stage, retaken } of await holdings()) {
    // Another of the master's devices may have overruled this one.
    const stays = stage === "stays" && (retaken || away[war]?.device === device);
    if (stage === "returning" || (!stays && answers >= BACK_AFTER)) {
      await handBack(await currentMaster(master), war);
    }
  }
}

/** @param {Holding[]} held */
async function noteLinkLost(held) {
  for (const { war } of held.filter(({ stage }) => stage === "stays")) {
    await changeHolding(war, (one) =>
      one?.stage === "stays" ? { ...one, stage: "until_link" } : one,
    );
  }
}

/** An older database may not know this tablet, but it knows the master's code. @param {Credential} master @returns {Promise<Lobby>} */
async function listing(master) {
  try {
    return await ask("/api/wars", { token: master.token });
  } catch (error) {
    if (troubleOf(error).code !== "unknown_device" || refusedDevice === master.device) throw error;
    const { token } = await join(master.code).catch((refusal) => {
      if (troubleOf(refusal).code === "wrong_code") refusedDevice = master.device;
      throw error;
    });
    return ask("/api/wars", { token });
  }
}

/** @param {Credential} master @param {string} war */
async function release({ token }, war) {
  const { type, device } = (await lastEntry(war))?.record ?? {};
  // Otherwise each retry would start the engine again.
  if (type === "referee_changed" && !device) return;
  await askEngine(war, "/api/wars/release", { token, body: { war } });
}

/** @param {Credential} master @param {string} war */
async function handBack(master, war) {
  const holding = holdingOf(war);
  if (!holding || isBeingTaken()) return;
  // A tablet that is full, or whose engine will not start, is the one that most needs to do this.
  await changeHolding(war, (one) => one && { ...one, stage: "returning" }).catch(() => {});
  const { stage } = holdingOf(war) ?? {};
  tellScreens();
  await release(master, war).catch(() => {});
  await closeEngine(war);
  const outcome = await handInCopy(master, war, tellScreens);
  const { away = {} } = await listing(master);
  // A copy that could not be released may end by giving the war to this device.
  if (outcome === "taken" && away[war]?.device === holding.device) await overrule(master, war);
  // If he took it again while the copy was on its way, there are two referees until the next look.
  await changeHolding(war, (one) =>
    one && one.stage !== stage ? { ...one, stage: "until_link" } : undefined,
  );
  tellScreens();
  // A copy that was set aside has had its own message.
  if (outcome === "taken" && !holdingOf(war))
    toast(t("referee.handed_back", { name: holding.name }));
}
