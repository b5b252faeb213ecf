// A side's strength, as far as the viewer may know it.

import { joined, t } from "../../ui/i18n.js";
import { sideMark } from "../../ui/naming.js";
import { html } from "../../vendor/lit-html/lit-html.js";
import { SIDE_OF } from "../naming.js";

/** @import { Roster } from "../../battle/types.js" */
/** @import { Party, Toll, View } from "../types.js" */

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((all, one) => all + one, 0);

/** Its men are not known until its kinds are chosen. @param {Roster} roster */
function rosterText({ regiments, dragon }) {
  const percent = Math.floor(sum(regiments.map((one) => one.percent)) / regiments.length);
  return joined([
    t("war.map.regiments", { count: regiments.length }),
    percent < 100 && t("war.map.worn", { percent }),
    dragon && t("dragon.battle.name"),
  ]);
}

/** @param {Toll[]} tolls */
const lastSeenText = (tolls) =>
  t("war.map.last_seen", {
    regiments: t("war.map.regiments", { count: tolls.length }),
    men: t("men", { count: sum(tolls.map(({ left }) => left)) }),
  });

/** The roster for those who have it, or else what all saw of the last battle. @param {View} view @param {Party} party */
export function strength(view, party) {
  const { roster, fought } = view.forces?.[party] ?? {};
  const tolls = fought === undefined ? undefined : view.battles[fought].tolls?.[party];
  const text = roster ? rosterText(roster) : tolls && lastSeenText(tolls);
  const standing = roster?.regiments.map(() => true) ?? tolls?.map(({ left }) => left > 0) ?? [];
  const marks = standing.map(
    (stands) => html`<span class=${stands ? "" : "destroyed"}>${sideMark(SIDE_OF[party])}</span>`,
  );
  return html`<p class="strength"><span class="war-regiments">${marks}</span> ${text ?? t("war.map.not_seen")}</p>`;
}
