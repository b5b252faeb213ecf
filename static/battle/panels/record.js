// The record's entries in a battle's menu. What they open is loaded only when it is asked for.

import { button } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { go } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { viewOf } from "../plans.js";

/** @import { Game } from "../browser-types.js" */

/** @param {Game} game */
export function recordButton(game) {
  const open = async () => (await import("../replay/index.js")).openRecord(game);
  return button(t("record.title"), open, { icon: "play" });
}

/** @param {Game} game */
export function recordMenu(game) {
  const printer = () => import("../print/index.js");
  const { setup, flier } = viewOf(game);
  const printRules = async () =>
    (await printer()).printRules(setup.name, setup.rulebook, [], Boolean(flier));
  const project = () => go(`#/projector/${game.game}`);
  return html`${recordButton(game)}
    ${game.credential.role === "spectator" ? button(t("projector.title"), project, { icon: "eye" }) : nothing}
    <div class="row">
      ${button(t("print.position"), async () => (await printer()).printPosition(game))}
      ${button(t("print.rules"), printRules)}
    </div>`;
}
