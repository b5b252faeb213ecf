// The public view, for when someone is looking at the master's tablet (S11).

import { iconButton } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { prefer, preference } from "../../ui/preferences.js";
import { toast } from "../../ui/screen.js";
import { viewOf } from "../plans.js";

/** @import { Game } from "../browser-types.js" */

/** Kept on the device, so that a reload reveals no secret. @param {Game} game */
const isPublic = (game) => preference(`public/${game.place}`) === "on";

/** @param {Game} game */
export function publicSwitch(game) {
  const pressed = isPublic(game);
  const flip = () => {
    prefer(`public/${game.place}`, pressed ? "off" : "on");
    toast("");
  };
  return iconButton("eye", t("master.public_view"), flip, { look: "bare", pressed });
}

/**
 * A spectator's game, built from what a spectator may have. It follows the master's own, since a
 * dialog keeps the game that it was opened with.
 * @param {Game} game @returns {Game | null}
 */
export function inPublic(game) {
  if (!isPublic(game)) return null;
  const shown = {
    game: game.game,
    place: game.place,
    credential: { role: "spectator" },
    commands: [],
    outbox: [],
    refused: [],
    heardMs: {},
    get online() {
      return game.online;
    },
    get nowMs() {
      return game.nowMs;
    },
    get snapshot() {
      return { ...game.snapshot, view: viewOf(game).public };
    },
  };
  return /** @type {Game} */ (/** @type {unknown} */ (shown));
}
