// Surrendering, and withdrawing a surrender that is not yet sent.

import { button, confirm, notice } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { viewOf } from "./plans.js";
import { sideOfSeat } from "./terms.js";
import { revealText } from "./war-link.js";

/** @import { Game } from "./browser-types.js" */

/** @param {Game} game */
const queuedSurrender = (game) => game.outbox.find(({ command }) => command.type === "surrender");

/** B32. @param {Game} game */
export function surrenderButton(game) {
  const view = viewOf(game);
  if (view.result || queuedSurrender(game) || !sideOfSeat(view, game.credential.role))
    return nothing;
  const verb = t("command.surrender");
  const send = () => game.send(() => [{ command: { type: "surrender" } }], view.moment);
  const text = `${t("surrender.text")} ${revealText(view)}`;
  return button(verb, () => confirm({ title: verb, text, verb }, send), { icon: "flag" });
}

/** S9. @param {Game} game */
export function unsentSurrender(game) {
  const queued = queuedSurrender(game);
  if (!queued) return nothing;
  return notice(
    "warn",
    html`<p>${t("surrender.unsent")}</p>${button(t("surrender.withdraw"), () => game.withdraw(queued))}`,
  );
}
