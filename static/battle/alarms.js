// Signals the start of a side's half-turn, and its last seconds.

import { HURRY_MS, timeLeft } from "../ui/clock.js";
import { t } from "../ui/i18n.js";
import { toast } from "../ui/screen.js";
import { signal } from "../ui/signal.js";
import { isOwnTurn } from "./panels/status.js";
import { isDone, viewOf } from "./plans.js";

/** @import { Game } from "./browser-types.js" */

/** @param {Game} game @returns To be called whenever time has passed or the view has changed. */
export function alarms(game) {
  const sounded = new Set();
  /** @param {"turn" | "hurry"} call */
  const once = (call) => {
    const key = JSON.stringify([call, viewOf(game).moment]);
    if (sounded.has(key)) return;
    sounded.add(key);
    signal(call);
    toast(t(`alarm.${call}`));
  };
  return () => {
    const left = timeLeft(game);
    if (left === undefined || !isOwnTurn(game)) return;
    once("turn");
    if (left <= HURRY_MS && !isDone(game, game.credential.role, viewOf(game).moment.turn))
      once("hurry");
  };
}
