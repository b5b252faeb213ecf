// The master's part of the app. Players' phones never have to run it.

import { placingPanel } from "../dragon/battle/placing.js";
import { amendmentPanel, tap } from "./amend.js";
import { codesButton } from "./codes.js";
import { clockAndResultButtons, controls } from "./controls.js";
import { WarCopy } from "./copies.js";
import { inbox } from "./inbox.js";
import { overview } from "./overview.js";
import { inPublic, publicSwitch } from "./public.js";
import { followTheTurn } from "./seats.js";
import { rivalHistories, saveButton } from "./war-files.js";

export { openLobby } from "./lobby.js";

/** @type {import("../battle/screen.js").MasterTools} */
export const tools = {
  controls,
  inbox,
  amendment: (table) => placingPanel(table) ?? amendmentPanel(table),
  inPublic,
  publicSwitch,
  overview,
  rivalHistories,
  menu: (game) => [...clockAndResultButtons(game), codesButton(game), saveButton(game)],
  copyOf: (game) => new WarCopy(game),
  tap,
  turned: followTheTurn,
};

/** @type {import("../war/screen.js").MasterTools} */
export const basics = {
  rivalHistories,
  codes: codesButton,
  menu: saveButton,
  copyOf: tools.copyOf,
};
