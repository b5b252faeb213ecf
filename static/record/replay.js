// The battle's board at any step of its history, with what led to it.

import { board } from "../battle/board/board.js";
import { layTable, newDesk } from "../battle/desk.js";
import { logEntries } from "../battle/panels/log.js";
import { roster } from "../battle/panels/rows.js";
import { standstill } from "../battle/panels/status.js";
import { sceneOf } from "../battle/scenery.js";
import { halfTurnName } from "../battle/words.js";
import { t } from "../ui/i18n.js";
import { stepPage } from "./stepping.js";

/** @import { Game, View } from "../battle/types.js" */

/** @param {View[]} frames @param {number} index @param {(index: number) => void} goTo */
export function replayPage(frames, index, goTo) {
  const view = frames[index];
  // A frame has no plans, and a table with none asks a game for nothing but its view.
  const table = layTable(/** @type {Game} */ ({ snapshot: { view } }), newDesk(null));
  const news = Object.values(view.log).slice(Object.keys(frames[index - 1]?.log ?? {}).length);
  const step = {
    name: stepName(frames, index),
    stage: board(sceneOf(table), { label: t("board") }),
    told: [standstill(view), logEntries(view, news), roster(table.board)],
  };
  return stepPage(step, { index, last: frames.length - 1, goTo });
}

/** The half-turn that has just closed, or the one in which the master spoke. @param {View[]} frames @param {number} index */
function stepName(frames, index) {
  if (index === 0) return t("stage.deployment");
  const { moment, result } = frames[index - 1];
  return result ? t("record.after_the_end") : halfTurnName(moment.turn, frames[index]);
}
