// The lobby's word on the device that holds a site's wars, in place of that on the laptop.

import { appAddress } from "../sync/site.js";
import { button, notice } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { qrCode, typedCode } from "../ui/qr.js";
import { openDialog, redraw, toast } from "../ui/screen.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { offlineNotice } from "./offline.js";
import { updateNotice } from "./updates.js";

/** @import { Credential } from "../sync/browser-types.js" */

function showPlayersLink() {
  const link = `${appAddress()}#/player`;
  const body = () => html`<p>${t("site.players.about")}</p>
    ${qrCode(link, t("site.players"))}<p class="site-link">${link}</p>`;
  openDialog({ title: () => t("site.players"), body });
}

/** @param {Credential} master */
export function watchDevice({ code }) {
  /** @type {boolean | undefined} Firefox asks the person first. */
  let isLasting;
  async function askToKeep() {
    isLasting = (await navigator.storage?.persist?.().catch(() => false)) ?? false;
    redraw();
  }
  async function askAgain() {
    await askToKeep();
    if (!isLasting) toast(t("site.storage.refused_again"));
  }
  const storage = () =>
    isLasting
      ? html`<p class="hint">${t("site.storage.granted")}</p>`
      : notice("warn", t("site.storage.refused"));
  const body = () => html`<p>${t("site.device.about")}</p>
    ${storage()} ${isLasting ? nothing : button(t("site.storage.ask"), askAgain)}
    <h3>${t("passing.masters_code")}</h3>
    <p class="hint">${t("site.device.code")}</p>
    ${typedCode(code)}`;

  askToKeep();
  return {
    button: () => html`<div class="row">
      ${button(t("site.players"), showPlayersLink, { icon: "qr" })}
      ${button(t("site.device"), () => openDialog({ title: () => t("site.device"), body }))}
    </div>`,
    notices: updateNotice,
    readiness: () => [offlineNotice(true), isLasting === undefined ? nothing : storage()],
  };
}
