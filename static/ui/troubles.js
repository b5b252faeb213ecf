// What stands between this device and its game.

import { isSite } from "../sync/site.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { button, confirm, notice } from "./controls.js";
import { enter } from "./home.js";
import { explain, t } from "./i18n.js";
import { go, toast } from "./screen.js";

/** @import { Replica } from "../sync/replica.js" */
/** @import { Credential, Trouble } from "../sync/browser-types.js" */

/** @param {Replica<any, any>} game */
export function troubles(game) {
  return html`${game.storageFailed ? notice("bad", t("refusal.device_storage")) : nothing}
    ${linkNotice(game)}`;
}

/** The master's own tools tell him who has his war. @param {Replica<any, any>} game */
function linkNotice(game) {
  const { trouble, credential, copy } = game;
  if (trouble?.code === "awaits_tablet") {
    const follow = button(t("referee.follow_server"), () => game.followServer());
    return notice("warn", html`<p>${explain(trouble)}</p>${follow}`);
  }
  if (trouble?.code === "storage_failed" && game.isHeld) return tabletIsFull();
  const isAway = trouble?.code === "war_away";
  if (trouble && !isAway) return troubleNotice(trouble, credential);
  if (copy || game.isHeld) return nothing;
  // The ticket may have been its first visit. site/offline.js draws again when that is done.
  if (isSite() && isSecureContext && !document.documentElement.hasAttribute("data-kept"))
    return html`<p class="hint">${t("site.keeping")}</p>`;
  // A phone that has had the tablet's reply knows what to do.
  if (game.isCutOff && game.snapshot?.referee)
    return html`<p class="hint">${t("referee.by_tablet")}</p>`;
  if (!isAway) return nothing;
  return notice("info", t(credential.role === "spectator" ? "referee.away" : "referee.go_to_it"));
}

export const tabletIsFull = () => notice("bad", explain({ code: "tablet_full" }));

/** @param {Trouble} trouble @param {Credential} credential */
export const troubleNotice = (trouble, credential) =>
  notice("bad", html`<p>${explain(trouble)}</p>${remedy(trouble, credential)}`);

/** @param {Trouble} trouble @param {Credential} credential */
function remedy(trouble, credential) {
  // Only the master's device can give a seat there.
  if (isSite()) return nothing;
  const rejoin = async () => {
    const refused = await enter(credential.code);
    if (refused?.code === "wrong_code") go("#/home");
    if (refused) toast(explain(refused));
  };
  const verb = t("trouble.rejoin");
  if (["unknown_device", "master_locked_out"].includes(trouble.code)) return button(verb, rejoin);
  if (trouble.code !== "replaced") return nothing;
  return button(verb, () =>
    confirm({ title: verb, text: t("trouble.rejoin_replaces"), verb }, rejoin),
  );
}
