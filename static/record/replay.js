// The battle's board at any step of its history, with what led to it.

import { board } from "../battle/board/board.js";
import { layTable, newDesk } from "../battle/desk.js";
import { logEntries } from "../battle/panels/log.js";
import { roster } from "../battle/panels/rows.js";
import { standstill } from "../battle/panels/status.js";
import { sceneOf } from "../battle/scenery.js";
import { halfTurnName } from "../battle/words.js";
import { iconButton } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { redraw } from "../ui/screen.js";
import { html } from "../vendor/lit-html/lit-html.js";

/** @import { Game, View } from "../battle/types.js" */

/** @param {View[]} frames @param {number} index @param {(index: number) => void} goTo */
export function replayPage(frames, index, goTo) {
  const view = frames[index];
  // A frame has no plans, and a table with none asks a game for nothing but its view.
  const table = layTable(/** @type {Game} */ ({ snapshot: { view } }), newDesk(null));
  const news = Object.values(view.log).slice(Object.keys(frames[index - 1]?.log ?? {}).length);
  const last = frames.length - 1;
  const slide = (/** @type {Event} */ { target }) => {
    goTo(/** @type {HTMLInputElement} */ (target).valueAsNumber);
    redraw();
  };
  return html`<div class="replay">
    <div class="stage">${board(sceneOf(table), { label: t("board") })}</div>
    <div class="scrubber">
      ${iconButton("left", t("record.back"), () => goTo(index - 1), { disabled: index === 0 })}
      <label>${stepName(frames, index)}
        <input type="range" min="0" max=${last} .value=${String(index)} @input=${slide}
          aria-label=${t("record.step")} aria-valuetext=${stepName(frames, index)} />
      </label>
      ${iconButton("right", t("record.forward"), () => goTo(index + 1), { disabled: index === last })}
    </div>
    <div class="told stack" tabindex="0" role="region" aria-label=${t("log.title")}>
      ${standstill(view)} ${logEntries(view, news)} ${roster(table.board)}
    </div>
  </div>`;
}

/** The half-turn that has just closed, or the one in which the master spoke. @param {View[]} frames @param {number} index */
const stepName = (frames, index) =>
  index === 0 ? t("stage.deployment") : halfTurnName(frames[index - 1].moment.turn, frames[index]);
