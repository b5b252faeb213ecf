// Commands on their way, and those refused (S9). An edit that clashed is put to its author (S6).

import { bothValues, CLASHED, clashButtons } from "../../shared/master/clash.js";
import { button, notice } from "../../ui/controls.js";
import { explain, t } from "../../ui/i18n.js";
import { dismissIfResent, refusalOf } from "../../ui/refusals.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { isDraft } from "./aim.js";
import { amend, traitsOf } from "./changes.js";
import { nameOf, traitsText } from "./names.js";

/** @import { Stored } from "../../sync/browser-types.js" */
/** @import { Game } from "../browser-types.js" */
/** @import { Command, Figure, Traits } from "../types.js" */
/** @import { Aim } from "./aim.js" */
/** @import { Context } from "./context.js" */
/** @import { Table } from "./outlook.js" */

const CLASHES = [CLASHED, "table_changed"];

/** @param {Table} table @param {Command} command */
function subjectOf(table, command) {
  if (command.type === "unleash")
    return [t(`dragon.${command.ability}`), ...(command.dice ?? [])].join(" ");
  if (command.type === "put") return command.figures.map(nameOf).join(", ");
  if (command.type === "open_turn") return t("dragon.table.open_turn", { turn: command.turn });
  if (command.type === "remove") return t("dragon.table.remove");
  if (command.type === "amend" || command.type === "restore") {
    const fallen = table.casualties.find(({ warrior }) => warrior.id === command.figure);
    const figure = table.figures.get(command.figure) ?? fallen?.warrior;
    const name = figure ? nameOf(figure) : t("dragon.table.figure");
    if (command.type === "restore") return t("dragon.table.restore", { name });
    return `${name} · ${traitsText(table, command.to)}`;
  }
  return command.type === "take_back" ? t("dragon.take_back") : t("dragon.table.sort.dragon");
}

/** @param {Context} context */
export const awaitedNotice = ({ table }) =>
  table.awaited
    ? notice("warn", t("dragon.table.waits", { what: subjectOf(table, table.awaited) }))
    : nothing;

/** @param {Stored<Command>} stored */
const editedBy = ({ command }) =>
  command.type === "amend" && `${command.figure} ${Object.keys(command.to)}`;

/** Three taps on a stepper are three edits, and only the last matters. @param {Game} game @param {Stored<Command>} stored */
const isOutdated = (game, stored) =>
  editedBy(stored) &&
  game.commands.some((one) => one.seq > stored.seq && editedBy(one) === editedBy(stored));

/** A refused aim that is back on the table as a draft is explained there instead. @param {Context} context @param {Aim} [aim] */
export const refusals = (context, aim) =>
  context.game.refused
    .filter((stored) => !(aim?.isDraft && isDraft(stored)) && !isOutdated(context.game, stored))
    .map((stored) => refusal(context, stored));

/** @param {Context} context @param {Stored<Command>} stored */
function refusal(context, stored) {
  const { game, table } = context;
  const { command } = stored;
  const why = refusalOf(stored);
  if (command.type === "amend" && CLASHES.includes(why.code)) {
    const figure = table.figures.get(command.figure);
    if (figure) return clash(context, stored, figure, command.to);
  }
  return notice(
    "bad",
    html`<p><strong>${t("dragon.table.refused", { what: subjectOf(table, command) })}</strong> ${explain(why)}</p>
      ${button(t("news.read"), () => game.dismiss(stored), { about: stored.id })}`,
  );
}

/** @param {Context} context @param {Stored<Command>} stored @param {Figure} figure @param {Traits} to */
function clash({ game, table }, stored, figure, to) {
  const [now, yours] = [traitsOf(figure, to), to].map((traits) => traitsText(table, traits));
  const insist = async () => {
    await amend(game, figure, to);
    dismissIfResent(game, stored);
  };
  return notice(
    "bad",
    html`<p><strong>${t("dragon.table.clash", { name: nameOf(figure) })}</strong></p>
      ${bothValues(now, yours)}
      <div class="row">${clashButtons(() => game.dismiss(stored), insist, `${stored.id} ${now}`)}</div>`,
  );
}
