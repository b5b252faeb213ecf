// The drawn table.

import { html } from "../../vendor/lit-html/lit-html.js";

/** @import { Frame, Game } from "../types.js" */

/** @param {Game} game @returns {(frame: Frame) => unknown} Draws it, once the game has a view. */
export const drawnTable = (game) => (frame) => html`${frame.menu}${game.game}`;
