// Which seat the master plays himself.

import { newDesk } from "../battle/desk.js";
import { viewOf } from "../battle/plans.js";
import { DEPLOYMENT, sideOf } from "../battle/terms.js";

/** @import { Desk } from "../battle/desk.js" */
/** @import { Game } from "../battle/types.js" */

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
