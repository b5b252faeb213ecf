// Each die of the abilities that were used (S9), and the table's whole log.

import { button, iconButton } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { openDialog } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { dieLine } from "../dice.js";
import { byline, drawLine, lastAbility, takeBackButton } from "../history.js";
import { lastChange } from "./changes.js";
import { takeUp } from "./context.js";
import { figureRow } from "./lists.js";
import { nameOf, titleOf } from "./names.js";
import { outlook } from "./outlook.js";

/** @import { Command, Outcome, Unleashed } from "../types.js" */
/** @import { Context } from "./context.js" */
/** @import { NumberedLine } from "../browser-types.js" */

/** This turn's abilities in full, the newest first. @param {Context} context */
export function results(context) {
  const { table, isMaster } = context;
  return table.lines
    .filter(({ entry }) => entry.type === "unleashed" && entry.turn === table.turn)
    .reverse()
    .map((line) => told(context, line, isMaster && !line.taken_back));
}

/** The master's take-back button, and the log. @param {Context} context */
export function history(context) {
  const { game, table, isMaster } = context;
  const last = isMaster && lastAbility(table.lines);
  const send = (/** @type {Command} */ command) =>
    game.send(() => [{ command, builds_on: lastChange(game) }], table.moment);
  const body = () => {
    const now = { ...context, table: outlook(game) };
    return now.table.lines.reverse().map((line) => told(now, line, false));
  };
  const open = () => openDialog({ title: () => t("dragon.table.log"), body });
  return html`${last ? takeBackButton(last, t("dragon.table.take_back"), send, Boolean(table.awaited)) : nothing}
    ${table.lines.length ? button(t("dragon.table.log"), open, { icon: "log" }) : nothing}`;
}

/** @param {Context} context @param {NumberedLine} line @param {boolean} mayCorrect */
const told = (context, line, mayCorrect) =>
  drawLine(context.table.setup, line, (entry, time) => report(context, entry, time, mayCorrect));

/** @param {Context} context @param {Unleashed} entry @param {unknown} time @param {boolean} mayCorrect */
function report(context, entry, time, mayCorrect) {
  const { table, ui } = context;
  const { turn, dragon, ability, outcomes } = entry;
  const row = (/** @type {Outcome} */ { warrior, roll }) => {
    const label = t("dragon.table.correct", { name: nameOf(warrior) });
    const correct = () => takeUp(ui, "move", warrior.id);
    const isCorrectable = mayCorrect && roll.fate === "flees" && table.figures.has(warrior.id);
    return figureRow(
      context,
      warrior,
      dieLine(roll),
      isCorrectable && iconButton("move", label, correct, { look: "bare" }),
    );
  };
  return html`<section class="stack table-report">
    <div>
      <h2>${time}${t(`dragon.${ability}`)} <small>${titleOf(table, dragon)}</small></h2>
      <p class="hint">${t("dragon.table.turn", { turn })} · ${byline(table.setup, entry)}</p>
    </div>
    ${outcomes.length ? html`<ul class="list">${outcomes.map(row)}</ul>` : html`<p class="hint">${t("dragon.table.nobody")}</p>`}
  </section>`;
}
