// The record of a battle, in a dialog: its replay, its report, and its dice.

import { dicePage } from "../../shared/replay/dice.js";
import { openReader } from "../../shared/replay/reader.js";
import { t } from "../../ui/i18n.js";
import { viewOf } from "../plans.js";
import { SIDES, sideOfSeat } from "../terms.js";
import { sideName } from "../words.js";
import { reportPage } from "./report.js";
import { replayPage } from "./steps.js";

/** @import { Game } from "../browser-types.js" */
/** @import { Side } from "../types.js" */

/** @param {Game} game */
function eyesFor(game) {
  const view = viewOf(game);
  const { role } = game.credential;
  if (view.result) return ["all", ...SIDES, "public"];
  // Someone may be looking over the master's shoulder.
  if (role === "master") return ["public", ...SIDES, "all"];
  return [sideOfSeat(view, role) ?? "public"];
}

/** @param {Game} game */
export const openRecord = (game) =>
  openReader(game, {
    title: t("record.title"),
    isOver: () => Boolean(viewOf(game).result),
    eyes: () => eyesFor(game),
    nameOf: (side) => sideName(viewOf(game), /** @type {Side} */ (side)),
    turnOf: ({ moment }) => moment.turn,
    replay: replayPage,
    report: reportPage,
    dice: (seed) =>
      dicePage(game, { name: viewOf(game).setup.name, isOver: !!viewOf(game).result, seed }),
  });
