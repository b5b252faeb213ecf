// What the master has in every game. Players' phones never have to run it.

import { codesButton } from "./codes.js";
import { WarCopy } from "./copies.js";
import { passButton } from "./pass-button.js";
import { rivalHistories, saveButton } from "./war-files.js";

/** @typedef {typeof masterTools} MasterTools */

export const masterTools = {
  rivalHistories,
  codes: codesButton,
  /** @param {import("../../sync/replica.js").Replica<any, any>} game */
  menu: (game) => [passButton(game), saveButton(game)],
  /** @param {string} game @returns {import("../../sync/browser-types.js").Keeper} */
  copyOf: (game) => new WarCopy(game),
};
