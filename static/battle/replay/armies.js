// The two armies, named and counted.

import { sideMark } from "../../ui/naming.js";
import { html } from "../../vendor/lit-html/lit-html.js";
import { sideName } from "../words.js";

/** @import { Side, View } from "../types.js" */

/** @param {View} view @param {Side} side */
export const piecesOf = ({ pieces }, side) =>
  Object.values(pieces).filter((piece) => piece.side === side);

/** @param {View} view @param {Side} side */
export const menOf = (view, side) =>
  piecesOf(view, side).reduce((sum, { at, men }) => sum + (at ? men : 0), 0);

/** A side's name after the shape of its counters. @param {View} view @param {Side} side */
export const banner = (view, side) => html`<span class="banner ${side}">
  ${sideMark(side)}
  <span>${sideName(view, side)}</span>
</span>`;
