// Which seat the master plays himself, and which side he leaves to the computer.

import { newDesk } from "../battle/desk.js";
import { present } from "../battle/outlook.js";
import { viewOf } from "../battle/plans.js";
import { isComputer } from "../battle/stand-in.js";
import { DEPLOYMENT, isRegiment, sideOf } from "../battle/terms.js";
import { sideName } from "../battle/words.js";
import { button, confirm } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { queued, ruler } from "./rulings.js";

/** @import { Desk } from "../battle/desk.js" */
/** @import { Game, Side } from "../battle/types.js" */

/** @param {Desk} desk @param {string | null} seat */
export const play = (desk, seat) => Object.assign(desk, newDesk(seat));

/** B6: the regiments that have yet to be deployed. @param {Game} game */
export function stragglers(game) {
  if (viewOf(game).moment.turn !== DEPLOYMENT) return [];
  return Object.values(present(game).pieces).filter((one) => isRegiment(one) && !one.at);
}

/**
 * On the tablet alone he passes from side to side with the turn. Against a phone or the computer
 * he keeps his seat, unless he only stood in for a phone.
 * @param {Game} game @param {Desk} desk
 */
export function followTheTurn(game, desk) {
  const view = viewOf(game);
  const { moment, setup, phones } = view;
  if (desk.seat === null || moment.turn < DEPLOYMENT) return;
  const side = moment.turn === DEPLOYMENT ? "initiator" : sideOf(moment.turn);
  const seats = setup.seats[side];
  const isPlayed = isComputer(view, side) || seats.some((seat) => phones.includes(seat));
  if (phones.includes(desk.seat)) play(desk, null);
  else play(desk, isPlayed ? desk.seat : seats[0]);
}

/** It answers to what he has queued, so that he can undo that with no link. @param {Game} game @param {Side} side */
export function computerButton(game, side) {
  const view = viewOf(game);
  const rule = ruler(game);
  const asked = queued(game).flatMap((one) =>
    one.type === "seat_computer" && one.side === side ? [one.playing] : [],
  );
  const playing = asked.at(-1) ?? isComputer(view, side);
  const toggle = () => rule({ type: "seat_computer", side, playing: !playing });
  const name = sideName(view, side);
  if (playing) return button(`${t("computer.take_back")}: ${name}`, toggle);
  const verb = t("command.seat_computer");
  const title = `${verb}: ${name}`;
  return button(title, () => confirm({ title, text: t("computer.seat_text"), verb }, toggle));
}
