// Beside real miniatures: sending a roll, and what became of each (S9).

import { button, notice } from "../ui/controls.js";
import { explain, joined, t } from "../ui/i18n.js";
import { clockTime } from "../ui/log-line.js";
import { dismissButton, dismissIfResent, refusalOf } from "../ui/refusals.js";
import { toast } from "../ui/screen.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { dieFace, lowering } from "./dice.js";
import { byline, drawLine, lastAbility, linesOf, takeBackButton } from "./history.js";

/** @import { Game, NumberedLine } from "./browser-types.js" */
/** @import { Ability, Command, Group, Roll, RollFor, Rolled, View } from "./types.js" */

/** @param {Game} game */
const queuedRolls = (game) =>
  game.outbox.flatMap(({ command }) => (command.type === "roll_for" ? [command] : []));

/** The line that a roll made now should become. @param {Game} game @param {View} view */
export const nextLine = (game, view) =>
  view.history && Object.keys(view.history).length + queuedRolls(game).length;

/** @param {RollFor} roll */
const keyOf = ({ ability, groups, dice }) => JSON.stringify([ability, groups, dice]);

/**
 * The app's dice are not asked for again while the same roll waits for a link. Real dice are typed
 * anew each time, so each set is meant.
 * @param {Game} game @param {RollFor} command
 */
export async function sendRoll(game, command) {
  await game.send(() => {
    const isWaiting = queuedRolls(game).some((one) => keyOf(one) === keyOf(command));
    if (!isWaiting || command.dice) return [{ command }];
    toast(t("dragon.same_roll_waits"));
    return [];
  });
  document.querySelector(".results")?.scrollIntoView({ block: "start" });
}

/** "6 warriors · armour 2 · behind a ruin". @param {Ability} ability @param {Group} group */
const groupText = (ability, { count, armour, cover }) =>
  joined([
    t("dragon.warriors", { count }),
    ability === "fire" && `${t("dragon.armour")} ${armour}`,
    t(`dragon.cover.${cover}`),
  ]);

/** @param {Command} command */
function subjectOf(command) {
  if (command.type !== "roll_for") return t("dragon.take_back");
  const { ability, groups, dice } = command;
  const whom = groups.map((group) => groupText(ability, group)).join("; ");
  return `${t(`dragon.${ability}`)} (${whom})${dice ? ` ${dice.join(" ")}` : ""}`;
}

/** What is still on this device, and what was refused. @param {Game} game @param {View} view */
export function deliveries(game, view) {
  const unsent = game.outbox.map(
    ({ command }) => html`<p><strong>${subjectOf(command)}</strong></p>`,
  );
  const refused = game.refused.map((stored) => {
    const { command } = stored;
    const refusal = refusalOf(stored);
    const again = async (/** @type {RollFor} */ roll) => {
      await sendRoll(game, { ...roll, line: nextLine(game, view) });
      dismissIfResent(game, stored);
    };
    const isRepeat = command.type === "roll_for" && refusal.code === "rolled_already";
    return notice(
      "bad",
      html`<p><strong>${t("dragon.table.refused", { what: subjectOf(command) })}</strong> ${explain(refusal)}</p>
        <div class="row" data-about=${stored.id}>
          ${dismissButton(game, stored)} ${isRepeat ? button(t("dragon.roll_anyway"), () => again(command)) : nothing}
        </div>`,
    );
  });
  const waits = html`${unsent}<p>${t("dragon.roll_waits")}</p>`;
  return [unsent.length ? notice("warn", waits) : nothing, refused];
}

/** "unharmed 4, dead 2". @param {Roll[]} rolls */
const tally = (rolls) =>
  [...new Set([...rolls].sort((a, b) => b.die - a.die).map(({ fate }) => fate))].map(
    (fate) =>
      html`<span class="luck ${fate}">${t(`dragon.fate.${fate}`)} <b>${rolls.filter((one) => one.fate === fate).length}</b></span>`,
  );

/** The newest first. @param {Game} game @param {View} view */
export function results(game, view) {
  const lines = linesOf(view);
  const last = game.credential.role === "master" ? lastAbility(lines) : undefined;
  /** @param {Rolled} entry @param {unknown} time */
  const card = (entry, time) => html`<section class="card stack rolled">
    <div><h2>${time}${t(`dragon.${entry.ability}`)}</h2><p class="hint">${byline(view.setup, entry)}</p></div>
    ${entry.groups.map(
      ({ group, rolls }) => html`<p><strong>${groupText(entry.ability, group)}</strong></p>
        <p class="dice">${rolls.map(dieFace)} ${rolls.length ? lowering(rolls[0]) : t("dragon.immune")}</p>
        <p class="odds">${tally(rolls)}</p>`,
    )}
    ${entry === last?.entry ? takeBack(game, view, last, entry) : nothing}
  </section>`;
  return lines.reverse().map((line) => drawLine(view.setup, line, card));
}

/**
 * While anything is queued, this roll may not be the last.
 * @param {Game} game @param {View} view @param {NumberedLine} line @param {Rolled} entry
 */
function takeBack(game, view, line, { ability }) {
  const what = [t(`dragon.${ability}`), line.at_ms && clockTime(line.at_ms)].filter(Boolean);
  const send = (/** @type {Command} */ command) => game.send(() => [{ command }], view.moment);
  const text = t("dragon.take_back.roll", { what: what.join(", ") });
  return takeBackButton(line, text, send, game.outbox.length > 0);
}
