// The log of a dragon's game, on a drawn table and beside miniatures alike.

import { ask, button } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { lineTime, struckLine } from "../ui/log-line.js";
import { seatTitle } from "../ui/seats.js";
import { html } from "../vendor/lit-html/lit-html.js";

/** @import { Rolled, Unleashed, View } from "./types.js" */
/** @import { NumberedLine } from "./browser-types.js" */

/** The oldest first. A view stored by version 0.1 has only its log. @param {View} view @returns {NumberedLine[]} */
export const linesOf = ({ history, log }) =>
  history
    ? Object.values(history).map((line, number) => ({ ...line, number }))
    : Object.values(log).flatMap((entry) => (entry.type === "taken_back" ? [] : [{ entry }]));

/** The last roar or fire that stands. @param {NumberedLine[]} lines */
export const lastAbility = (lines) =>
  lines.filter(({ entry, taken_back }) => "ability" in entry && !taken_back).at(-1);

/** "North · senior". @param {View["setup"]} setup @param {string} role */
function personOf({ seats, names }, role) {
  const side = Object.keys(seats).find((one) => seats[one].includes(role));
  return side ? seatTitle(names[side], seats[side], role) : t("role.master");
}

/** "Rolled by: Master · real dice". @param {View["setup"]} setup @param {Rolled | Unleashed} entry */
export function byline(setup, { role, real_dice }) {
  const dice = t(real_dice ? "dragon.by_real_dice" : "dragon.by_app");
  return role ? `${t("dragon.rolled_by", { who: personOf(setup, role) })} · ${dice}` : dice;
}

/**
 * @param {View["setup"]} setup @param {NumberedLine} line
 * @param {(entry: any, time: unknown) => unknown} drawAbility Each kind of game has its own.
 */
export function drawLine(setup, { at_ms, entry, taken_back, by }, drawAbility) {
  const time = lineTime(at_ms, by);
  const plain = (/** @type {string} */ text) => html`<p>${time}${text}</p>`;
  const draw = () => {
    if (entry.type === "turn_opened") return plain(t("dragon.turn_opened", { turn: entry.turn }));
    if (entry.type === "seat_vacated")
      return plain(t("dragon.seat_vacated", { seat: personOf(setup, entry.seat) }));
    return drawAbility(entry, time);
  };
  return taken_back ? struckLine(draw(), taken_back) : draw();
}

/**
 * @param {NumberedLine} line @param {string} text What will be undone.
 * @param {(command: import("./types.js").Command) => unknown} send @param {boolean} disabled
 */
export function takeBackButton({ number }, text, send, disabled) {
  const verb = t("dragon.take_back");
  const open = () =>
    ask({ title: verb, text, label: t("dragon.take_back.reason"), verb }, (reason) =>
      send({ type: "take_back", line: number, reason }),
    );
  return button(verb, open, { icon: "undo", disabled, about: `line ${number}` });
}
