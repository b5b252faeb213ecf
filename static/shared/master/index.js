// What the master has in every game. Players' phones never have to run it.

import { isSite } from "../../sync/site.js";
import { nothing } from "../../vendor/lit-html/lit-html.js";
import { failingBackups } from "./backups.js";
import { codesButton } from "./codes.js";
import { WarCopy } from "./copies.js";
import { unmendedDamage } from "./damage.js";
import { helpButton } from "./help.js";
import { passButton } from "./pass-button.js";
import { refereeButton, refereeNotice } from "./referee/notices.js";
import { mastersButton, signatureHint } from "./second-masters.js";
import { rivalHistories, saveButton } from "./war-files.js";

/** @typedef {typeof masterTools} MasterTools */
/** @typedef {import("../../sync/replica.js").Replica<any, any>} Game */

/**
 * S19: a second master has neither the codes nor a copy of the war.
 * @param {(game: Game) => unknown} draw @param {(game: Game) => unknown} [instead]
 */
const headOnly =
  (draw, instead = () => nothing) =>
  (/** @type {Game} */ game) =>
    game.credential.signature ? instead(game) : draw(game);

const headMenu = headOnly(
  (game) =>
    isSite()
      ? [passButton(game), saveButton(game)]
      : [refereeButton(game), passButton(game), mastersButton(game), saveButton(game)],
  signatureHint,
);

export const masterTools = {
  notices: headOnly((game) => [
    rivalHistories(game),
    unmendedDamage(game),
    refereeNotice(game),
    failingBackups(game),
  ]),
  codes: headOnly(codesButton),
  menu: (/** @type {Game} */ game) => [headMenu(game), helpButton()],
  /** @param {string} game @returns {import("../../sync/browser-types.js").Keeper} */
  copyOf: (game) => new WarCopy(game),
};
