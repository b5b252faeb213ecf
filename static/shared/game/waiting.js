// A game's screen before its first view has come.

import { rootOf } from "../../sync/ids.js";
import { isSite } from "../../sync/site.js";
import { notice } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { menuButton } from "../../ui/menu.js";
import { troubles } from "../../ui/troubles.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { backButton, courierButton } from "./entries.js";

/** @param {import("../../sync/replica.js").Replica<any, any>} game @param {unknown} [notices] The master's. */
export function waitingPage(game, notices) {
  // A war's battle can be entered with no link, and so before it has ever been seen.
  const needsCourier =
    !game.online && !game.isHeld && (isSite() || game.game !== rootOf(game.game));
  const awaited = game.isHeld ? "referee.not_yet" : "trouble.connecting";
  const isExplained = game.trouble || (game.isHeld && notices);
  return html`<main class="page narrow stack">
    <header class="row">${menuButton()}<h1>${game.credential.name ?? "Macromap"}</h1></header>
    ${troubles(game)} ${isExplained ? nothing : notice("info", t(awaited))} ${notices}
    ${needsCourier ? courierButton(game) : nothing} ${backButton(game)}
  </main>`;
}
