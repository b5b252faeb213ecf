// What a side may bring to a battle, and how that reads (W2).

import { t } from "../ui/i18n.js";
import { times } from "../ui/numbers.js";
import { REGIMENTS } from "./terms.js";

/** @import { Bonus, Ranks, Roster, Side, View } from "./types.js" */

/** @type {Bonus[]} */
export const BONUSES = ["attack", "defence"];
const MOST_MEN = 9999;
/** @type {Ranks} */
export const FULL_RANKS = { extra_men: 0, percent: 100, name: "" };
/** B4's army. @type {Roster} */
export const USUAL_ROSTER = {
  regiments: times(REGIMENTS, () => FULL_RANKS),
  barred: [],
  dragon: false,
  absent: [],
};

/** @param {View} view @param {Side} side */
export const rosterOf = ({ setup }, side) => setup.rosters?.[side] ?? USUAL_ROSTER;

/** The men of a slot's regiment. @param {Ranks} ranks @param {number} usual Those of its kind. */
export const menOf = ({ extra_men, percent }, usual) =>
  Math.max(1, Math.floor((Math.min(MOST_MEN, usual + extra_men) * percent) / 100));

/** "+20 men" @param {number} change @param {(size: number) => string} text */
export const signed = (change, text) => (change < 0 ? "−" : "+") + text(Math.abs(change));

/** @param {Bonus} bonus @param {number} change */
export const boostText = (bonus, change) =>
  signed(change, (percent) => t(`roster.boost.${bonus}`, { percent }));

/** Empty for a slot that musters its kind's usual men. @param {Ranks} ranks */
export const ranksText = ({ extra_men, percent }) =>
  [
    extra_men && signed(extra_men, (count) => t("men", { count })),
    percent < 100 && t("roster.worn", { percent }),
  ]
    .filter(Boolean)
    .join(", ");

/** How it differs from B4's, apart from its regiments. @param {Roster} roster @param {(seat: string) => string} seatName */
export function rosterTerms({ barred, boost, dragon, absent }, seatName) {
  const kinds = barred.map((kind) => t(`kind.${kind}`)).join(", ");
  return [
    ...(kinds ? [t("roster.barred", { kinds })] : []),
    ...BONUSES.flatMap((bonus) => (boost?.[bonus] ? boostText(bonus, boost[bonus]) : [])),
    ...(dragon ? [t("roster.dragon")] : []),
    ...absent.map((seat) => t("roster.absent", { seat: seatName(seat) })),
  ];
}

/** The number of regiments, and then all that is unusual. @param {Roster} roster @param {(seat: string) => string} seatName */
export const rosterLines = (roster, seatName) => [
  t("roster.regiments", { count: roster.regiments.length }),
  ...roster.regiments.flatMap((ranks, index) =>
    ranksText(ranks) ? `${t("roster.slot", { slot: index + 1 })}: ${ranksText(ranks)}` : [],
  ),
  ...rosterTerms(roster, seatName),
];
