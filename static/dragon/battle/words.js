// The dragon, its orders and its dice, in the reader's language.

import { nameOf, nameWithSide } from "../../battle/words.js";
import { joined, t } from "../../ui/i18n.js";
import { html } from "../../vendor/lit-html/lit-html.js";
import { targets } from "./reach.js";

/** @import { Board } from "../../battle/hints.js" */
/** @import { Ability } from "../../battle/browser-types.js" */
/** @import { Flier, Order, Piece, Sight, Throw } from "../../battle/types.js" */

/** @param {string} [facing] */
export const facingText = (facing) =>
  t("dragon.battle.facing", { facing: t(`dragon.battle.compass.${facing}`) });

/** @param {string} [ability] */
export const abilityText = (ability) =>
  t(ability ? `dragon.${ability}` : "dragon.battle.no_ability");

/** "e4 · facing north · abilities left: 3". @param {Flier} dragon */
export const flierText = ({ at, facing, uses }) =>
  joined([at, facingText(facing), t("dragon.battle.uses", { uses })]);

/** "Fire · e4 · facing north". @param {Order} order */
export const flightText = ({ to, facing, ability }) =>
  joined([abilityText(ability), to, facingText(facing)]);

/** @param {Throw[]} throws @param {string} fate */
export const menWho = (throws, fate) =>
  throws.reduce((men, one) => men + (one.fate === fate ? one.count : 0), 0);

/** @param {Record<string, Piece>} pieces @param {Extract<Sight, {type: "flew" | "rolled"}>} sight */
export function sightText(pieces, sight) {
  if (sight.type === "flew") {
    const { flier } = sight;
    return flier ? `${t("dragon.battle.name")}: ${flierText(flier)}` : t("dragon.battle.gone");
  }
  const fates = [...new Set(sight.throws.map(({ fate }) => fate))];
  const counts = fates.map(
    (fate) => `${t(`dragon.fate.${fate}`)}\u00a0${menWho(sight.throws, fate)}`,
  );
  const told = `${nameWithSide(pieces, sight.piece)}: ${counts.join(", ")}`;
  return joined([told, sight.real_dice && t("dragon.by_real_dice")]);
}

/** Empty unless the dragon's own side would burn. @param {Board} board @param {Flier} dragon @param {Ability} [ability] */
export function ownFireText(board, dragon, ability) {
  const names = (ability ? targets(board, dragon, ability) : [])
    .filter(({ piece, immune }) => piece.side === dragon.side && !immune)
    .map(({ piece }) => nameOf(board.pieces, piece.id));
  return names.length ? t("dragon.battle.own_burn", { pieces: names.join(", ") }) : "";
}

export const ruleParagraphs = () =>
  html`<p>${t("dragon.battle.rules.flight")}</p><p>${t("dragon.battle.rules.dice")}</p>`;

export const rulesSection = () =>
  html`<section><h3>${t("dragon.battle.rules.title")}</h3>${ruleParagraphs()}</section>`;
