// What became of commands: those on their way, those refused, and each die of those carried out (S9).

import { button, confirm, iconButton, notice } from "../../ui/controls.js";
import { explain, t } from "../../ui/i18n.js";
import { refusalOf } from "../../ui/refusals.js";
import { openDialog } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { dieLine } from "../dice.js";
import { isDraft } from "./aim.js";
import { takeUp } from "./desk.js";
import { figureRow } from "./lists.js";
import { nameOf } from "./names.js";
import { abilitiesOf } from "./outlook.js";

/** @import { Command, Outcome, Unleashed } from "../types.js" */
/** @import { Aim } from "./aim.js" */
/** @import { Context } from "./desk.js" */

/** @param {Command} command */
function subjectOf(command) {
  if (command.type === "unleash") return t(`dragon.${command.ability}`);
  if (command.type === "put") return command.figures.map(nameOf).join(", ");
  if (command.type === "open_turn") return t("dragon.table.open_turn", { turn: command.turn });
  if (command.type === "remove") return t("dragon.table.remove");
  return command.type === "take_back" ? t("dragon.take_back") : t("dragon.table.sort.dragon");
}

/** @param {Context} context */
export const awaitedNotice = ({ table: { awaited } }) =>
  awaited ? notice("warn", t("dragon.table.waits", { what: subjectOf(awaited) })) : nothing;

/** A draft that is back on the table speaks there instead. @param {Context} context @param {Aim} [aim] */
export const refusals = ({ game }, aim) =>
  game.refused
    .filter((stored) => !(aim?.isDraft && isDraft(stored)))
    .map((stored) => {
      const { command } = stored;
      const why = explain(refusalOf(stored));
      return notice(
        "bad",
        html`<p><strong>${t("dragon.table.refused", { what: subjectOf(command) })}</strong> ${why}</p>
          ${button(t("news.read"), () => game.dismiss(stored))}`,
      );
    });

/** This turn's abilities in full, the newest first. @param {Context} context */
export function results(context) {
  const { table } = context;
  const current = abilitiesOf(table).filter(({ turn }) => turn === table.turn);
  return html`${table.log.at(-1)?.type === "taken_back" ? notice("info", t("dragon.taken_back")) : nothing}
    ${current.reverse().map((entry) => report(context, entry, context.isMaster))}`;
}

/** Earlier turns, and the master's way back into them. @param {Context} context */
export function history(context) {
  const abilities = abilitiesOf(context.table).reverse();
  const earlier = abilities.filter(({ turn }) => turn < context.table.turn);
  const open = () =>
    openDialog({
      title: () => t("dragon.table.earlier"),
      body: () => earlier.map((entry) => report(context, entry, false)),
    });
  return html`${context.isMaster && abilities.length ? takeBackButton(context) : nothing}
    ${earlier.length ? button(t("dragon.table.earlier"), open, { icon: "log" }) : nothing}`;
}

/** @param {Context} context */
function takeBackButton({ game, table }) {
  const verb = t("dragon.take_back");
  const ask = () =>
    confirm({ title: verb, text: t("dragon.table.take_back"), verb }, () =>
      game.send(() => [{ command: { type: "take_back" } }], table.moment),
    );
  return button(verb, ask, { icon: "undo", disabled: Boolean(table.awaited) });
}

/** @param {Context} context @param {Unleashed} entry @param {boolean} mayCorrect */
function report(context, { turn, dragon, ability, outcomes, real_dice }, mayCorrect) {
  const row = (/** @type {Outcome} */ { warrior, roll }) => {
    const label = t("dragon.table.correct", { name: nameOf(warrior) });
    const correct = () => takeUp(context.desk, "move", warrior.id);
    const isCorrectable =
      mayCorrect && roll.fate === "flees" && context.table.figures.has(warrior.id);
    return figureRow(
      context,
      warrior,
      dieLine(roll),
      isCorrectable && iconButton("move", label, correct, { look: "bare" }),
    );
  };
  const dice = t(real_dice ? "dragon.by_real_dice" : "dragon.by_app");
  return html`<section class="stack table-report">
    <h2>${t(`dragon.${ability}`)} <small>${nameOf(dragon)} · ${t("dragon.table.turn", { turn })} · ${dice}</small></h2>
    ${outcomes.length ? html`<ul class="list">${outcomes.map(row)}</ul>` : html`<p class="hint">${t("dragon.table.nobody")}</p>`}
  </section>`;
}
