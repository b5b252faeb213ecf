// The master's hand on the battle: start, pause, close, take back, and which seat he plays.

import { newDesk } from "../battle/desk.js";
import { present } from "../battle/outlook.js";
import { viewOf } from "../battle/plans.js";
import { DEPLOYMENT, isRegiment, MUSTER, SIDES, sideOf } from "../battle/terms.js";
import { halfTurnName, seatName } from "../battle/words.js";
import { button, confirm } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";

/** @import { Desk, Table } from "../battle/desk.js" */
/** @import { Game, Ruling } from "../battle/types.js" */

/**
 * The moment is fixed now, so that what he confirms is what he saw (S6).
 * @param {Game} game @param {Ruling} command @returns A function that sends it.
 */
export function ruling(game, command) {
  const { moment } = viewOf(game);
  return () => game.send(() => [{ command }], moment);
}

/** @param {Game} game @param {number} halfTurn @param {Ruling} command One that takes the battle back. */
export function confirmTakeBack(game, halfTurn, command) {
  const text = t("master.take_back_text", { turn: halfTurnName(halfTurn) });
  confirm(
    { title: t("command.take_back"), text, verb: t("command.take_back") },
    ruling(game, command),
  );
}

/** @param {Desk} desk @param {string | null} seat */
export const play = (desk, seat) => Object.assign(desk, newDesk(seat));

/**
 * On the tablet alone he passes from side to side with the turn. Against a phone he keeps his
 * seat, unless he only stood in for a phone.
 * @param {Game} game @param {Desk} desk
 */
export function followTheTurn(game, desk) {
  const { moment, setup, phones } = viewOf(game);
  if (desk.seat === null || moment.turn < DEPLOYMENT) return;
  const seats = setup.seats[moment.turn === DEPLOYMENT ? "initiator" : sideOf(moment.turn)];
  if (phones.includes(desk.seat)) play(desk, null);
  else play(desk, seats.some((seat) => phones.includes(seat)) ? desk.seat : seats[0]);
}

/** @param {Table} table */
export function controls({ game, desk }) {
  const view = viewOf(game);
  const { turn } = view.moment;
  const paused = view.clock.state === "paused";
  const pause = paused ? "resume" : "pause";
  return html`<div class="tiles master-controls">
      ${button(t(`command.${pause}`), ruling(game, { type: pause }), {
        icon: paused ? "play" : "pause",
        look: paused ? "primary" : "",
        disabled: view.clock.state === "stopped",
      })}
      ${closeButton(game)}
      ${button(
        t("command.take_back"),
        () => confirmTakeBack(game, turn - 1, { type: "take_back" }),
        {
          icon: "undo",
          disabled: turn === MUSTER,
        },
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
function closeButton(game) {
  const view = viewOf(game);
  const { turn } = view.moment;
  const close = ruling(game, { type: "close" });
  if (turn === MUSTER) {
    const ready = SIDES.every((side) => view.camps[side]?.verdict?.approved);
    return button(t("master.start"), close, { icon: "play", look: "primary", disabled: !ready });
  }
  const verb = t(turn === DEPLOYMENT ? "master.begin" : "master.close");
  const count = Object.values(present(game).pieces).filter(
    (one) => isRegiment(one) && !one.at,
  ).length;
  const text =
    turn === DEPLOYMENT
      ? t(count ? "master.begin_stragglers" : "master.begin_text", { count })
      : t("master.close_text", { turn: halfTurnName(turn) });
  return button(verb, () => confirm({ title: verb, text, verb }, close), {
    icon: "skip",
    disabled: view.result !== undefined,
  });
}
