// What a seat is called.

import { joined, t } from "./i18n.js";
import { naming } from "./naming.js";

/** "Red · senior", or "Red · Aldric". @param {string} side Its name. @param {string[]} seats The side's. @param {string} seat */
export function seatTitle(side, seats, seat) {
  const rank = seats.length > 1 && t(seats[0] === seat ? "seat.senior" : "seat.second");
  return joined([side, naming().generals[seat] ?? rank]);
}
