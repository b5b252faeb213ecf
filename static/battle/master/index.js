// What the master has in a battle on top of what a player has.

import { masterTools } from "../../shared/master/index.js";
import { dragon } from "../flier.js";
import { amendmentPanel, tap } from "./amend.js";
import { clockAndResultButtons, controls } from "./controls.js";
import { inbox } from "./inbox.js";
import { overview } from "./overview.js";
import { inPublic, publicSwitch } from "./public.js";
import { followTheTurn } from "./seats.js";

/** @type {import("../screen.js").MasterTools} */
export const tools = {
  ...masterTools,
  controls,
  inbox,
  amendment: (context) => dragon()?.placingPanel(context) ?? amendmentPanel(context),
  inPublic,
  publicSwitch,
  overview,
  menu: (game) => [...clockAndResultButtons(game), masterTools.codes(game), masterTools.menu(game)],
  tap,
  onNewMoment: followTheTurn,
};
