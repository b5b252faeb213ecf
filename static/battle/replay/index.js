// The record of a battle, in a dialog: its replay, its report, and its dice.

import { dicePage } from "../../shared/replay/dice.js";
import { openReader } from "../../shared/replay/reader.js";
import { notice } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { viewOf } from "../plans.js";
import { SIDES, sideOfSeat } from "../terms.js";
import { isSealed, warLink } from "../war-link.js";
import { sideName } from "../words.js";
import { reportPage } from "./report.js";
import { replayPage } from "./steps.js";

/** @import { Game } from "../browser-types.js" */
/** @import { Side } from "../types.js" */

/** Whether everyone may see all of it. @param {Game} game */
const isOpen = (game) => Boolean(viewOf(game).result) && !isSealed(viewOf(game));

/** @param {Game} game */
function sealNotice(game) {
  if (!viewOf(game).result || isOpen(game)) return nothing;
  return notice("info", html`<p>${t("sealing.sealed")}</p>${warLink()?.unsealButton()}`);
}

/** The master has the seed and the record of a sealed battle too. @param {Game} game */
const hasRecord = (game) =>
  game.credential.role === "master" ? Boolean(viewOf(game).result) : isOpen(game);

/** @param {Game} game */
function eyesFor(game) {
  const view = viewOf(game);
  const { role } = game.credential;
  if (isOpen(game)) return ["all", ...SIDES, "public"];
  // Someone may be looking over the master's shoulder.
  if (role === "master") return ["public", ...SIDES, "all"];
  const own = sideOfSeat(view, role);
  return own && view.result ? [own, "public"] : [own ?? "public"];
}

/** @param {Game} game */
export const openRecord = (game) =>
  openReader(game, {
    title: t("record.title"),
    isOver: () => hasRecord(game),
    notice: () => sealNotice(game),
    eyes: () => eyesFor(game),
    nameOf: (side) => sideName(viewOf(game), /** @type {Side} */ (side)),
    turnOf: ({ moment }) => moment.turn,
    replay: replayPage,
    report: reportPage,
    dice: (seed) =>
      dicePage(game, { name: viewOf(game).setup.name, isOver: hasRecord(game), seed }),
  });
