// Real dice (S12): the switch, and a pad for the fight that waits for them.

import { button, iconButton } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { diceOf } from "../hints/odds.js";
import { viewOf } from "../orders.js";
import { fightTitle, orderText } from "../words.js";
import { blazon } from "./fields.js";
import { queued, rulingSender } from "./rulings.js";

/** @import { Card } from "../../shared/master/inbox.js" */
/** @import { Realm } from "../browser-types.js" */
/** @import { Clash, Land } from "../types.js" */

const FACES = [1, 2, 3, 4, 5, 6];

/** What he has tapped so far. It is dropped if the fight changes. */
let pad = { fight: "", dice: /** @type {number[]} */ ([]) };

/** Reflects his queued rulings, so that he can undo them with no link. @param {Realm} realm */
export function diceSwitch(realm) {
  const asked = queued(realm).flatMap((one) => (one.type === "choose_dice" ? [one.real] : []));
  const real = asked.at(-1) ?? viewOf(realm).real_dice;
  return button(
    t("decree.choose_dice"),
    () => rulingSender(realm)({ type: "choose_dice", real: !real }),
    {
      icon: real ? "check" : "coin",
      pressed: real,
      about: String(real),
    },
  );
}

/** @param {Realm} realm @returns {Card[]} */
export function diceWanted(realm) {
  const { dice_wanted, land } = viewOf(realm);
  if (!dice_wanted || land.result) return [];
  const { given, clash } = dice_wanted;
  if (queued(realm).some((one) => one.type === "roll" && one.order === given.id)) return [];
  const fight = JSON.stringify(dice_wanted);
  if (pad.fight !== fight) pad = { fight, dice: [] };
  const needed = clash ? diceOf(clash.starter) + diceOf(clash.other) : 0;
  const roll = (/** @type {number[]} */ dice) =>
    rulingSender(realm)({ type: "roll", order: given.id, dice });
  const leaveToApp = () => rulingSender(realm)({ type: "roll", order: given.id });
  const subject = clash ? fightTitle(land, clash) : orderText(land, given.order);
  const card = { key: fight, title: t("decree.dice_wanted"), subject };
  if (!clash) {
    const body = html`<p>${t("decree.no_fight")}</p>`;
    return [{ ...card, body, answers: [button(t("decree.carry_on"), leaveToApp)] }];
  }
  const answers = [
    button(t("decree.app_rolls"), leaveToApp),
    button(t("decree.roll"), () => roll(pad.dice), {
      look: "primary",
      disabled: pad.dice.length < needed,
    }),
  ];
  return [{ ...card, body: html`${throws(land, clash)}${keys(needed)}`, answers }];
}

/** The starter's dice come first (R9). @param {Land} land @param {Clash} clash */
function throws(land, { starter, other }) {
  return [starter, other].map((fighter, side) => {
    const first = side ? diceOf(starter) : 0;
    const count = diceOf(fighter);
    const die = (/** @type {unknown} */ _, /** @type {number} */ index) => {
      const face = pad.dice[first + index];
      const look = face >= land.settings.hit_on ? "hit" : "";
      return html`<li class="${look} ${first + index === pad.dice.length ? "next" : ""}">${face ?? nothing}</li>`;
    };
    return html`<div class="realm-tray">
      <p>${blazon(land.factions[fighter.force.faction])} <b>${t("realm.dice", { count })}</b></p>
      <ol>${Array.from({ length: count }, die)}</ol>
    </div>`;
  });
}

/** @param {number} needed */
function keys(needed) {
  const { dice } = pad;
  // Not disabled when full, or the keyboard's focus would be lost with the last die.
  const add = (/** @type {number} */ face) => dice.length < needed && dice.push(face);
  return html`<div class="realm-pad" role="group" aria-label=${t("decree.choose_dice")}>
    ${FACES.map((face) => button(String(face), () => add(face), { repeats: true }))}
    ${iconButton("undo", t("decree.rub_out"), () => dice.pop(), { repeats: true })}
    <output>${dice.length} / ${needed}</output>
  </div>`;
}
