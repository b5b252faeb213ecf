// Which seat the master plays himself, and which side he leaves to the computer.

import { button, confirm } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { closeDialog } from "../../ui/screen.js";
import { newUiState } from "../context.js";
import { present } from "../outlook.js";
import { viewOf } from "../plans.js";
import { isComputer } from "../stand-in.js";
import { DEPLOYMENT, isRegiment, sideOf } from "../terms.js";
import { sideName } from "../words.js";
import { queued, rulingSender } from "./rulings.js";

/** @import { UiState } from "../context.js" */
/** @import { Game } from "../browser-types.js" */
/** @import { Side } from "../types.js" */

/** @param {UiState} ui @param {string | null} seat */
export const play = (ui, seat) => Object.assign(ui, newUiState(seat));

/** B6: the regiments that have yet to be deployed. @param {Game} game */
export function stragglers(game) {
  if (viewOf(game).moment.turn !== DEPLOYMENT) return [];
  return Object.values(present(game).pieces).filter((one) => isRegiment(one) && !one.at);
}

/**
 * On the tablet alone he passes from side to side with the turn. Against a phone or the computer
 * he keeps his seat, unless he only stood in for a phone.
 * @param {Game} game @param {UiState} ui
 */
export function followTheTurn(game, ui) {
  const view = viewOf(game);
  const { moment, setup, phones } = view;
  if (ui.seat === null || moment.turn < DEPLOYMENT) return;
  const side = moment.turn === DEPLOYMENT ? "initiator" : sideOf(moment.turn);
  const seats = setup.seats[side];
  const isPlayed = isComputer(view, side) || seats.some((seat) => phones.includes(seat));
  if (phones.includes(ui.seat)) play(ui, null);
  else play(ui, isPlayed ? ui.seat : seats[0]);
}

/** Reflects his queued rulings, so that he can undo them with no link. @param {Game} game @param {Side} side */
export function computerButton(game, side) {
  const view = viewOf(game);
  const rule = rulingSender(game);
  const asked = queued(game).flatMap((one) =>
    one.type === "seat_computer" && one.side === side ? [one.playing] : [],
  );
  const playing = asked.at(-1) ?? isComputer(view, side);
  const toggle = () => rule({ type: "seat_computer", side, playing: !playing });
  const name = sideName(view, side);
  const takeBack = () => {
    closeDialog();
    toggle();
  };
  if (playing) return button(`${t("computer.take_back")}: ${name}`, takeBack);
  const verb = t("command.seat_computer");
  const title = `${verb}: ${name}`;
  return button(title, () => confirm({ title, text: t("computer.seat_text"), verb }, toggle));
}
