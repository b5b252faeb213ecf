// What the projector shows of a battle.

import { t } from "../../ui/i18n.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { annotate } from "../advice/scenery.js";
import { board } from "../board/board.js";
import { contextOf, newUiState } from "../context.js";
import { useBattleNaming } from "../naming.js";
import { logEntries } from "../panels/log.js";
import { standIns, standstill } from "../panels/status.js";
import { sceneOf } from "../scenery.js";
import { DEPLOYMENT, roundOf, SIDES, sideOf } from "../terms.js";
import { stageName } from "../words.js";
import { banner, menOf } from "./armies.js";

/** @import { Display } from "../../shared/replay/projector.js" */
/** @import { Game } from "../browser-types.js" */
/** @import { Side, View } from "../types.js" */

/** @param {View} view @param {Game} game @returns {Display} */
export function display(view, game) {
  useBattleNaming(view.setup);
  const context = contextOf(game, newUiState(null));
  const { turn } = view.moment;
  const round = view.result?.round ?? roundOf(turn);
  const { rounds } = view.setup.rulebook.settings;
  return {
    field: board(annotate(sceneOf(context), context), { label: t("board") }),
    name: view.setup.name,
    stage: turn > DEPLOYMENT ? t("status.round", { round, rounds }) : stageName(turn),
    body: html`${turn > DEPLOYMENT ? html`<div class="armies">${SIDES.map((side) => army(view, side))}</div>` : nothing}
      ${standIns(view)} ${standstill(view)}
      <div class="latest">${logEntries(view, latest(view))}</div>`,
  };
}

/** @param {View} view @param {Side} side */
function army(view, side) {
  const isMoving = !view.result && sideOf(view.moment.turn) === side;
  const needed = view.setup.rulebook.settings.hold_rounds;
  return html`<section class="army ${side} ${isMoving ? "moving" : ""}">
    <h2>${banner(view, side)}</h2>
    <p class="men">${t("men", { count: menOf(view, side) })}</p>
    <p class="hold">${t("projector.hold", { held: view.holds[side].count, needed })}</p>
    <p class="turn">${isMoving ? t("projector.moving") : nothing}</p>
  </section>`;
}

/** The half-turn that closed last, and the master's rulings since, the newest first. @param {View} view */
function latest({ log }) {
  const entries = Object.values(log);
  const report = entries.map(({ type }) => type).lastIndexOf("report");
  return entries.slice(Math.max(0, report)).reverse();
}
