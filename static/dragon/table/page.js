// The drawn table's page: the picture, the panel beside it, and the bottom bar.

import { button, iconButton, notice } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { redraw } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { aimOf, face } from "./aim.js";
import { aimBar, aimNotices, aimPanel } from "./aim-panel.js";
import { change } from "./changes.js";
import { newUiState } from "./context.js";
import { awaitedNotice, refusals } from "./deliveries.js";
import { drawing } from "./drawing.js";
import { tap } from "./laying.js";
import { casualtyList, figureList } from "./lists.js";
import { outlook } from "./outlook.js";
import { history, results } from "./results.js";
import { toolbar, toolPanel } from "./tools.js";

/** @import { Frame, Game } from "../browser-types.js" */
/** @import { Aim } from "./aim.js" */
/** @import { Context } from "./context.js" */

/** @param {Game} game @returns {(frame: Frame) => unknown} Draws it, once the game has a view. */
export function drawnTable(game) {
  const isMaster = game.credential.role === "master";
  const ui = newUiState(isMaster);
  return (frame) => {
    const context = { game, table: outlook(game), ui, isMaster };
    const aim = ui.tool === "aim" ? aimOf(context) : undefined;
    return html`<div class="game table-page">
      ${header(context, frame)} ${field(context, aim)}
      <main class="side">
        <div class="panel stack" tabindex="-1">
          ${frame.troubles} ${refusals(context, aim)} ${controls(context, aim)}
          <div class="stack" aria-live="polite">${results(context)}</div>
          ${history(context)} ${casualtyList(context, "hospital")} ${casualtyList(context, "dead")}
          ${figureList(context)}
        </div>
        <div class="table-notices" role="status">${awaitedNotice(context)} ${aim ? aimNotices(context, aim) : nothing}</div>
        ${aim ? aimBar(context, aim) : nothing} ${isMaster ? toolbar(context) : nothing}
      </main>
    </div>`;
  };
}

/** @param {Context} context @param {Frame} frame */
function header({ game, table, isMaster }, frame) {
  const { turn, setup } = table;
  const openTurn = () =>
    change(game, (now) => (now.turn > turn ? [] : [{ type: "open_turn", turn: turn + 1 }]));
  const stage = turn ? t("dragon.table.turn", { turn }) : t("dragon.table.laying_out");
  return html`<header class="status">
    <div class="headline">
      ${frame.menu}<h1><span>${stage}</span><small>${setup.name}</small></h1>
      ${isMaster ? button(t("dragon.table.open_turn", { turn: turn + 1 }), openTurn, { look: turn ? "" : "primary" }) : nothing}
    </div>
    <div class="facts">${frame.facts}</div>
  </header>`;
}

/** @param {Context} context @param {Aim | undefined} aim */
function field(context, aim) {
  const { ui, isMaster } = context;
  const picture = drawing(context, aim, (point, fingerSteps) => {
    if (aim) face(context, aim, point);
    else if (isMaster) tap(context, point, fingerSteps);
    redraw();
  });
  const label = t(ui.isClose ? "dragon.table.whole" : "dragon.table.close_up");
  const toggle = () => (ui.isClose = !ui.isClose);
  return html`<div class="field">
    ${picture} ${aim ? iconButton(ui.isClose ? "minus" : "plus", label, toggle) : nothing}
  </div>`;
}

/** @param {Context} context @param {Aim | undefined} aim */
function controls(context, aim) {
  if (aim) return aimPanel(context, aim);
  if (context.ui.tool !== "aim") return toolPanel(context);
  const isSpectator = context.game.credential.role === "spectator";
  return isSpectator ? nothing : notice("info", t("dragon.table.no_dragon"));
}
