// The state of the link, and how much is still to be sent over it.

import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { t, timeOfDay } from "./i18n.js";
import { icon } from "./icons.js";

/** @param {import("../sync/replica.js").Replica<any, any>} game */
export function linkFacts(game) {
  const state = game.online ? "online" : "offline";
  const count = game.outbox.length;
  const unsent = html`<span class="fact unsent-count ${count ? "some" : ""}">${t("status.unsent", { count })}</span>`;
  const asOf = t("status.as_of", { time: timeOfDay(game.snapshot?.as_of_ms ?? 0) });
  return html`<span class="fact link-state ${state}" role="status">${icon(state)}${t(`status.${state}`)}</span>
    ${game.credential.role === "spectator" ? nothing : unsent}
    ${game.online ? nothing : html`<span class="fact">${asOf}</span>`}`;
}
