// "Ready for the field": what will work with no signal, found by trying it on this device.

import { isKeptForOffline, keepForOffline } from "../../sync/build.js";
import { appAddress } from "../../sync/site.js";
import { keepNote, snapshot } from "../../sync/store.js";
import { canKeepScreenOn } from "../../ui/awake.js";
import { button, notice } from "../../ui/controls.js";
import { isInAnotherApp } from "../../ui/embedded.js";
import { troubleOf } from "../../ui/home.js";
import { explain, t } from "../../ui/i18n.js";
import { openDialog, redraw } from "../../ui/screen.js";
import { isSoundOn, signal } from "../../ui/signal.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";

/** @import { Credential } from "../../sync/browser-types.js" */

/**
 * @typedef {object} Findings
 * @property {string[]} faults What makes the answer no, the gravest first. Each says what to do.
 * @property {string[]} facts
 */

/** @param {(string | false)[]} keys */
const worded = (keys) =>
  keys.flatMap((key) => (key ? t(key, { address: appAddress().slice(0, -1) }) : []));

/** @param {string} place @returns {Promise<Findings>} */
async function examine(place) {
  const stores = await keepNote("readiness", Date.now()).then(
    () => true,
    () => false,
  );
  const hasBoard = stores && (await snapshot(place)) !== undefined;
  const isKept = (await isKeptForOffline()) || (await keepForOffline().then(isKeptForOffline));
  const opens = isKept && hasBoard;
  const byWorker = isSecureContext && navigator.serviceWorker?.controller;
  // Asking is what makes a browser promise it.
  const lasting = await navigator.storage?.persist?.().catch(() => false);
  return {
    faults: worded([
      !stores && "ready.no_storage",
      isInAnotherApp() && "home.in_another_app",
      !opens && "ready.will_not_open",
    ]),
    facts: worded([
      !byWorker && "ready.no_reload",
      stores && "ready.orders_kept",
      "ready.locked_screen",
      !lasting && "ready.not_lasting",
      "ready.same_address",
      "mediaDevices" in navigator ? "ready.courier_camera" : "ready.courier_photo",
    ]),
  };
}

/** Starts the engine for real. @param {Credential} master @returns {Promise<string[]>} Its faults. */
async function examineEngine(master) {
  try {
    const { keepEngine, tryEngine } = await import("../engine/index.js");
    await keepEngine(master);
    await tryEngine(master);
    return [];
  } catch (error) {
    return [explain(troubleOf(error))];
  }
}

/** Yes or no, and at most two things to do. @param {Findings} findings @param {boolean} isMaster */
function verdict({ faults, facts }, isMaster) {
  const isReady = faults.length === 0;
  const [autoLock, sound] = [!canKeepScreenOn() && t("ready.auto_lock"), soundAdvice()];
  const [first, ...rest] = [...faults, autoLock].filter(Boolean);
  const answer = isReady
    ? html`<h3>${t("ready.yes")}</h3><p>${t("ready.opens")} ${isMaster ? t("ready.referees") : nothing}</p>`
    : html`<h3>${t("ready.no")}</h3>`;
  const items = (/** @type {unknown[]} */ texts) => texts.map((text) => html`<li>${text}</li>`);
  return html`${notice(isReady ? "good" : "bad", answer)}
    <ol class="stack to-do">${items([first, sound].filter(Boolean))}</ol>
    ${button(t("ready.try_signal"), () => signal("turn"), { icon: "sound" })}
    <details>
      <summary>${t("ready.more")}</summary>
      <ul class="stack to-do hint">${items([...rest, ...facts])}</ul>
    </details>`;
}

/** Always given: a browser may have `vibrate` and not vibrate, and none can see the silent switch. */
const soundAdvice = () => t(isSoundOn() ? "ready.silent_mode" : "ready.sound_is_off");

/** @param {import("../../sync/replica.js").Replica<any, any>} game */
export async function openReadiness({ place, credential }) {
  const isMaster = credential.role === "master";
  /** @type {() => unknown} */
  let body = () => notice("info", t("ready.checking"));
  openDialog({ title: () => t("ready.title"), body: () => body() });
  const findings = await examine(place);
  if (isMaster) {
    body = () => notice("info", t("referee.starting"));
    redraw();
    findings.faults.push(...(await examineEngine(credential)));
  }
  body = () => verdict(findings, isMaster);
  redraw();
}
