// R18: a field battle on the macro-map, from its declaration until its losses are confirmed.

import {
  DELIVERY_MINUTES,
  lengthText,
  MINUTE_MS,
  roundUp,
  wallClock,
} from "../../shared/calendar/times.js";
import { button } from "../../ui/controls.js";
import { choice } from "../../ui/fields.js";
import { language, t } from "../../ui/i18n.js";
import { go } from "../../ui/screen.js";
import { stepper } from "../../ui/stepper.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { showInPanel } from "../context.js";
import { viewOf } from "../orders.js";
import { blazon, select } from "./fields.js";
import { openRulingForm, queued, rulingSender } from "./rulings.js";
import { battleName, frontName, startText, ZONE } from "./wording.js";

/** @import { Card } from "../../shared/master/inbox.js" */
/** @import { Realm } from "../browser-types.js" */
/** @import { Attack, Clash, Force, Land, Order, SeenBattle } from "../types.js" */
/** @import { Context } from "../context.js" */

/** @param {Context} context @param {Order} order @param {Clash} clash */
export function besideAttack(context, order, clash) {
  const isActing = context.view.land.impulse?.faction === clash.starter.force.faction;
  if (order.do !== "attack" || clash.fight !== "field" || !isActing) return nothing;
  return button(t("decree.declare"), () => openDeclaration(context, order, clash), {
    icon: "flag",
  });
}

/** B1, B2: at once, or at a time on this device's clock. @param {Realm} realm @param {number} [fromMs] */
function timeField(realm, fromMs) {
  const { notice_minutes, gap_minutes } = viewOf(realm).land.settings;
  const soonest =
    (realm.online ? realm.nowMs : Date.now()) + (notice_minutes + DELIVERY_MINUTES) * MINUTE_MS;
  const shown = wallClock(fromMs ?? roundUp(soonest, 15), ZONE);
  const limits = { notice: lengthText(notice_minutes), gap: lengthText(gap_minutes) };
  let atOnce = fromMs === undefined && notice_minutes === 0;
  /** @type {[boolean, string][]} */
  const ways = [
    [false, t("decree.at_a_time")],
    [true, t("war.open_now")],
  ];
  const time = () => html`<label>${t("war.starts", { zone: ZONE })}
    <input name="starts" type="datetime-local" value=${shown} min="2000-01-01T00:00" max="2099-01-01T00:00" required />
  </label>`;
  return {
    draw: () => html`${choice(t("decree.when"), ways, atOnce, (way) => (atOnce = way))}
      ${atOnce ? nothing : time()}
      <p class="hint">${t("war.declare_hint", limits)} ${t("decree.reason_overrides")}</p>`,
    read: (/** @type {FormData} */ given) =>
      atOnce ? undefined : new Date(String(given.get("starts"))).getTime(),
    // It could only be refused.
    isReady: (/** @type {string} */ reason) => !(atOnce && notice_minutes && !reason),
  };
}

/** @param {Context} context @param {Attack} attack @param {Clash} clash */
function openDeclaration(context, attack, { district }) {
  const { realm, view } = context;
  /** @type {[string, string][]} */
  const fronts = Object.keys(view.fronts).map((id) => [id, frontName(view, id)]);
  let [[front]] = fronts;
  const time = timeField(realm);
  openRulingForm(realm, {
    title: view.land.districts[district].name,
    verb: t("war.declare"),
    fields: () => html`<p>${t("decree.declare_text")}</p>
      ${view.land.settings.impulse_seconds ? html`<p class="hint">${t("decree.clock_runs")}</p>` : nothing}
      ${select(t("war.front"), fronts, front, (id) => (front = id))} ${time.draw()}`,
    isReady: time.isReady,
    write: (given) => [{ type: "declare", attack, front, starts_ms: time.read(given) }],
    stored: () => showInPanel(context, {}, "orders"),
  });
}

/** @param {Realm} realm @param {SeenBattle} battle */
function openRescheduling(realm, { declared: { battle, starts_ms } }) {
  const time = timeField(realm, starts_ms);
  openRulingForm(realm, {
    title: battleName(viewOf(realm), battle),
    verb: t("decree.reschedule"),
    fields: time.draw,
    isReady: time.isReady,
    write: (given) => [{ type: "reschedule", battle, starts_ms: time.read(given), was: starts_ms }],
  });
}

/** @param {Realm} realm @param {SeenBattle} battle */
function openCallingOff(realm, { declared: { battle } }) {
  openRulingForm(realm, {
    title: battleName(viewOf(realm), battle),
    verb: t("decree.call_off"),
    fields: () => html`<p>${t("decree.call_off_text")}</p>`,
    write: () => [{ type: "call_off", battle }],
  });
}

/** He may have changed a force since it was locked. @param {Land} land @param {number} battle */
function unitsIn(land, battle) {
  const { district, forces = [] } = land.locks[battle] ?? {};
  const site = land.districts[district];
  const count = (/** @type {Force} */ { faction, garrison, nobles }) =>
    Object.values(land.nobles)
      .filter(({ id, at }) => id in nobles && at === district)
      .reduce(
        (sum, { units }) => sum + units,
        garrison && site.owner === faction ? site.garrison : 0,
      );
  return forces.map(count);
}

/** @param {Realm} realm @param {SeenBattle} battle */
function openOwnLosses(realm, { declared: { battle, factions }, losses: byRule }) {
  const view = viewOf(realm);
  const units = unitsIn(view.land, battle);
  /** @type {[number, number]} */
  const losses = [...(byRule ?? [0, 0])];
  const field = (/** @type {string} */ faction, /** @type {number} */ side) =>
    stepper(view.land.factions[faction].name, losses[side], (lost) => (losses[side] = lost), {
      most: units[side],
    });
  openRulingForm(realm, {
    title: battleName(view, battle),
    verb: t("decree.confirm"),
    fields: () => html`<p>${t("decree.own_losses_text")}</p>
      <div class="realm-pairs">${factions.map(field)}</div>`,
    isReady: (reason) => reason !== "",
    write: () => [{ type: "confirm", battle, losses }],
  });
}

/** @param {Land} land @param {SeenBattle} battle */
function arithmetic(land, { declared: { battle, factions }, dispatch, losses = [0, 0] }) {
  const units = unitsIn(land, battle);
  const sides = dispatch?.tolls.map(({ men, lost }, side) => {
    const share = men ? Math.floor((100 * units[side] * lost) / men) / 100 : 0;
    const sum = `${units[side]} × ${lost} / ${men} ≈ ${share.toLocaleString(language())}`;
    return html`<li>
      ${blazon(land.factions[factions[side]])}
      <span>${t("decree.men_lost", { lost, men })}</span>
      <span>${men ? sum : nothing}</span>
      <b>${t("decree.units_lost", { lost: losses[side], units: units[side] })}</b>
    </li>`;
  });
  const winner = dispatch?.winner && land.factions[dispatch.winner].name;
  return html`<p>${winner ? t("war.won", { side: winner }) : t("result.nobody")}</p>
    <ul class="realm-tolls">${sides}</ul>`;
}

/** @param {Realm} realm @param {SeenBattle} battle */
const enter = (realm, { declared }) =>
  button(t("war.enter"), () => go(`#/master/${realm.game}.${declared.battle}`), { icon: "sword" });

/** @param {Realm} realm @param {SeenBattle} battle @returns {Card} */
function card(realm, battle) {
  const view = viewOf(realm);
  const { declared, is_open, losses } = battle;
  const about = { key: `battle-${declared.battle}`, subject: battleName(view, declared.battle) };
  const callOff = button(t("decree.call_off"), () => openCallingOff(realm, battle));
  const own = button(t("decree.own_losses"), () => openOwnLosses(realm, battle));
  if (losses) {
    const confirm = () => rulingSender(realm)({ type: "confirm", battle: declared.battle, losses });
    const agree = button(t("decree.confirm"), confirm, { look: "primary", about: losses.join() });
    const answers = [enter(realm, battle), own, callOff, agree];
    return {
      ...about,
      title: t("decree.battle_over"),
      body: arithmetic(view.land, battle),
      answers,
    };
  }
  if (is_open)
    return { ...about, title: t("war.is_open"), answers: [own, callOff, enter(realm, battle)] };
  const move = button(t("decree.reschedule"), () => openRescheduling(realm, battle));
  const body = html`<p>${frontName(view, declared.front)} · ${startText(declared.starts_ms)}</p>`;
  return { ...about, title: t("decree.battle_declared"), body, answers: [callOff, move] };
}

/** S12: a battle that nobody ends keeps the realm's seed secret. @param {Realm} realm @param {SeenBattle} battle @returns {Card} */
const unfinished = (realm, battle) => ({
  key: `battle-${battle.declared.battle}`,
  title: t("decree.unfinished.title"),
  subject: battleName(viewOf(realm), battle.declared.battle),
  body: html`<p>${t("decree.unfinished", { menu: t("menu"), end: t("command.end") })}</p>`,
  answers: [enter(realm, battle)],
});

/** Those that hold their locks, less those that he has settled with no link. @param {Realm} realm */
function unsettled(realm) {
  const { battles, land } = viewOf(realm);
  const settled = queued(realm).flatMap((one) =>
    one.type === "confirm" || one.type === "call_off" ? [one.battle] : [],
  );
  return Object.values(battles).filter(
    ({ declared: { battle } }) => !land.result && battle in land.locks && !settled.includes(battle),
  );
}

/** @param {Realm} realm */
export const battlesAhead = (realm) =>
  unsettled(realm).flatMap((battle) => (battle.losses ? [] : card(realm, battle)));

/** Those whose losses wait for his confirmation. @param {Realm} realm @returns {Card[]} */
export function battlesFought(realm) {
  const { battles, land } = viewOf(realm);
  const abandoned = Object.values(battles).filter(
    ({ declared, is_open, dispatch }) =>
      is_open && !dispatch && (land.result || !(declared.battle in land.locks)),
  );
  return [
    ...unsettled(realm).flatMap((battle) => (battle.losses ? card(realm, battle) : [])),
    ...abandoned.map((battle) => unfinished(realm, battle)),
  ];
}
