// Signals the start of a side's half-turn, and its last seconds.

import { HURRY_MS, isNearlyUpUnlinked, timeLeft } from "../ui/clock.js";
import { t } from "../ui/i18n.js";
import { toast } from "../ui/screen.js";
import { signal } from "../ui/signal.js";
import { isOwnTurn } from "./panels/status.js";
import { isDone, viewOf } from "./plans.js";

/** @import { Game } from "./browser-types.js" */

/** @param {Game} game @returns To be called whenever time has passed or the view has changed. */
export function alarms(game) {
  const sounded = new Set();
  /** @param {"turn" | "hurry"} call @param {string} text */
  const once = (call, text) => {
    const key = JSON.stringify([call, viewOf(game).moment]);
    if (sounded.has(key)) return;
    sounded.add(key);
    signal(call);
    toast(text);
  };
  return () => {
    if (!isOwnTurn(game)) return;
    const left = timeLeft(game);
    const isOwed = () => !isDone(game, game.credential.role, viewOf(game).moment.turn);
    if (left !== undefined) once("turn", t("alarm.turn"));
    if (left !== undefined && left <= HURRY_MS && isOwed()) once("hurry", t("alarm.hurry"));
    // A plan that is done but unsent needs a courier.
    if (isNearlyUpUnlinked(game) && (isOwed() || game.outbox.length))
      once("hurry", t("alarm.hurry_unlinked"));
  };
}
