// The dragon's controls, and what its ability would do to each warrior.

import { button, iconButton, notice, segments } from "../../ui/controls.js";
import { explain, t } from "../../ui/i18n.js";
import { lineIcon } from "../../ui/icons.js";
import { closeDialog, openDialog } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { odds, realDiceForm } from "../dice.js";
import { COVERS, oddsOf } from "../odds.js";
import { choose, steer, unleash } from "./aim.js";
import { amend } from "./changes.js";
import { TURN_DEGREES } from "./facing.js";
import { figureRow } from "./lists.js";
import { nameOf, titleOf } from "./names.js";

/** @import { Ability, Cover, Flight, Warrior } from "../types.js" */
/** @import { Aim } from "./aim.js" */
/** @import { Context } from "./context.js" */
/** @import { Reached } from "./hints.js" */

const TURN_LEFT = "M4.5 9A8 8 0 1 1 4.5 15M4 3.5V9h5.5M12 12h.01";
const TURN_RIGHT = "M19.5 9A8 8 0 1 0 19.5 15M20 3.5V9h-5.5M12 12h.01";
/** @type {Flight[]} */
const FLIGHTS = ["ground", "low", "high"];
/** @type {Ability[]} */
const ABILITIES = ["fire", "roar"];

/** @param {Context} context @param {Aim} aim */
export function aimPanel(context, aim) {
  const { table } = context;
  const { dragon, own } = aim;
  /** @param {string} path @param {string} label @param {number} by */
  const turner = (path, label, by) =>
    button(
      html`${lineIcon(path)}<span class="unseen">${label}</span>`,
      () => steer(context, aim, { facing: dragon.facing + by }),
      { look: "square", repeats: true },
    );
  /** @type {[string, string][]} */
  const dragons = own.map((one) => [one.id, context.isMaster ? titleOf(table, one) : nameOf(one)]);
  /** @type {[Flight, string][]} */
  const flights = FLIGHTS.map((flight) => [flight, t(`dragon.table.flight.${flight}`)]);
  return html`<fieldset class="stack table-controls" ?disabled=${Boolean(table.awaited)}>
    ${own.length > 1 ? segments(t("dragon.table.sort.dragon"), dragons, dragon.id, (id) => choose(context, aim, { dragon: id })) : nothing}
    <div class="table-helm" data-about=${dragon.id}>
      ${turner(TURN_LEFT, t("dragon.table.turn_left"), -TURN_DEGREES)}
      ${turner(TURN_RIGHT, t("dragon.table.turn_right"), TURN_DEGREES)}
      ${segments(t("dragon.table.flight"), flights, dragon.flight, (flight) => steer(context, aim, { flight }))}
      <span class="unseen" role="status">${dragon.facing}°</span>
    </div>
    ${aim.isShown ? preview(context, aim) : nothing}
  </fieldset>`;
}

/** What an ability would be used on. @param {Context} context @param {Aim} aim */
const aboutAim = ({ table: { moment } }, { dragon, ability }) =>
  [dragon.id, ability, moment.turn, moment.takebacks].join(" ");

/** Those who get a die come first, in the order in which real dice go. @param {Context} context @param {Aim} aim */
function preview(context, aim) {
  const { affected, immune, ability } = aim;
  const row = (/** @type {Reached} */ { warrior, cover, immunity }) => {
    const ruled = warrior.cover ? ` · ${t("dragon.table.overruled")}` : "";
    const lines = html`<span>${t(`dragon.cover.${cover}`)}${ruled}</span>
      ${immunity ? html`<span class="hint">${t(`dragon.table.immune.${immunity}`)}</span>` : odds(ability, warrior.armour, cover, context.table.setup.wounded)}`;
    const overrule = () => openCover(context, warrior);
    const label = t("dragon.table.overrule", { name: nameOf(warrior) });
    return figureRow(
      context,
      warrior,
      lines,
      context.isMaster && iconButton("shield", label, overrule, { look: "bare" }),
    );
  };
  const real = realDiceForm(affected.length, (dice) => unleash(context, aim, dice), aim.draftDice);
  return html`<p class="hint">${t("dragon.table.affected", { count: affected.length })} ${t("dragon.table.how.aim")}</p>
    <ul class="list table-preview">${affected.map(row)}</ul>
    ${context.isMaster && affected.length && !aim.bar ? html`<div data-about=${aboutAim(context, aim)}>${real}</div>` : nothing}
    <ul class="list table-immune">${immune.map(row)}</ul>`;
}

/** D11. @param {Context} context @param {Warrior} warrior */
function openCover(context, warrior) {
  /** @param {Cover | undefined} cover @param {string} label */
  const choice = (cover, label) => {
    const rule = () => {
      closeDialog();
      amend(context.game, warrior, { cover: cover ?? "by_walls" });
    };
    return button(label, rule, { pressed: cover === warrior.cover });
  };
  openDialog({
    title: () => t("dragon.table.overrule", { name: nameOf(warrior) }),
    body: () => [
      choice(undefined, t("dragon.table.by_walls")),
      COVERS.map((cover) => choice(cover, t(`dragon.cover.${cover}`))),
    ],
  });
}

/** What must be read before the ability is sent, kept beside its button. @param {Context} context @param {Aim} aim */
export function aimNotices({ table }, aim) {
  if (table.awaited) return nothing;
  if (aim.isSpent)
    return notice(
      "good",
      t("dragon.table.done", { what: t(`dragon.${aim.ability}`), turn: table.turn }),
    );
  if (aim.bar) return notice("info", explain({ code: aim.bar }));
  const count = aim.affected.filter(
    ({ warrior, cover }) =>
      warrior.side === aim.dragon.side &&
      oddsOf(aim.ability, warrior.armour, cover, table.setup.wounded).length > 1,
  ).length;
  return [
    aim.isDraft ? notice("warn", t("dragon.table.draft")) : nothing,
    count ? notice("bad", t("dragon.table.own_burn", { count })) : nothing,
  ];
}

/** @param {Context} context @param {Aim} aim */
export function aimBar(context, aim) {
  const isAwaited = Boolean(context.table.awaited);
  const choice = (/** @type {Ability} */ ability) =>
    button(t(`dragon.${ability}`), () => choose(context, aim, { ability }), {
      pressed: ability === aim.ability,
      disabled: isAwaited || aim.isSpent,
      look: "table-ability",
    });
  return html`<div class="bar">
    ${ABILITIES.map(choice)}
    ${button(t(`dragon.table.unleash.${aim.ability}`), () => unleash(context, aim), { look: "primary", disabled: isAwaited || Boolean(aim.bar), about: aboutAim(context, aim) })}
  </div>`;
}
