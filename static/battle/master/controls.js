// The master's buttons in a battle: start, pause, close, take back, and his inbox's count.

import { inboxButton } from "../../shared/master/inbox.js";
import { button, confirm } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { viewOf } from "../plans.js";
import { DEPLOYMENT, MUSTER, SIDES } from "../terms.js";
import { halfTurnName, seatName } from "../words.js";
import { endingTitle, openClock, openEnding, openTakeBack } from "./dialogs.js";
import { inbox, waiting } from "./inbox.js";
import { pauseButton } from "./pause.js";
import { afterTakingsBack, queued, rulingSender, verdictOn } from "./rulings.js";
import { play, stragglers } from "./seats.js";

/** @import { Context } from "../context.js" */
/** @import { Game } from "../browser-types.js" */

/** @param {Context} context */
export function controls(context) {
  const { game, ui } = context;
  const view = viewOf(game);
  return html`<div class="tiles master-controls">
      ${pauseButton(game)} ${closeButton(game)} ${takeBackButton(game)}
      ${inboxButton(
        () => waiting(context),
        () => inbox(context),
      )}
    </div>
    ${
      ui.seat && !view.result
        ? html`<div class="playing row">
            <strong>${t("master.playing", { seat: seatName(view, ui.seat) })}</strong>
            ${button(t("master.stop_playing"), () => play(ui, null))}
          </div>`
        : nothing
    }`;
}

/** @param {Game} game */
export function clockAndResultButtons(game) {
  const { clock, inbox: matters } = viewOf(game);
  const stopped = clock.state === "stopped" || matters?.wanted;
  return [
    stopped ? nothing : button(t("command.set_clock"), () => openClock(game), { icon: "clock" }),
    button(endingTitle(game), () => openEnding(game), { icon: "flag" }),
  ];
}

/** @param {Game} game */
const takeBackButton = (game) =>
  button(t("command.take_back"), () => openTakeBack(game), {
    icon: "undo",
    about: JSON.stringify(viewOf(game).moment),
    disabled: afterTakingsBack(game).turn === MUSTER,
  });

/** @param {Game} game */
function closeButton(game) {
  const view = viewOf(game);
  const { turn } = view.moment;
  const rule = rulingSender(game);
  const close = () => rule({ type: "close" });
  const isLeaving = queued(game).some(({ type }) => type === "close" || type === "take_back");
  const disabled = Boolean(view.result || view.inbox?.wanted) || isLeaving;
  if (turn === MUSTER) {
    const ready = SIDES.every((side) => verdictOn(game, side)?.approved);
    return button(t("master.start"), close, {
      icon: "play",
      look: "primary",
      disabled: disabled || !ready,
    });
  }
  const verb = t(turn === DEPLOYMENT ? "master.begin" : "master.close");
  const count = stragglers(game).length;
  const text =
    turn === DEPLOYMENT
      ? t(count ? "master.begin_stragglers" : "master.begin_text", { count })
      : t("master.close_text", { turn: halfTurnName(turn, view) });
  return button(verb, () => confirm({ title: verb, text, verb }, close), {
    icon: "skip",
    about: JSON.stringify(view.moment),
    disabled,
  });
}
