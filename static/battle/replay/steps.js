// The battle's board at any step of its history, with what led to it.

import { stepPage } from "../../shared/replay/stepping.js";
import { t } from "../../ui/i18n.js";
import { annotate } from "../advice/scenery.js";
import { board } from "../board/board.js";
import { contextOf, newUiState } from "../context.js";
import { logEntries } from "../panels/log.js";
import { roster } from "../panels/rows.js";
import { standstill } from "../panels/status.js";
import { sceneOf } from "../scenery.js";
import { halfTurnName } from "../words.js";

/** @import { Game } from "../browser-types.js" */
/** @import { View } from "../types.js" */

/** @param {View[]} frames @param {number} index @param {(index: number) => void} goTo */
export function replayPage(frames, index, goTo) {
  const view = frames[index];
  // A frame has no plans, so the context reads only the game's view.
  const context = contextOf(/** @type {Game} */ ({ snapshot: { view } }), newUiState(null));
  const news = Object.values(view.log).slice(Object.keys(frames[index - 1]?.log ?? {}).length);
  const step = {
    name: stepName(frames, index),
    stage: board(annotate(sceneOf(context), context), { label: t("board") }),
    told: [standstill(view), logEntries(view, news), roster(context.board)],
  };
  return stepPage(step, { index, last: frames.length - 1, goTo });
}

/** The half-turn that has just closed, or the one in which the master ruled. @param {View[]} frames @param {number} index */
function stepName(frames, index) {
  if (index === 0) return t("stage.deployment");
  const { moment, result } = frames[index - 1];
  return result ? t("record.after_the_end") : halfTurnName(moment.turn, frames[index]);
}
