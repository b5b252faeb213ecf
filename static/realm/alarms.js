// Signals the start of a faction's impulse, its last seconds, its battle, and an enemy to ambush.

import { HURRY_MS, isNearlyUpUnlinked, timeLeft } from "../ui/clock.js";
import { t } from "../ui/i18n.js";
import { toast } from "../ui/screen.js";
import { signal } from "../ui/signal.js";
import { impulseKey, isActing } from "./context.js";
import { battlesOn } from "./panels/battles.js";
import { isAsked } from "./panels/entering.js";

/** @param {import("./context.js").Context} context @returns To be called whenever time has passed or the view has changed. */
export function alarms(context) {
  const sounded = new Set();
  /** @param {"turn" | "hurry"} call @param {string | number} occasion @param {string} text */
  function once(call, occasion, text) {
    const key = JSON.stringify([call, occasion, context.view.moment.takebacks]);
    if (sounded.has(key)) return;
    sounded.add(key);
    signal(call);
    toast(text);
  }
  return () => {
    const { realm, view, faction, master } = context;
    if (master || !faction || realm.trouble) return;
    for (const { declared, is_open, dispatch } of battlesOn(view)) {
      const isDue = is_open && !dispatch && declared.factions.includes(faction);
      if (isDue) once("turn", declared.battle, t("war.is_open"));
    }
    // A toast would cover the buttons that answer it.
    if (isAsked(context)) once("hurry", `ambush ${view.entering?.number}`, "");
    if (!isActing(context)) return;
    once("turn", impulseKey(view.land), t("realm.your_impulse"));
    if ((timeLeft(realm) ?? Infinity) <= HURRY_MS) {
      once("hurry", impulseKey(view.land), t("alarm.hurry"));
    }
    if (isNearlyUpUnlinked(realm)) once("hurry", impulseKey(view.land), t("alarm.hurry_unlinked"));
  };
}
