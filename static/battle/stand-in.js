// What everyone is told while the computer stands in for a side.

import { button, notice } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { deployOf, musterOf, ordersOf, viewOf, writePlan } from "./plans.js";
import { DEPLOYMENT, MUSTER } from "./terms.js";
import { sideName } from "./words.js";

/** @import { Seated } from "./context.js" */
/** @import { ComputerSeated, Entry, Side, View } from "./types.js" */

/** A view that an older build stored has no such list. @param {View} view @param {Side} side */
export const isComputer = (view, side) => view.computer?.includes(side) ?? false;

/** Any plan from one of its seats takes a side back, so the button sends the open one. @param {Seated} context */
export function standInNotice({ game, seat, side, halfTurn }) {
  const view = viewOf(game);
  if (game.credential.role === "master") return nothing;
  if (!isComputer(view, side)) return welcomeBack(view, side);
  const takeOver = () =>
    writePlan(game, seat, halfTurn, () => {
      if (halfTurn === MUSTER) return musterOf(game, seat);
      const plan = halfTurn === DEPLOYMENT ? deployOf(game, seat) : ordersOf(game, seat, halfTurn);
      return { ...plan, done: false };
    });
  return notice(
    "warn",
    html`<p>${t("computer.has_your_side")}</p>
      ${button(t("computer.take_over"), takeOver, { look: "primary" })}`,
  );
}

/** Only before round 1: later the news panel says it. @param {View} view @param {Side} side */
function welcomeBack({ log, moment }, side) {
  const stoodIn = (/** @type {Entry} */ one) => one.type === "computer_seated" && one.side === side;
  const isNews = moment.turn <= DEPLOYMENT && Object.values(log).some(stoodIn);
  return isNews ? notice("good", t("computer.yours_again")) : nothing;
}

/** The log's entry. @param {View} view @param {ComputerSeated} entry */
export function handoverEntry(view, { side, playing, by }) {
  const params = { side: sideName(view, side) };
  const text = playing ? t("computer.log.seated", params) : t(`computer.log.left.${by}`, params);
  return html`<h3 class=${side}>${text}</h3>`;
}
