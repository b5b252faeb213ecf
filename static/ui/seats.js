// What a seat is called.

import { t } from "./i18n.js";

/** "Red · senior". @param {string} side Its name. @param {string[]} seats The side's. @param {string} seat */
export const seatTitle = (side, seats, seat) =>
  seats.length === 1 ? side : `${side} · ${t(seats[0] === seat ? "seat.senior" : "seat.second")}`;
