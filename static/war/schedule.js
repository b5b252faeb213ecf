// The war's battles: the one that is on, those to come, and those that were fought.

import { countdown, zonedText } from "../shared/calendar/times.js";
import { childOf } from "../sync/ids.js";
import { button, confirm } from "../ui/controls.js";
import { download } from "../ui/download.js";
import { routeOf } from "../ui/home.js";
import { t } from "../ui/i18n.js";
import { go } from "../ui/screen.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { calendarFile } from "./calendar.js";
import { openDeclaration, send } from "./forms.js";
import { unsealButton } from "./sealing.js";
import { closuresHint } from "./timing.js";
import {
  banner,
  battlesOf,
  endingText,
  frontOf,
  isOff,
  isOn,
  nowOf,
  partyOf,
  viewOf,
} from "./words.js";

/** @import { War } from "./browser-types.js" */
/** @import { WarTools } from "./master/index.js" */
/** @import { Engagement } from "./types.js" */

/** @param {War} war @param {Engagement} battle */
export const gameOf = (war, { number }) => childOf(war.game, number);

/** @param {War} war @param {Engagement} battle @param {unknown} state @param {unknown} actions */
function card(war, battle, state, actions) {
  const view = viewOf(war);
  return html`<section class="card stack engagement ${isOn(battle) ? "on" : ""}" data-battle=${battle.number}
    data-about="${battle.number} ${battle.starts_ms}">
    <h3>${frontOf(view, battle.number)} <small>${zonedText(battle.starts_ms, view.setup.time_zone)}</small></h3>
    <p>${t("side.initiator")}: ${banner(view, battle.initiator)}</p>
    <p class="state">${state}</p>
    <div class="row">${actions}</div>
  </section>`;
}

/** @param {War} war @param {Engagement} battle @param {string} label @param {string} [look] */
const enterButton = (war, battle, label, look) =>
  button(label, () => go(routeOf(war.credential, gameOf(war, battle))), { look });

/** @param {War} war @param {WarTools} [tools] */
export function battlesAhead(war, tools) {
  const battles = battlesOf(viewOf(war));
  const on = battles.filter(isOn);
  const declared = battles.filter(({ stage }) => stage === "declared");
  return html`<h2>${t("war.schedule")}</h2>
    ${on.map((one) => card(war, one, t("war.is_open"), enterButton(war, one, t("war.enter"), "primary")))}
    ${declared.map((one) => card(war, one, countdown(one.starts_ms - nowOf(war)), tools?.changeButtons(war, one) ?? withdrawButton(war, one)))}
    ${on.length + declared.length ? nothing : html`<p class="hint">${t("war.nothing_declared")}</p>`}
    ${declared.length ? button(t("war.add_to_calendar"), () => saveCalendar(war, battles), { icon: "clock", look: "offstage" }) : nothing}
    ${closuresHint(war)} ${declareButton(war, tools)}`;
}

/** B2: a side has one declaration at a time. @param {War} war @param {WarTools} [tools] */
function declareButton(war, tools) {
  const view = viewOf(war);
  const party = partyOf(view, war.credential.role);
  const isBusy = battlesOf(view).some((one) => one.stage === "declared" && one.initiator === party);
  if (!tools && (!party || isBusy)) return nothing;
  const open = () => (party ? openDeclaration(war, party) : tools?.openDeclaration(war));
  return button(t("war.declare"), open, { look: "primary", icon: "sword" });
}

/** @param {War} war @param {Engagement} battle */
function withdrawButton(war, battle) {
  if (partyOf(viewOf(war), war.credential.role) !== battle.initiator) return nothing;
  const words = {
    title: frontOf(viewOf(war), battle.number),
    text: t("war.withdraw_text"),
    verb: t("war.withdraw"),
  };
  const withdraw = () => send(war, { type: "withdraw", battle: battle.number });
  const disabled = war.outbox.some(({ command }) => command.type === "withdraw");
  return button(words.verb, () => confirm(words, withdraw), { disabled });
}

/** They stay until their time has passed, since a calendar may still have them. @param {War} war */
export function battlesCalledOff(war) {
  const off = battlesOf(viewOf(war)).filter((one) => isOff(one) && one.starts_ms > nowOf(war));
  const cancel = (/** @type {Engagement} */ battle) =>
    button(t("war.cancel_in_calendar"), () => saveCalendar(war, [battle]), { look: "offstage" });
  return html`${off.length ? html`<h2>${t("war.called_off")}</h2>` : nothing}
    ${off.map((one) => card(war, one, t("war.is_off"), cancel(one)))}`;
}

/** The newest first. @param {War} war */
export function battlesPast(war) {
  const view = viewOf(war);
  const past = battlesOf(view)
    .filter(({ dispatch }) => dispatch.ending)
    .reverse();
  return html`${past.length ? html`<h2>${t("war.past")}</h2>` : nothing}
    ${past.map((one) => card(war, one, endingText(view, one.dispatch), [enterButton(war, one, t("war.look")), unsealButton(war, one)]))}`;
}

/** @param {War} war @param {Engagement[]} battles */
function saveCalendar(war, battles) {
  const view = viewOf(war);
  const events = battles.map((battle) => ({
    id: gameOf(war, battle),
    title: t("war.calendar_title", {
      front: frontOf(view, battle.number),
      side: view.setup.names[battle.initiator],
    }),
    place: view.setup.name,
    starts_ms: battle.starts_ms,
    lasts_ms: view.setup.rulebook.settings.battle_seconds * 1000,
    // The log alone would miss a change whose line is for the other side only.
    revision: Object.keys(view.log).length + (battle.revision ?? 0),
    cancelled: isOff(battle),
  }));
  download(
    new Blob([calendarFile(events, nowOf(war))], { type: "text/calendar" }),
    view.setup.name,
    "ics",
  );
}
