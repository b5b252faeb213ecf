// The master's part of the app. Players' phones never have to run it.

import { amendAt } from "./amend.js";
import { codesButton } from "./codes.js";
import { controls, followTheTurn } from "./controls.js";
import { WarCopy } from "./copies.js";
import { inbox } from "./inbox.js";
import { overview } from "./overview.js";
import { rivalHistories, saveButton } from "./war-files.js";

export { openLobby } from "./lobby.js";

/** @type {import("../battle/screen.js").MasterTools} */
export const tools = {
  controls,
  inbox,
  overview,
  rivalHistories,
  menu: (game) => [codesButton(game), saveButton(game)],
  copyOf: (game) => new WarCopy(game),
  tap: amendAt,
  turned: followTheTurn,
};

/** @type {import("../war/screen.js").MasterTools} */
export const forWar = {
  rivalHistories,
  codes: codesButton,
  menu: saveButton,
  copyOf: tools.copyOf,
};
