// What a practice battle has on top of the player's screen.

import { isSeated } from "../battle/context.js";
import { viewOf } from "../battle/plans.js";
import { SIDES, sideOfSeat } from "../battle/terms.js";
import { button, notice } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { go } from "../ui/screen.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { lesson } from "./lessons.js";
import { postLookout } from "./lookout.js";
import { keptErrand, startPractice } from "./start.js";

/** @import { Coach } from "../battle/screen.js" */
/** @import { Context } from "../battle/context.js" */
/** @import { Game } from "../battle/browser-types.js" */
/** @import { Side } from "../battle/types.js" */

/** @param {Game} game @returns {Promise<Coach>} */
export async function openCoach(game) {
  const errand = await keptErrand();
  const real = errand?.owner.role === "master" ? undefined : errand?.wish.game;
  const lookout = errand && real ? await postLookout(errand.owner, real) : undefined;
  const ownSide = () =>
    game.snapshot ? sideOfSeat(viewOf(game), game.credential.role) : undefined;

  /** The server deletes this battle before the next one is on the screen. */
  let isGivingWay = false;

  /** @param {Side | undefined} side */
  async function again(side) {
    if (!errand || isGivingWay) return;
    isGivingWay = true;
    isGivingWay = await startPractice(errand.owner, { ...errand.wish, side }, errand.back);
  }
  const backButton = () =>
    button(t("practice.leave"), () => go(errand?.back ?? "#/home"), { icon: "left" });
  const otherSide = () => again(SIDES.find((side) => side !== ownSide()));
  const waysOn = () => html`<div class="row">
      ${button(t("practice.again"), () => again(ownSide()), { look: "primary" })}
      ${button(t("practice.other_side"), otherSide)}
    </div>
    ${backButton()}`;

  /** Outside the panel, so that it cannot be scrolled out of sight. */
  function summons() {
    const { why, route } = lookout?.summons() ?? {};
    if (!why || !route) return nothing;
    return html`<div class="practice-summons" role="alert">
      <strong>${t(`practice.summons.${why}`)}</strong>
      ${button(t("practice.answer_summons"), () => go(route), { look: "primary" })}
    </div>`;
  }

  return {
    summons,
    waysOn,
    menu: () => [
      backButton(),
      button(t("practice.anew"), () => again(ownSide()), { icon: "undo" }),
    ],
    lesson: (/** @type {Context} */ context) => (isSeated(context) ? lesson(context) : nothing),
    farewell: () =>
      game.trouble?.code === "unknown_device"
        ? html`<main class="page narrow stack">
            <h1>${t("practice.title")}</h1>
            ${summons()} ${isGivingWay ? nothing : [notice("info", t("practice.gone")), waysOn()]}
          </main>`
        : undefined,
    close: () => lookout?.close(),
  };
}
