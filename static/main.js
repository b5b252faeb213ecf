// Chooses the screen for the address. Routes are fragments, since only "/" is kept offline.

import { keepForOffline } from "./sync/build.js";
import { holdings, providePractice, provideTablet } from "./sync/holdings.js";
import { systemOf } from "./sync/ids.js";
import { sendLeftovers } from "./sync/leftovers.js";
import { isSite } from "./sync/site.js";
import { credentialFor, note } from "./sync/store.js";
import { SYSTEMS } from "./systems.js";
import { openHome, openJoin, resumeRoute } from "./ui/home.js";
import { loadLanguage, t } from "./ui/i18n.js";
import { applyTheme } from "./ui/preferences.js";
import { afterPaint, go, show, toast } from "./ui/screen.js";
import { openAudio } from "./ui/signal.js";
import { guardTaps } from "./ui/taps.js";

/** @import { Credential } from "./sync/browser-types.js" */
/** @import { Screen } from "./ui/screen.js" */

/**
 * Where the master prepares a game.
 * @type {Record<string, () => Promise<(master: Credential, id: string) => Promise<Screen | null>>>}
 */
const EDITORS = {
  maps: async () => (await import("./editors/maps/index.js")).openMaps,
  "house-rules": async () => (await import("./editors/house-rules/index.js")).openHouseRules,
  "realm-editor": async () => (await import("./editors/realm/index.js")).openRealmEditor,
};

/** The rest of the app is fetched by then, even if no screen has become usable. */
const KEEP_WITHIN_MS = 15_000;
/** A usable screen has been painted by then. */
const SETTLED_MS = 500;

let isKeeping = false;
/** Goes up with each choice of a screen, so that a slow one cannot undo a later one. */
let choices = 0;

/**
 * Null where the device has no right to the address.
 * @returns {Promise<Screen | null>}
 */
async function screenFor(/** @type {string} */ hash) {
  const passed = await note("passed");
  if (passed) return openPassed(passed);
  const [name, first = "", second = ""] = hash.replace(/^#\/?/, "").split("/");
  if (name === "join" && !isSite()) return openJoin(first);
  if (name === "carry" || name === "reply" || (name === "seat" && isSite()))
    return openParcel(name, first);
  if (name === "practice") return (await import("./practice/pack-screen.js")).openPack(first);
  if (name === "projector") return openProjector(first);
  if (Object.hasOwn(EDITORS, name)) {
    const master = await credentialFor("", "master");
    return master ? (await EDITORS[name]())(master, first) : null;
  }
  if (name !== "master" && name !== "play") return openFirst();
  const role = name === "master" ? "master" : second;
  const credential = await credentialFor(first, role);
  if (!credential) return null;
  return name === "master" && !first ? openLobby(credential) : openGame(credential, first);
}

/** @param {import("./shared/passing/state.js").Passed} passed */
async function openPassed(passed) {
  const master = /** @type {Credential} */ (await credentialFor("", "master"));
  const { copyOf } = (await import("./shared/master/index.js")).masterTools;
  const passing = await import("./shared/passing/index.js");
  return passing.openPassed(passed, { master, copyOf, openGame });
}

const loadSite = () => import("./site/index.js");
const openFirst = async () => (isSite() ? (await loadSite()).openSite() : openHome());

const loadReferee = () => import("./shared/master/referee/index.js");

/** @param {import("./shared/courier/parts.js").Direction} direction @param {string} parts */
async function openParcel(direction, parts) {
  const master = await credentialFor("", "master").catch(() => undefined);
  const receive = master && (await loadReferee()).receive.bind(null, master);
  return (await import("./shared/courier/index.js")).openParcel(direction, parts, receive);
}

/** @param {Credential} master */
async function openLobby(master) {
  const forms = Promise.all(Object.values(SYSTEMS).flatMap(({ founding }) => founding?.() ?? []));
  const [lobby, loaded] = await Promise.all([import("./lobby/index.js"), forms]);
  return lobby.openLobby(master, loaded);
}

/** @param {Credential} credential @param {string} id */
async function openGame(credential, id) {
  const isMaster = credential.role === "master";
  const master = isMaster ? (await import("./shared/master/index.js")).masterTools : undefined;
  const screen = await SYSTEMS[systemOf(id)].open(credential, id, master);
  const stop = await sendLeftovers(credential, id, master?.copyOf);
  const leave = () => {
    stop();
    screen.leave?.();
  };
  return { ...screen, leave };
}

/** @param {string} id */
async function openProjector(id) {
  const display = await SYSTEMS[systemOf(id)].projector?.();
  return display ? (await import("./shared/replay/projector.js")).openProjector(id, display) : null;
}

async function route() {
  resumeRoute();
  const hash = location.hash;
  const choice = ++choices;
  const screen = await screenFor(hash).catch(openFirst);
  if (location.hash !== hash || choice !== choices) return screen?.leave?.();
  if (!screen) return go("#/home", { replace: true });
  show(screen);
  document.documentElement.dataset.shown = hash;
  attendAsReferee().catch(() => {});
  // A join link is only the way to the screen that its reader wants.
  if (hash.startsWith("#/join/")) return;
  // A site's phone gets no view over its link.
  if (!isSite()) await screen.usable;
  afterPaint(keepTheRest);
  setTimeout(openAudio, SETTLED_MS);
  // With no link the code may be missing, and the next screen tries again.
  sendMastersWork().catch(() => {});
}

/** A master's changes to his library, and the orders of seats lent to him, go from any screen. */
async function sendMastersWork() {
  const master = await credentialFor("", "master");
  if (!master) return;
  (await import("./library/sending.js")).openLibrary(master);
  await (await import("./shared/passing/lent.js")).deliverLent();
}

/** A master's device gets ready to referee, and hands back what it holds, behind any screen. */
async function attendAsReferee() {
  const master = await credentialFor("", "master");
  if (master) (await loadReferee()).attend(master);
}

/** Not before the first screen is painted, since they would share one weak link. */
function keepTheRest() {
  if (!isKeeping) keepForOffline();
  isKeeping = true;
}

export async function start() {
  applyTheme();
  provideTablet(async () => (await loadReferee()).tablet);
  providePractice(async () => (await import("./practice/own-engine.js")).ownEngine);
  // The storage opens while the words come. If it fails, the screen that needs it says so.
  holdings();
  await loadLanguage();
  guardTaps(() => toast(t("screen_changed")));
  addEventListener("hashchange", route);
  // The tablet is now passed round, or no longer. A page that Back brings up may have missed that.
  new BroadcastChannel("passed").onmessage = route;
  addEventListener(
    "pageshow",
    async ({ persisted }) => persisted && (await note("passed")) && route(),
  );
  setTimeout(keepTheRest, KEEP_WITHIN_MS);
  await route();
  if (isSite()) (await loadSite()).watchForUpdates();
}
