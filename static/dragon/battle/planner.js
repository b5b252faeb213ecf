// Aiming the dragon. Nothing is stored until the order is given, or the clock might run a half-made one.

import { boardFor, give, isOverridden, stepOf } from "../../battle/commanding.js";
import { select } from "../../battle/context.js";
import { cellsWithin, FLIGHT_CELLS, forecast } from "../../battle/hints.js";
import { cellPicker, emblemAnd } from "../../battle/panels/rows.js";
import { isProtected } from "../../battle/spells.js";
import { DEPLOYMENT, FLIER, terrainAt } from "../../battle/terms.js";
import { nameOf } from "../../battle/words.js";
import { button, iconButton, notice, segments } from "../../ui/controls.js";
import { joined, t } from "../../ui/i18n.js";
import { toast } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { odds } from "../dice.js";
import { targets } from "./reach.js";
import { turner } from "./rows.js";
import { abilityText, ownFireText, ruleParagraphs } from "./words.js";

/** @import { Seated } from "../../battle/context.js" */
/** @import { Board } from "../../battle/hints.js" */
/** @import { Ability } from "../../battle/browser-types.js" */
/** @import { Cell, Flier, Order } from "../../battle/types.js" */
/** @import { Target } from "./reach.js" */

/**
 * @typedef {object} Aim
 * @property {Board} board As the order will find it.
 * @property {Flier} start
 * @property {Order} order
 * @property {Flier} dragon Where the order puts it.
 */

/** @type {(Ability | undefined)[]} */
const ABILITIES = [undefined, "roar", "fire"];

/** Undefined unless the seat's own dragon is selected. @param {Seated} context @returns {Aim | undefined} */
export function aimOf(context) {
  const { ui, side, halfTurn } = context;
  const board = boardFor(context, FLIER);
  const start = board.flier;
  if (ui.selected !== FLIER || start?.side !== side || halfTurn <= DEPLOYMENT) return undefined;
  /** @type {Order} */
  const stay = { piece: FLIER, do: "fly", to: start.at, facing: start.facing };
  const order = ui.flight ?? stepOf(context, FLIER)?.order ?? stay;
  const { to: at = start.at, facing = start.facing } = order;
  return { board, start, order, dragon: { ...start, at, facing } };
}

/** What takes the place of the plan's panel, its bar and its taps. @param {Seated} context */
export function planner(context) {
  const aim = aimOf(context);
  if (!aim) return undefined;
  const { board, start, order, dragon } = aim;
  const change = (/** @type {Partial<Order>} */ part) =>
    Object.assign(context.ui, { flight: { ...order, ...part } });
  const cells = cellsWithin(board.map, start.at, FLIGHT_CELLS);
  const tap = (/** @type {Cell} */ to) =>
    cells.includes(to) ? change({ to }) : toast(t("reason.out_of_range"));
  /** @type {[Ability | undefined, string][]} */
  const abilities = ABILITIES.map((ability) => [ability, abilityText(ability)]);
  const reason = isOverridden(context, FLIER) ? "overridden" : forecast(board, order).reason;
  const warning = reason ? t(`reason.${reason}`) : ownFireText(board, dragon, order.ability);
  const panel = html`${segments(t("dragon.ability"), abilities, order.ability, (ability) => change({ ability }))}
    ${turner(dragon, (facing) => change({ facing }))}
    ${warning ? notice("warn", warning) : nothing} ${preview(aim)}
    ${cellPicker(t("dragon.battle.fly_to"), cells, tap)}
    <details><summary>${t("dragon.battle.rules.title")}</summary>${ruleParagraphs()}</details>`;
  return { panel, bar: bar(context, aim), tap };
}

/** @param {Seated} context @param {Aim} aim */
function bar(context, { order, start }) {
  const label = html`<span class="lines">
    <strong>${t("dragon.battle.give")}</strong><small>${t("dragon.battle.uses", { uses: start.uses })}</small>
  </span>`;
  return html`<footer class="bar" data-about=${context.halfTurn}>
    ${iconButton("close", t("plan.deselect"), () => select(context.ui, null))}
    ${button(label, () => give(context, order), { look: "primary", disabled: order.ability && !start.uses })}
  </footer>`;
}

/** @param {Aim} aim */
function preview({ board, dragon, order: { ability } }) {
  if (!ability) return html`<p class="hint">${t("dragon.battle.hint")}</p>`;
  const reached = targets(board, dragon, ability);
  if (reached.length === 0) return html`<p class="hint">${t("dragon.battle.nobody")}</p>`;
  return html`<ul class="list reached">${reached.map((one) => targetRow(board, ability, one))}</ul>`;
}

/** @param {Board} board @param {Ability} ability @param {Target} target */
function targetRow(board, ability, { piece, armour, cover, immune }) {
  const facts = [
    piece.at,
    t("men", { count: piece.men }),
    cover === "open"
      ? t("dragon.cover.open")
      : `${t("dragon.cover")}: ${t(`terrain.${terrainAt(board.map, piece.at)}`)}`,
    armour > 0 && `${t("dragon.armour")} ${armour}`,
    isProtected(piece) && t("spell.protection"),
  ];
  const luck = immune ? t("dragon.immune") : odds(ability, armour, cover, true);
  return html`<li class="item">
    ${emblemAnd(board, piece, nameOf(board.pieces, piece.id), joined(facts), luck)}
  </li>`;
}
