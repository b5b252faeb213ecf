// "Ready for the field": what will work with no signal, found by trying it on this device.

import { isKeptForOffline, keepForOffline } from "../../sync/build.js";
import { keepNote, snapshot } from "../../sync/store.js";
import { button, notice } from "../../ui/controls.js";
import { troubleOf } from "../../ui/home.js";
import { explain, t } from "../../ui/i18n.js";
import { openDialog, redraw } from "../../ui/screen.js";
import { signal } from "../../ui/signal.js";
import { html } from "../../vendor/lit-html/lit-html.js";

/** @import { Credential } from "../../sync/browser-types.js" */
/** @typedef {["good" | "warn" | "bad", string]} Finding */

/** @param {string} place @returns {Promise<Finding[]>} */
async function examine(place) {
  const stores = await keepNote("readiness", Date.now()).then(
    () => true,
    () => false,
  );
  const hasBoard = stores && (await snapshot(place)) !== undefined;
  const opens = (await isKeptForOffline()) || (await keepForOffline().then(isKeptForOffline));
  const byWorker = isSecureContext && navigator.serviceWorker?.controller;
  // Asking is what makes a browser promise it.
  const lasting = await navigator.storage?.persist?.().catch(() => false);
  /** @type {(Finding | false)[]} */
  const findings = [
    stores ? ["good", "ready.orders_kept"] : ["bad", "refusal.device_storage"],
    opens && hasBoard ? ["good", "ready.opens"] : ["bad", "ready.will_not_open"],
    !byWorker && ["warn", "ready.no_reload"],
    ["warn", "vibrate" in navigator ? "ready.locked_screen" : "ready.locked_screen_no_vibration"],
    !lasting && ["warn", "ready.not_lasting"],
    ["warn", "ready.same_address"],
    ["good", "mediaDevices" in navigator ? "ready.courier_camera" : "ready.courier_photo"],
  ];
  return findings.filter((finding) => finding !== false);
}

/** Starts the engine for real. @param {Credential} master @returns {Promise<() => unknown>} Draws how that went. */
async function examineEngine(master) {
  try {
    const { keepEngine, tryEngine } = await import("../engine/index.js");
    await keepEngine(master);
    await tryEngine(master);
    return () => notice("good", t("ready.referees"));
  } catch (error) {
    return () => notice("bad", explain(troubleOf(error)));
  }
}

/** @param {import("../../sync/replica.js").Replica<any, any>} game */
export async function openReadiness({ place, credential }) {
  const mayReferee = credential.role === "master" && !credential.signature;
  /** @type {(() => unknown) | undefined} */
  let engine = mayReferee ? () => notice("info", t("referee.starting")) : undefined;
  /** @type {Finding[] | null} */
  let findings = null;
  const line = (/** @type {Finding} */ [tone, key]) =>
    notice(tone, t(key, { address: location.origin }));
  openDialog({
    title: () => t("ready.title"),
    body: () => html`${engine?.()} ${findings?.map(line) ?? html`<p>${t("ready.checking")}</p>`}
      ${button(t("ready.try_signal"), () => signal("turn"), { icon: "sound" })}`,
  });
  findings = await examine(place);
  redraw();
  if (mayReferee) engine = await examineEngine(credential);
  redraw();
}
