// A site's new build is fetched whole behind the screen, and then waits. It takes over when the app
// is next opened, or when it is asked to, and then in every tab at once.

import { button, notice } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { redraw } from "../ui/screen.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

export async function watchForUpdates() {
  if (!("serviceWorker" in navigator)) return;
  const { serviceWorker } = navigator;
  let isFirst = !serviceWorker.controller;
  serviceWorker.addEventListener("controllerchange", () => {
    // This build's files are gone. All that the page has shown is stored.
    if (!isFirst) location.reload();
    isFirst = false;
  });
  registration = await serviceWorker.ready;
  const follow = () => registration?.installing?.addEventListener("statechange", redraw);
  registration.addEventListener("updatefound", follow);
  follow();
  redraw();
  // An installed app may stay open for weeks, and a browser looks only when a page is loaded.
  const look = () => document.hidden || registration?.update().catch(() => {});
  document.addEventListener("visibilitychange", look);
  look();
}

export function updateNotice() {
  const next = registration?.waiting;
  if (!next) return nothing;
  const update = button(t("site.update"), () => next.postMessage("take over"));
  return notice("info", html`<p>${t("site.update_ready")}</p>${update}`);
}
