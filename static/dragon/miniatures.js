// Beside real miniatures: enter groups, see the odds, and roll or type in real dice.

import { button, iconButton, notice, segments, submitted } from "../ui/controls.js";
import { explain, t } from "../ui/i18n.js";
import { refusalOf } from "../ui/refusals.js";
import { stepper } from "../ui/stepper.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { dieFace, lowering, odds, realDiceField, realDiceIn } from "./dice.js";
import { COVERS, isImmune } from "./odds.js";

/** @import { Ability, Command, Entry, Frame, Game, Group, Roll, View } from "./types.js" */
/** @typedef {{ability: Ability, groups: Group[]}} Slate */

const MOST_GROUPS = 20;
const GROUP_SIZES = { least: 1, most: 500 };

/** @returns {Group} */
const newGroup = () => ({ count: 1, armour: 0, cover: "open", kind: "warrior" });

/** @param {Game} game @returns {(frame: Frame) => unknown} */
export function miniatures(game) {
  /** @type {Slate} */
  const slate = { ability: "fire", groups: [newGroup()] };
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
          ${isSpectator ? nothing : html`<div class="stack">${form(game, view, slate)}</div>`}
          <div class="stack results" aria-live="polite">${deliveries(game, slate)} ${results(game, view)}</div>
        </div>
      </main>
    </div>`;
  };
}

/** @param {Game} game @param {View} view @param {Slate} slate */
function form(game, view, slate) {
  const { ability, groups } = slate;
  const count = groups.reduce(
    (sum, one) => sum + (isImmune(ability, one.kind, one.cover) ? 0 : one.count),
    0,
  );
  /** @param {number[]} [dice] */
  const roll = async (dice) => {
    /** @type {Command} */
    const command = { type: "roll_for", ability, groups: structuredClone(groups), dice };
    await game.send(() => [{ command }]);
    document.querySelector(".results")?.scrollIntoView({ block: "start" });
  };
  /** @type {[Ability, string][]} */
  const abilities = [
    ["fire", t("dragon.fire")],
    ["roar", t("dragon.roar")],
  ];
  const real = html`<form class="row picker" @submit=${submitted((fields) => roll(realDiceIn(fields)))}>
    ${realDiceField(count)}<button>${t("dragon.use_dice")}</button>
  </form>`;
  return html`${segments(t("dragon.ability"), abilities, ability, (chosen) => (slate.ability = chosen))}
    <p class="hint">${t(`dragon.whom.${ability}`)}</p>
    ${groups.map((group) => groupCard(view, slate, group))}
    ${button(t("dragon.add_group"), () => groups.push(newGroup()), { icon: "plus", disabled: groups.length >= MOST_GROUPS })}
    ${button(t("dragon.roll", { count }), () => roll(), { look: "primary", disabled: count === 0 })}
    ${game.credential.role === "master" && count ? real : nothing}`;
}

/** @param {View} view @param {Slate} slate @param {Group} group */
function groupCard(view, slate, group) {
  const { ability, groups } = slate;
  /** @type {[Group["cover"], string][]} */
  const covers = COVERS.map((cover) => [cover, t(`dragon.cover.${cover}`)]);
  const remove = () => groups.splice(groups.indexOf(group), 1);
  return html`<section class="card stack group">
    <div class="steppers">
      ${stepper(t("dragon.count"), group.count, (count) => (group.count = count), GROUP_SIZES)}
      ${ability === "fire" ? stepper(t("dragon.armour"), group.armour, (armour) => (group.armour = armour)) : nothing}
    </div>
    ${segments(t("dragon.cover"), covers, group.cover, (cover) => (group.cover = cover))}
    <div class="row">
      <span class="lines">
        ${isImmune(ability, group.kind, group.cover) ? t("dragon.immune") : odds(ability, group.armour, group.cover, view.setup.wounded)}
      </span>
      ${groups.length > 1 ? iconButton("trash", t("dragon.remove_group"), remove, { look: "bare" }) : nothing}
    </div>
  </section>`;
}

/** "6 warriors · armour 2 · behind a ruin". @param {Ability} ability @param {Group} group */
const groupText = (ability, { count, armour, cover }) =>
  [
    t("dragon.warriors", { count }),
    ability === "fire" && `${t("dragon.armour")} ${armour}`,
    t(`dragon.cover.${cover}`),
  ]
    .filter(Boolean)
    .join(" · ");

/** S9: what is still on this device, and what came back. @param {Game} game @param {Slate} slate */
function deliveries(game, slate) {
  const unsent = game.outbox.length ? notice("warn", t("dragon.roll_waits")) : nothing;
  const refused = game.refused.map((stored) => {
    const { command } = stored;
    const reuse = () => {
      if (command.type === "roll_for")
        Object.assign(slate, structuredClone({ ability: command.ability, groups: command.groups }));
      game.dismiss(stored);
    };
    return notice(
      "bad",
      html`<p>${explain(refusalOf(stored))}</p>${button(t("news.read"), reuse)}`,
    );
  });
  return [unsent, refused];
}

/** "unharmed 4, dead 2". @param {Roll[]} rolls */
const tally = (rolls) =>
  [...new Set([...rolls].sort((a, b) => b.die - a.die).map(({ fate }) => fate))].map(
    (fate) =>
      html`<span class="luck ${fate}">${t(`dragon.fate.${fate}`)} <b>${rolls.filter((one) => one.fate === fate).length}</b></span>`,
  );

/** The newest first. @param {Game} game @param {View} view */
function results(game, view) {
  const entries = Object.values(view.log).reverse();
  const last = entries.find(({ type }) => type === "rolled");
  const takeBack = () => game.send(() => [{ command: { type: "take_back" } }]);
  const card = (/** @type {Entry} */ entry) => {
    if (entry.type !== "rolled") return html`<p class="hint">${t("dragon.taken_back")}</p>`;
    return html`<section class="card stack rolled">
      <h2>${t(`dragon.${entry.ability}`)} <small>${t(entry.real_dice ? "dragon.by_real_dice" : "dragon.by_app")}</small></h2>
      ${entry.groups.map(
        ({ group, rolls }) => html`<p><strong>${groupText(entry.ability, group)}</strong></p>
          <p class="dice">${rolls.map(dieFace)} ${rolls.length ? lowering(rolls[0]) : t("dragon.immune")}</p>
          <p class="odds">${tally(rolls)}</p>`,
      )}
      ${entry === last && game.credential.role === "master" ? button(t("dragon.take_back"), takeBack, { icon: "undo" }) : nothing}
    </section>`;
  };
  return entries.map(card);
}
