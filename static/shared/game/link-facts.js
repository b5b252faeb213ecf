// Who referees, the state of the link, and how much is still to be sent over it.

import { isPractice } from "../../sync/ids.js";
import { asOf } from "../../ui/clock.js";
import { t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";

/** @import { Replica } from "../../sync/replica.js" */

/** @param {Replica<any, any>} game @param {number} count Of what is unsent. */
export function linkState(game, count) {
  const state = game.online ? "online" : "offline";
  const text = t("status.unsent", { count });
  const unsent = html`<span class="fact unsent-count ${count ? "some" : "none"}" data-room=${text}>${count ? text : nothing}</span>`;
  const held = isPractice(game.game) ? "referee.this_device" : "referee.tablet";
  const referee = html`${icon(game.isHeld ? "tablet" : "online")}<span class="caption">${t("referee.caption")}</span>
    ${t(game.isHeld ? held : "referee.server")}`;
  return html`<span class="fact link-state ${state}" role="status">
      ${game.online ? referee : [icon("offline"), t(withNoReferee(game))]}
    </span>
    ${game.credential.role === "spectator" ? nothing : unsent}`;
}

/** @param {Replica<any, any>} game */
function withNoReferee({ isHeld, trouble }) {
  if (isHeld) return "referee.not_yet";
  return trouble?.code === "war_away" ? "referee.tablet" : "status.offline";
}

/** With no link, also how old the view is. @param {Replica<any, any>} game */
export const linkFacts = (game) => html`${linkState(game, game.outbox.length)}
  ${game.online ? nothing : html`<span class="fact">${asOf(game)}</span>`}`;
