// What the master has in every game. Players' phones never have to run it.

import { codesButton } from "./codes.js";
import { WarCopy } from "./copies.js";
import { rivalHistories, saveButton } from "./war-files.js";

/** @typedef {typeof masterTools} MasterTools */

export const masterTools = {
  rivalHistories,
  codes: codesButton,
  menu: saveButton,
  /** @param {string} game @returns {import("../../sync/browser-types.js").Keeper} */
  copyOf: (game) => new WarCopy(game),
};
