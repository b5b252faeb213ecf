// The cards of a half-turn that waits for the master's real coin or dice (S2, S12).

import { button, notice } from "../../ui/controls.js";
import { typed } from "../../ui/fields.js";
import { t } from "../../ui/i18n.js";
import { redraw } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { viewOf } from "../plans.js";
import { fullNameOf } from "../words.js";
import { queued, rulingSender } from "./rulings.js";

/** @import { Game } from "../browser-types.js" */
/** @import { Fate, GoOn } from "../types.js" */
/** @import { Card } from "../../shared/master/inbox.js" */

const FACES = [1, 2, 3, 4, 5, 6];
/** @type {Fate[]} */
const FATES = ["killed", "captured"];

/** What he has typed so far, by face. It is dropped when other dice are wanted. */
let tally = { key: "", texts: /** @type {string[]} */ ([]) };

/** What the half-turn waits for, unless his answer is in the outbox. @param {Game} game */
export function stillWanted(game) {
  const wanted = viewOf(game).inbox?.wanted;
  const isAnswered = queued(game).some(
    (one) => one.type === "go_on" && one.piece === wanted?.piece,
  );
  return isAnswered ? undefined : wanted;
}

/** @param {Game} game @returns {Card[]} */
export function realRolls(game) {
  const { piece, dice } = stillWanted(game) ?? {};
  if (!piece) return [];
  const view = viewOf(game);
  const rule = rulingSender(game);
  /** @param {Pick<GoOn, "fate" | "faces">} [rolled] */
  const send = (rolled) => {
    rule({ type: "go_on", piece, ...rolled });
    // The next card comes at the top, which he may have scrolled away.
    document.querySelector(".panel")?.scrollTo(0, 0);
  };
  const key = JSON.stringify([game.game, view.moment, piece, dice]);
  const subject = fullNameOf(view, piece);
  if (dice) return [{ key, subject, ...diceCard(key, dice, send) }];
  const answers = [
    FATES.map((fate) => button(t(`fate.${fate}`), () => send({ fate }))),
    button(t("inbox.app_tosses"), () => send(), { icon: "coin" }),
  ];
  const body = html`<p>${t("inbox.coin_text")}</p>`;
  return [{ key, subject, title: t("inbox.coin"), body, answers }];
}

/** @param {string} key @param {number} needed @param {(rolled?: Pick<GoOn, "faces">) => unknown} send */
function diceCard(key, needed, send) {
  if (tally.key !== key) tally = { key, texts: FACES.map(() => "") };
  const { texts } = tally;
  const faces = texts.map((text) => (/^\s*\d*\s*$/.test(text) ? Number(text) : Number.NaN));
  const count = faces.reduce((sum, one) => sum + (one || 0), 0);
  const isMistyped = faces.some(Number.isNaN);
  const field = (/** @type {number} */ face, /** @type {number} */ index) => {
    const keep = typed((text) => {
      texts[index] = text;
      redraw();
    });
    return html`<label><b aria-hidden="true">${face}</b>
      <input inputmode="numeric" autocomplete="off" aria-label=${t("inbox.dice_showing", { face })}
        aria-invalid=${Number.isNaN(faces[index])} .value=${texts[index]} @input=${keep} />
    </label>`;
  };
  return {
    title: t("inbox.dice"),
    body: html`<p>${t("inbox.dice_text", { needed })}</p>
      <div class="dice-tally">${FACES.map(field)}</div>
      <output>${t("inbox.dice_entered", { entered: count, needed })}</output>
      ${isMistyped ? notice("warn", t("amend.bad_men", { most: needed })) : nothing}`,
    answers: [
      button(t("decree.app_rolls"), () => send()),
      button(t("decree.roll"), () => send({ faces: /** @type {GoOn["faces"]} */ (faces) }), {
        look: "primary",
        disabled: count !== needed || isMistyped,
      }),
    ],
  };
}
