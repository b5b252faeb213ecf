// What the master has in every game. Players' phones never have to run it.

import { codesButton } from "./codes.js";
import { WarCopy } from "./copies.js";
import { passButton } from "./pass-button.js";
import { refereeButton, refereeNotice } from "./referee/notices.js";
import { rivalHistories, saveButton } from "./war-files.js";

/** @typedef {typeof masterTools} MasterTools */
/** @typedef {import("../../sync/replica.js").Replica<any, any>} Game */

export const masterTools = {
  /** @param {Game} game */
  notices: (game) => [rivalHistories(game), refereeNotice(game)],
  codes: codesButton,
  /** @param {Game} game */
  menu: (game) => [refereeButton(game), passButton(game), saveButton(game)],
  /** @param {string} game @returns {import("../../sync/browser-types.js").Keeper} */
  copyOf: (game) => new WarCopy(game),
};
