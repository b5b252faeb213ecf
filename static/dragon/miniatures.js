// Beside real miniatures: enter groups, see the odds, and roll or type in real dice.

import { button, iconButton, notice, segments } from "../ui/controls.js";
import { explain, t } from "../ui/i18n.js";
import { stepper } from "../ui/stepper.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { odds, realDiceForm } from "./dice.js";
import { COVERS, isImmune } from "./odds.js";
import { deliveries, nextLine, results, sendRoll } from "./rolls.js";

/** @import { Frame, Game } from "./browser-types.js" */
/** @import { Ability, Group, View } from "./types.js" */
/** @typedef {{ability: Ability, groups: Group[]}} RollForm What is to be rolled for. */

const MOST_GROUPS = 20;
const MOST_WARRIORS = 500;

/** @returns {Group} */
const newGroup = () => ({ count: 1, armour: 0, cover: "open", kind: "warrior" });

/** @param {Game} game @returns {RollForm} */
const rollFormOf = (game) => game.forms.slate ?? { ability: "fire", groups: [newGroup()] };

/** @param {Game} game @param {Partial<RollForm>} change */
const keep = (game, change) => game.keepForm("slate", { ...rollFormOf(game), ...change });

/** @param {Game} game @returns {(frame: Frame) => unknown} */
export function miniatures(game) {
  return (frame) => {
    const view = /** @type {View} */ (game.snapshot?.view);
    const isSpectator = game.credential.role === "spectator";
    return html`<div class="war">
      <header class="status">
        <div class="headline">${frame.menu}<h1><span>${view.setup.name}</span><small>${t("dragon.miniatures")}</small></h1></div>
        <div class="facts">${frame.facts}</div>
      </header>
      <main class="page">
        ${frame.troubles}
        <div class="beside">
          ${isSpectator ? nothing : html`<div class="stack">${form(game, view)}</div>`}
          <div class="stack results" aria-live="polite">${deliveries(game, view)} ${results(game, view)}</div>
        </div>
      </main>
    </div>`;
  };
}

/** @param {Group[]} groups */
const warriorsIn = (groups) => groups.reduce((sum, { count }) => sum + count, 0);

/** @param {Game} game @param {View} view */
function form(game, view) {
  const { ability, groups } = rollFormOf(game);
  const count = warriorsIn(groups.filter(({ kind, cover }) => !isImmune(ability, kind, cover)));
  const isTooMany = warriorsIn(groups) > MOST_WARRIORS;
  const mayRoll = count > 0 && !isTooMany;
  const line = nextLine(game, view);
  /** @param {number[]} [dice] */
  const roll = (dice) => sendRoll(game, { type: "roll_for", ability, groups, dice, line });
  const add = () => keep(game, { groups: [...groups, newGroup()] });
  /** @type {[Ability, string][]} */
  const abilities = [
    ["fire", t("dragon.fire")],
    ["roar", t("dragon.roar")],
  ];
  return html`${segments(t("dragon.ability"), abilities, ability, (chosen) => keep(game, { ability: chosen }))}
    <p class="hint">${t(`dragon.whom.${ability}`)}</p>
    ${groups.map((group, index) => groupCard(game, view, group, index))}
    ${button(t("dragon.add_group"), add, { icon: "plus", disabled: groups.length >= MOST_GROUPS })}
    ${isTooMany ? notice("bad", explain({ code: "too_many_figures", params: { most: MOST_WARRIORS } })) : nothing}
    <div class="stack" data-about="line ${line}">
      ${button(t("dragon.roll", { count }), () => roll(), { look: "primary", disabled: !mayRoll })}
      ${game.credential.role === "master" && mayRoll ? realDiceForm(count, roll) : nothing}
    </div>`;
}

/** @param {Game} game @param {View} view @param {Group} group @param {number} index */
function groupCard(game, view, group, index) {
  const { ability, groups } = rollFormOf(game);
  /** @type {[Group["cover"], string][]} */
  const covers = COVERS.map((cover) => [cover, t(`dragon.cover.${cover}`)]);
  const set = (/** @type {Partial<Group>} */ change) =>
    keep(game, { groups: groups.map((one, n) => (n === index ? { ...one, ...change } : one)) });
  const remove = () => keep(game, { groups: groups.filter((_, n) => n !== index) });
  return html`<section class="card stack group" data-about="group ${index}">
    <div class="steppers">
      ${stepper(t("dragon.count"), group.count, (count) => set({ count }), { least: 1, most: MOST_WARRIORS })}
      ${ability === "fire" ? stepper(t("dragon.armour"), group.armour, (armour) => set({ armour })) : nothing}
    </div>
    ${segments(t("dragon.cover"), covers, group.cover, (cover) => set({ cover }))}
    <div class="row">
      <span class="lines">
        ${isImmune(ability, group.kind, group.cover) ? t("dragon.immune") : odds(ability, group.armour, group.cover, view.setup.wounded)}
      </span>
      ${groups.length > 1 ? iconButton("trash", t("dragon.remove_group"), remove, { look: "bare" }) : nothing}
    </div>
  </section>`;
}
