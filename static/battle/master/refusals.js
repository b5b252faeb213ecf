// The cards for the master's own rulings that the server refused (S6).

import { bothValues, CLASHED, clashButtons } from "../../shared/master/clash.js";
import { button } from "../../ui/controls.js";
import { explain, t } from "../../ui/i18n.js";
import { dismissButton, dismissIfResent, refusalOf } from "../../ui/refusals.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { isRuling, viewOf } from "../plans.js";
import { halfTurnName } from "../words.js";
import { renewed, wasText } from "./edits.js";
import { isEdit, isForOneTurn, rulingText, summary, wantedText } from "./ruling-words.js";
import { rulingSender } from "./rulings.js";

/** @import { Game, StoredCommand } from "../browser-types.js" */
/** @import { Ruling } from "../types.js" */
/** @import { Card } from "../../shared/master/inbox.js" */

const MAY_STAND = ["moved_on", "decided_otherwise", CLASHED];

/** @param {Game} game @returns {Card[]} */
export const refusedRulings = (game) =>
  game.refused.flatMap((one) => (isRuling(one.command) ? refused(game, one, one.command) : []));

/**
 * One that came too late, or clashed with his other device, is sent again on one tap, unless its
 * half-turn is no longer the open one.
 * @param {Game} game @param {StoredCommand} stored @param {Ruling} ruling @returns {Card}
 */
function refused(game, stored, ruling) {
  const view = viewOf(game);
  const refusal = refusalOf(stored);
  const [made, now] = [stored.moment.turn, view.moment.turn];
  const missedItsTurn = isForOneTurn(ruling) && made !== now;
  const mayStand = !missedItsTurn && MAY_STAND.includes(refusal.code);
  const again = isEdit(ruling) ? renewed(game, ruling) : ruling;
  const present = isEdit(again) ? wasText(view, again) : "";
  const overwrites =
    mayStand &&
    present &&
    isEdit(ruling) &&
    (refusal.code === CLASHED || present !== wasText(view, ruling));
  const words = "answer" in ruling ? ruling.answer : "reason" in ruling && ruling.reason;
  const rule = rulingSender(game);
  const insist = async () => {
    await rule({ ...again, ...(refusal.code === "decided_otherwise" && { overrule: true }) });
    dismissIfResent(game, stored);
  };
  const about = JSON.stringify([view.moment, present]);
  return {
    key: stored.id,
    title: t(mayStand ? "inbox.to_confirm" : "inbox.refused"),
    subject: missedItsTurn
      ? t(made < now ? "inbox.turn_closed" : "inbox.turn_taken_back")
      : explain(refusal),
    body: html`<p>${overwrites ? summary(view, ruling) : rulingText(view, ruling, stored.moment)}</p>
      ${overwrites ? bothValues(present, wantedText(view, ruling)) : nothing}
      ${words ? html`<blockquote>${words}</blockquote>` : nothing}
      ${mayStand && made !== now && !view.result ? html`<p class="hint">${t("inbox.now", { turn: halfTurnName(now, view) })}</p>` : nothing}`,
    answers: overwrites
      ? clashButtons(() => game.dismiss(stored), insist, about)
      : [
          dismissButton(game, stored),
          mayStand ? button(t("inbox.confirm"), insist, { look: "primary", about }) : nothing,
        ],
  };
}
