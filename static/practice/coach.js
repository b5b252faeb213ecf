// What a practice battle has on top of the player's screen.

import { isSeated } from "../battle/context.js";
import { viewOf } from "../battle/plans.js";
import { SIDES, sideOfSeat } from "../battle/terms.js";
import { button, notice } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { go } from "../ui/screen.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { openChoice } from "./choice.js";
import { lesson } from "./lessons.js";
import { chooseLevel, levelAbove } from "./levels.js";
import { goal, verdict } from "./puzzles.js";
import { watchRealGame } from "./real-game.js";
import { keptSession, startPractice } from "./start.js";

/** @import { Coach } from "../battle/screen.js" */
/** @import { Context } from "../battle/context.js" */
/** @import { Game } from "../battle/browser-types.js" */
/** @import { Side } from "../battle/types.js" */
/** @import { Wish } from "./start.js" */

/** @param {Game} game @returns {Promise<Coach>} */
export async function openCoach(game) {
  const session = await keptSession();
  const real = session?.owner.role === "master" ? undefined : session?.wish.game;
  const watcher = session && real ? await watchRealGame(session.owner, real) : undefined;
  const ownSide = () =>
    game.snapshot ? sideOfSeat(viewOf(game), game.credential.role) : undefined;

  /** The server deletes this battle before the next one is on the screen. */
  let isRestarting = false;

  /** @param {Wish} changes */
  async function restart(changes) {
    if (!session || isRestarting) return;
    isRestarting = true;
    isRestarting = await startPractice(
      session.owner,
      { ...session.wish, ...changes },
      session.back,
    );
  }
  const again = (/** @type {Side | undefined} */ side) => restart({ side });
  const start = (/** @type {string | undefined} */ puzzle) => restart({ puzzle, side: undefined });
  const puzzle = () => (game.snapshot ? viewOf(game).setup.puzzle?.name : undefined);
  const choiceButton = () =>
    button(t("practice.choose"), () => openChoice(start), { icon: "sword" });
  const backButton = () =>
    button(t("practice.leave"), () => go(session?.back ?? "#/home"), { icon: "left" });
  const otherSide = () => again(SIDES.find((side) => side !== ownSide()));
  const nextButtons = () => html`${harderButton()}<div class="row">
      ${button(t("practice.again"), () => again(ownSide()), { look: "primary" })}
      ${button(t("practice.other_side"), otherSide)}
    </div>
    ${choiceButton()} ${backButton()}`;

  /** After a win. */
  function harderButton() {
    const view = game.snapshot && viewOf(game);
    const level = view?.result?.winner === ownSide() && levelAbove(view?.setup.level);
    if (!level) return nothing;
    const harder = () => {
      chooseLevel(level);
      return again(ownSide());
    };
    return button(t("practice.harder", { level: t(`practice.level.${level}`) }), harder, {
      icon: "up",
    });
  }

  /** Outside the panel, so that it cannot be scrolled out of sight. */
  function realGameAlert() {
    const { why, route } = watcher?.realGameAlert() ?? {};
    if (!why || !route) return nothing;
    return html`<div class="practice-alert" role="alert">
      <strong>${t(`practice.summons.${why}`)}</strong>
      ${button(t("practice.answer_summons"), () => go(route), { look: "primary" })}
    </div>`;
  }

  return {
    realGameAlert,
    nextButtons() {
      const name = puzzle();
      if (!name) return nextButtons();
      return [verdict(viewOf(game), name, start), choiceButton(), backButton()];
    },
    menu: () => [
      backButton(),
      button(t("practice.anew"), () => again(ownSide()), { icon: "undo" }),
      choiceButton(),
    ],
    lesson(/** @type {Context} */ context) {
      const name = puzzle();
      if (!isSeated(context)) return nothing;
      if (!name) return lesson(context);
      return viewOf(game).result ? nothing : goal(name);
    },
    deletedPage: () =>
      game.trouble?.code === "unknown_device"
        ? html`<main class="page narrow stack">
            <h1>${t("practice.title")}</h1>
            ${realGameAlert()} ${isRestarting ? nothing : [notice("info", t("practice.gone")), nextButtons()]}
          </main>`
        : undefined,
    close: () => watcher?.close(),
  };
}
