// A puzzle's goal, hint and verdict. Its position comes from the server.

import { button } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { prefer, preference } from "../ui/preferences.js";
import { openDialog } from "../ui/screen.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";

/** @import { View } from "../battle/types.js" */

/** As in server/practice/puzzles.py. */
export const PUZZLES = ["force", "joining", "blindness", "lines", "points"];

/** @param {string} name */
export const isSolved = (name) => preference(`puzzle/${name}`) === "solved";

/** @param {string} name */
function hintButton(name) {
  const body = () => html`<p>${t(`puzzle.${name}.rule`)}</p><p>${t(`puzzle.${name}.hint`)}</p>`;
  return button(t("puzzle.hint"), () => openDialog({ title: () => t(`puzzle.${name}`), body }));
}

/** @param {string} name */
export const goal = (
  name,
) => html`<div class="notice practice-lesson practice-goal" role="note" data-puzzle=${name}>
  <p><b>${t(`puzzle.${name}`)}.</b> ${t(`puzzle.${name}.goal`)}</p>
  ${hintButton(name)}
</div>`;

/** It also marks the puzzle as solved. @param {View} view @param {string} name @param {(puzzle?: string) => unknown} start */
export function verdict({ result, setup }, name, start) {
  const isWon = result?.winner === setup.practice_for;
  if (isWon) prefer(`puzzle/${name}`, "solved");
  const later = PUZZLES.slice(PUZZLES.indexOf(name) + 1);
  const next = isWon ? [...later, ...PUZZLES].find((one) => !isSolved(one)) : name;
  const label = !isWon ? "puzzle.retry" : next ? "puzzle.next" : "practice.start";
  return html`<section class="notice practice-verdict ${isWon ? "good" : "warn"}" role="status">
      <h2>${t(isWon ? "puzzle.solved" : "puzzle.failed")}</h2>
      <p>${t(`puzzle.${name}.rule`)}</p>
    </section>
    <div class="row">
      ${button(t(label), () => start(next), { look: "primary" })} ${isWon ? nothing : hintButton(name)}
    </div>`;
}
