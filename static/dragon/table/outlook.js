// The table as it will be once this device's outbox has arrived.

import { linesOf } from "../history.js";

/** @import { Game } from "../browser-types.js" */
/** @import { Figure, Point, Traits, View } from "../types.js" */
/** @typedef {ReturnType<typeof outlook>} Table */

/** @param {Figure} figure @param {Traits} to */
function amended(figure, to) {
  const { cover, ...rest } = { ...figure, ...to };
  return /** @type {Figure} */ (cover && cover !== "by_walls" ? { ...rest, cover } : rest);
}

/** @param {Game} game */
export function outlook(game) {
  const view = /** @type {View} */ (game.snapshot?.view);
  const { setup, layout, moment, dice_order } = view;
  // A Map keeps its order as the server's dict does, so the warriors stay in the dice's order.
  const ids = [...dice_order, ...Object.keys(layout.figures)];
  const figures = new Map(ids.map((id) => [id, layout.figures[id]]));
  const casualties = new Map(Object.entries(layout.casualties));
  /** @type {Set<string>} */
  const unsent = new Set();
  let { turn, spent } = layout;
  let changes = moment.turn;
  const lay = (/** @type {Figure[]} */ laid) => {
    for (const figure of laid) {
      figures.set(figure.id, figure);
      casualties.delete(figure.id);
      unsent.add(figure.id);
    }
    changes += 1;
  };

  for (const { command } of game.outbox) {
    if (command.type === "put") {
      lay(command.figures);
    } else if (command.type === "amend") {
      const figure = figures.get(command.figure);
      if (figure) lay([amended(figure, command.to)]);
    } else if (command.type === "restore") {
      const casualty = casualties.get(command.figure);
      if (casualty) lay([casualty.warrior]);
    } else if (command.type === "remove") {
      if (figures.delete(command.figure) || casualties.delete(command.figure)) changes += 1;
    } else if (command.type === "open_turn" && command.turn === turn + 1) {
      [turn, spent] = [command.turn, []];
      changes += 1;
    } else if (command.type === "steer" || command.type === "unleash") {
      const dragon = figures.get(command.dragon);
      if (dragon?.type !== "dragon") continue;
      const { facing = dragon.facing, flight = dragon.flight } = command;
      figures.set(dragon.id, { ...dragon, facing, flight });
    }
  }

  const all = [...figures.values()];
  return {
    setup,
    size: /** @type {Point} */ (setup.size),
    /** The master's own queued changes are part of the table that he aims on. */
    moment: { ...moment, turn: changes },
    turn,
    spent,
    figures,
    unsent,
    dragons: all.filter((one) => one.type === "dragon"),
    walls: all.filter((one) => one.type === "wall"),
    warriors: all.filter((one) => one.type === "warrior"),
    casualties: [...casualties.values()],
    lines: linesOf(view),
    /** A queued command whose result only the server can tell. Nothing is aimed until it has. */
    awaited: game.outbox
      .map(({ command }) => command)
      .find(({ type }) => type === "unleash" || type === "take_back"),
  };
}

/** The abilities that stand, the oldest first. @param {Table} table */
export const abilitiesOf = (table) =>
  table.lines.flatMap(({ entry, taken_back }) =>
    entry.type === "unleashed" && !taken_back ? [entry] : [],
  );
