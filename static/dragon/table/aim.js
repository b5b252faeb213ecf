// A dragon being aimed: what it would do, and the commands that move it and use its ability.

import { lastChange } from "./changes.js";
import { reachedBy } from "./hints.js";
import { abilitiesOf } from "./outlook.js";

/** @import { Draft, Stored } from "../../sync/browser-types.js" */
/** @import { Ability, Command, Dragon, Point } from "../types.js" */
/** @import { Context } from "./context.js" */
/** @typedef {NonNullable<ReturnType<typeof aimOf>>} Aim */

/** @param {Stored<Command>} refused */
export const isDraft = ({ command, receipt }) =>
  command.type === "unleash" && receipt?.code === "table_changed";

/** Nothing, for one who has no dragon to command. @param {Context} context */
export function aimOf({ game, table, ui, isMaster }) {
  const own = table.dragons.filter(
    ({ side }) => isMaster || table.setup.seats[side].includes(game.credential.role),
  );
  const drafts = game.refused.filter(isDraft);
  const last = drafts.at(-1)?.command;
  const isReady = (/** @type {string} */ id) =>
    own.some((one) => one.id === id) && !table.spent.includes(id);
  const draft = last?.type === "unleash" && isReady(last.dragon) ? last : null;
  const standing = own.find(({ id }) => id === (draft?.dragon ?? ui.dragon)) ?? own.at(0);
  if (!standing) return undefined;

  const { facing, flight } = draft ?? standing;
  const dragon = { ...standing, facing, flight };
  const used = abilitiesOf(table).find(
    (one) => one.turn === table.turn && one.dragon.id === dragon.id,
  );
  const queued = table.awaited?.type === "unleash" ? table.awaited : null;
  const { ability } = used ?? queued ?? draft ?? ui;
  const reached = reachedBy(dragon, ability, table.warriors, table.walls);
  const isSpent = Boolean(used);
  const bar =
    (table.turn === 0 && "no_turn_open") ||
    (isSpent && "ability_spent") ||
    (flight === "high" && "too_high");
  return {
    own,
    dragon,
    ability,
    drafts,
    isDraft: Boolean(draft),
    draftDice: draft?.dice,
    affected: reached.filter(({ immunity }) => !immunity),
    immune: reached.filter(({ immunity }) => immunity),
    /** The code with which the server would refuse the ability. */
    bar,
    isSpent,
    isShown: !isSpent && flight !== "high",
  };
}

/** Once a draft is changed or sent, the screen carries on from it. @param {Context} context @param {Aim} aim */
function adopt({ game, ui }, { dragon, ability, drafts }) {
  Object.assign(ui, { dragon: dragon.id, ability });
  for (const draft of drafts) game.dismiss(draft);
}

/** @param {Context} context @param {Aim} aim @param {Partial<Pick<Dragon, "facing" | "flight">>} change */
export function steer(context, aim, change) {
  if (context.table.awaited) return;
  const { id } = aim.dragon;
  // A draft's facing and flight are only on this screen so far.
  const { facing, flight } = { ...(aim.isDraft ? aim.dragon : {}), ...change };
  /** @type {Draft<Command>[]} */
  const drafts = [];
  if (facing !== undefined) {
    const degrees = (Math.round(facing) + 720) % 360;
    drafts.push({ command: { type: "steer", dragon: id, facing: degrees }, slot: `facing/${id}` });
  }
  if (flight) drafts.push({ command: { type: "steer", dragon: id, flight }, slot: `flight/${id}` });
  context.game.send(() => drafts);
  adopt(context, aim);
}

/** @param {Context} context @param {Aim} aim @param {Point} point */
export function face(context, aim, [x, y]) {
  const [headX, headY] = aim.dragon.at;
  steer(context, aim, { facing: (Math.atan2(y - headY, x - headX) * 180) / Math.PI });
}

/** @param {Context} context @param {Aim} aim @param {{ability?: Ability, dragon?: string}} choice */
export function choose(context, aim, choice) {
  if (aim.isDraft) steer(context, aim, {});
  Object.assign(context.ui, choice);
}

/** @param {Context} context @param {Aim} aim @param {number[]} [dice] */
export function unleash(context, aim, dice) {
  const { game, table } = context;
  const { id, facing, flight } = aim.dragon;
  /** @type {Command} */
  const command = { type: "unleash", dragon: id, facing, flight, ability: aim.ability, dice };
  // A quick second tap comes before the first has been drawn.
  const isRepeat = () => game.outbox.some((one) => one.command.type === "unleash");
  game.send(() => (isRepeat() ? [] : [{ command, builds_on: lastChange(game) }]), table.moment);
  adopt(context, aim);
  document.querySelector(".panel")?.scrollTo(0, 0);
}
