// The dragon's line in the log. It opens to the dice and what lowered them (S9).

import { badge } from "../../battle/board/emblems.js";
import { emblemBeside } from "../../battle/panels/rows.js";
import { openableLine } from "../../battle/panels/workings.js";
import { nameWithSide, sideName, sightText } from "../../battle/words.js";
import { joined, t } from "../../ui/i18n.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { dieLine } from "../dice.js";
import { dragonAnd } from "./rows.js";
import { abilityText, facingText, flightText, ruleParagraphs } from "./words.js";

/** @import { Line, Side, Sight, View } from "../../battle/types.js" */
/** @import { Roll } from "../types.js" */

/** @param {View} view @param {Line} line @param {Side} side */
export function logLine(view, line, side) {
  const { order, status, reason, sights } = line;
  const fate =
    status &&
    html`<span class="fate ${status}">
      ${t(`fate_of_order.${status}`, { reason: reason ? t(`reason.${reason}`) : "" })}
    </span>`;
  const [first, ...rest] = sights;
  const what = first?.type === "flew" ? flown(first) : order && flightText(order);
  // The dice already say how many are left.
  const news = rest.filter((sight) => sight.type !== "recounted" || sight.men === 0);
  const whose = t("log.dragon_of", { side: sideName(view, side) });
  const told = dragonAnd(side, whose, what, fate, ...news.map((sight) => fateLine(view, sight)));
  return openableLine(view, line, told, () => workings(view, sights));
}

/** @param {View} view @param {Sight} sight */
function fateLine({ pieces }, sight) {
  const piece = "piece" in sight && pieces[sight.piece];
  return html`<span class="befell">${piece ? badge(piece.side, piece.kind) : nothing}${sightText(pieces, sight)}</span>`;
}

/** "Fire · Flight c4 → e4 · facing north". @param {Extract<Sight, {type: "flew"}>} flew */
function flown({ flier, start = "", ability }) {
  const to = flier?.at ?? "";
  const flight = t(to === start ? "dragon.battle.stayed" : "dragon.battle.flew", { start, to });
  return joined([ability && abilityText(ability), flight, facingText(flier?.facing)]);
}

/** @param {View} view @param {Sight[]} sights */
function workings({ pieces }, sights) {
  const regiments = sights
    .filter((sight) => sight.type === "rolled")
    .map(({ piece, throws, real_dice }) => {
      const dice = throws.map(
        (one) =>
          html`<span class="throw"><b>${one.count} ×</b>${dieLine(/** @type {Roll} */ (one))}</span>`,
      );
      return html`<div class="item throws">${emblemBeside(pieces[piece], joined([nameWithSide(pieces, piece), real_dice && t("dragon.by_real_dice")]), ...dice)}</div>`;
    });
  return html`<div class="stack">
    ${regiments.length ? regiments : html`<p>${t("dragon.battle.no_dice")}</p>`}
    <div class="cited"><p><strong>${t("dragon.battle.rules.title")}</strong></p>${ruleParagraphs()}</div>
  </div>`;
}
