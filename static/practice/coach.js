// What a practice battle has on top of the player's screen.

import { isSeated } from "../battle/context.js";
import { viewOf } from "../battle/plans.js";
import { SIDES, sideOfSeat } from "../battle/terms.js";
import { button, notice } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { go } from "../ui/screen.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { lesson } from "./lessons.js";
import { watchRealGame } from "./real-game.js";
import { keptSession, startPractice } from "./start.js";

/** @import { Coach } from "../battle/screen.js" */
/** @import { Context } from "../battle/context.js" */
/** @import { Game } from "../battle/browser-types.js" */
/** @import { Side } from "../battle/types.js" */

/** @param {Game} game @returns {Promise<Coach>} */
export async function openCoach(game) {
  const session = await keptSession();
  const real = session?.owner.role === "master" ? undefined : session?.wish.game;
  const watcher = session && real ? await watchRealGame(session.owner, real) : undefined;
  const ownSide = () =>
    game.snapshot ? sideOfSeat(viewOf(game), game.credential.role) : undefined;

  /** The server deletes this battle before the next one is on the screen. */
  let isRestarting = false;

  /** @param {Side | undefined} side */
  async function again(side) {
    if (!session || isRestarting) return;
    isRestarting = true;
    isRestarting = await startPractice(session.owner, { ...session.wish, side }, session.back);
  }
  const backButton = () =>
    button(t("practice.leave"), () => go(session?.back ?? "#/home"), { icon: "left" });
  const otherSide = () => again(SIDES.find((side) => side !== ownSide()));
  const nextButtons = () => html`<div class="row">
      ${button(t("practice.again"), () => again(ownSide()), { look: "primary" })}
      ${button(t("practice.other_side"), otherSide)}
    </div>
    ${backButton()}`;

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
    nextButtons,
    menu: () => [
      backButton(),
      button(t("practice.anew"), () => again(ownSide()), { icon: "undo" }),
    ],
    lesson: (/** @type {Context} */ context) => (isSeated(context) ? lesson(context) : nothing),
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
