// The dialog that offers a battle against the computer, at one of its levels, or a puzzle.

import { button, segments } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { icon } from "../ui/icons.js";
import { go, openDialog } from "../ui/screen.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { chooseLevel, chosenLevel, LEVELS } from "./levels.js";
import { PACK_ROUTE } from "./pack.js";
import { isSolved, PUZZLES } from "./puzzles.js";

/** @import { Level } from "../battle/types.js" */

/**
 * @param {(puzzle?: string) => unknown} start With no puzzle, it starts a whole battle.
 * @param {{wait?: () => unknown, more?: () => unknown, onlyPuzzles?: boolean}} [extras] Anything
 *   that `wait` draws takes the place of the choice.
 */
export function openChoice(start, { wait, more, onlyPuzzles } = {}) {
  /** @type {[Level, string][]} */
  const levels = LEVELS.map((level) => [level, t(`practice.level.${level}`)]);
  /** @param {string} name @param {number} index */
  const puzzle = (name, index) =>
    button(
      html`<b>${index + 1}</b><span>${t(`puzzle.${name}`)}</span>
        ${isSolved(name) ? html`${icon("check")}<span class="unseen">${t("puzzle.solved")}</span>` : nothing}`,
      () => start(name),
      { look: "practice-puzzle" },
    );
  openDialog({
    title: () => t(onlyPuzzles ? "puzzle.all" : "practice.choice"),
    body: () =>
      wait?.() ||
      (onlyPuzzles && PUZZLES.map(puzzle)) ||
      html`${segments(t("practice.level"), levels, chosenLevel(), chooseLevel)}
      <p class="hint practice-level">${t(`practice.level.${chosenLevel()}.about`)}</p>
      ${button(t("practice.start"), () => start(), { look: "primary", icon: "sword" })}
      ${location.hash === PACK_ROUTE ? nothing : button(t("pack.title"), () => go(PACK_ROUTE))}
      <h3>${t("puzzle.all")}</h3>
      ${PUZZLES.map(puzzle)} ${more?.()}`,
  });
}
