// The master's hand on the battle: start, pause, close, take back, and his inbox's count.

import { present } from "../battle/outlook.js";
import { viewOf } from "../battle/plans.js";
import { DEPLOYMENT, isRegiment, MUSTER, SIDES } from "../battle/terms.js";
import { halfTurnName, seatName } from "../battle/words.js";
import { button, confirm } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { inboxButton } from "./cards.js";
import { endingTitle, openClock, openEnding, openTakeBack } from "./dialogs.js";
import { inbox, waiting } from "./inbox.js";
import { queued, ruler } from "./rulings.js";
import { play } from "./seats.js";

/** @import { Table } from "../battle/desk.js" */
/** @import { Game, Side } from "../battle/types.js" */

/** @param {Table} table */
export function controls(table) {
  const { game, desk } = table;
  const view = viewOf(game);
  return html`<div class="tiles master-controls">
      ${pauseButton(game)} ${closeButton(game)}
      ${button(t("command.take_back"), () => openTakeBack(game), { icon: "undo", disabled: view.moment.turn === MUSTER })}
      ${inboxButton(
        () => waiting(table),
        () => inbox(table),
      )}
    </div>
    ${
      desk.seat && !view.result
        ? html`<div class="playing row">
            <strong>${t("master.playing", { seat: seatName(view, desk.seat) })}</strong>
            ${button(t("master.stop_playing"), () => play(desk, null))}
          </div>`
        : nothing
    }`;
}

/** @param {Game} game */
export function clockAndResultButtons(game) {
  const stopped = viewOf(game).clock.state === "stopped";
  return [
    stopped ? nothing : button(t("command.set_clock"), () => openClock(game), { icon: "clock" }),
    button(endingTitle(game), () => openEnding(game), { icon: "flag" }),
  ];
}

/** It answers to what he has queued, so that he can undo that with no link. @param {Game} game */
function pauseButton(game) {
  const { clock } = viewOf(game);
  const last = queued(game)
    .filter(({ type }) => type === "pause" || type === "resume")
    .at(-1);
  const paused = last ? last.type === "pause" : clock.state === "paused";
  const type = paused ? "resume" : "pause";
  return button(t(`command.${type}`), () => ruler(game)({ type }), {
    icon: paused ? "play" : "pause",
    look: paused ? "primary" : "",
    disabled: clock.state === "stopped",
  });
}

/** @param {Game} game @param {Side} side */
const isApproved = (game, side) =>
  viewOf(game).camps[side]?.verdict?.approved ||
  queued(game).some((one) => one.type === "judge_army" && one.side === side && one.approved);

/** @param {Game} game */
function closeButton(game) {
  const view = viewOf(game);
  const { turn } = view.moment;
  const rule = ruler(game);
  const close = () => rule({ type: "close" });
  const disabled = view.result !== undefined || queued(game).some(({ type }) => type === "close");
  if (turn === MUSTER) {
    const ready = SIDES.every((side) => isApproved(game, side));
    return button(t("master.start"), close, {
      icon: "play",
      look: "primary",
      disabled: disabled || !ready,
    });
  }
  const verb = t(turn === DEPLOYMENT ? "master.begin" : "master.close");
  const count = Object.values(present(game).pieces).filter(
    (one) => isRegiment(one) && !one.at,
  ).length;
  const text =
    turn === DEPLOYMENT
      ? t(count ? "master.begin_stragglers" : "master.begin_text", { count })
      : t("master.close_text", { turn: halfTurnName(turn, view) });
  return button(verb, () => confirm({ title: verb, text, verb }, close), {
    icon: "skip",
    disabled,
  });
}
