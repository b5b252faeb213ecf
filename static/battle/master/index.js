// What the master has in a battle on top of what a player has.

import { masterTools } from "../../shared/master/index.js";
import { dragon } from "../flier.js";
import { viewOf } from "../plans.js";
import { SIDES } from "../terms.js";
import { amendmentPanel, tap } from "./amend.js";
import { clockAndResultButtons, controls } from "./controls.js";
import { inbox } from "./inbox.js";
import { overview } from "./overview.js";
import { inPublic, publicSwitch } from "./public.js";
import { computerButton, followTheTurn } from "./seats.js";

/** @param {import("../context.js").Context} context */
function menu(context) {
  const { game } = context;
  const rare = [dragon()?.placingButton(context), SIDES.map((side) => computerButton(game, side))];
  return [
    clockAndResultButtons(game),
    masterTools.codes(game),
    viewOf(game).result ? [] : rare,
    masterTools.menu(game),
  ];
}

/** @type {import("../screen.js").MasterTools} */
export const tools = {
  ...masterTools,
  controls,
  inbox,
  amendment: (context) => dragon()?.placingPanel(context) ?? amendmentPanel(context),
  inPublic,
  publicSwitch,
  overview,
  menu,
  tap,
  onNewMoment: followTheTurn,
};
