// The war's battles: the one that is on, those to come, and those that were fought.

import {
  countdown,
  DELIVERY_MINUTES,
  MINUTE_MS,
  roundUp,
  timeText,
  zonedText,
} from "../shared/calendar/times.js";
import { childOf } from "../sync/ids.js";
import { button, confirm, notice } from "../ui/controls.js";
import { download } from "../ui/download.js";
import { routeOf } from "../ui/home.js";
import { t } from "../ui/i18n.js";
import { dismissButton, dismissIfResent, refusalOf } from "../ui/refusals.js";
import { go } from "../ui/screen.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { calendarFile } from "./calendar.js";
import { isPost } from "./dispatches/post.js";
import { openChange, send } from "./forms.js";
import { unsealButton } from "./sealing.js";
import {
  banner,
  battlesOf,
  commandText,
  endingText,
  frontOf,
  isOn,
  nowOf,
  partyOf,
  refusalText,
  viewOf,
} from "./words.js";

/** @import { Stored } from "../sync/browser-types.js" */
/** @import { War } from "./browser-types.js" */
/** @import { Command, Engagement } from "./types.js" */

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

/** @param {War} war */
export function battlesAhead(war) {
  const battles = battlesOf(viewOf(war));
  const on = battles.filter(isOn);
  const declared = battles.filter(({ stage }) => stage === "declared");
  return html`<h2>${t("war.schedule")}</h2>
    ${on.map((one) => card(war, one, t("war.is_open"), enterButton(war, one, t("war.enter"), "primary")))}
    ${declared.map((one) => card(war, one, countdown(one.starts_ms - nowOf(war)), changes(war, one)))}
    ${on.length + declared.length ? nothing : html`<p class="hint">${t("war.nothing_declared")}</p>`}
    ${declared.length ? button(t("war.add_to_calendar"), () => saveCalendar(war, battles), { icon: "clock", look: "offstage" }) : nothing}`;
}

/** @param {War} war @param {Engagement} battle */
function changes(war, battle) {
  const { role } = war.credential;
  if (role === "master") {
    const ways = /** @type {const} */ (["cancel", "reschedule", "open_now"]);
    return ways.map((how) => button(t(`war.${how}`), () => openChange(war, battle, how)));
  }
  if (partyOf(viewOf(war), role) !== battle.initiator) return nothing;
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

/** @param {Engagement} battle */
const isOff = ({ stage, dispatch }) =>
  stage === "called_off" || dispatch.ending?.by === "cancelled";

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

/** The dispatches have a place of their own. @param {Stored<Command>} stored */
const isShown = ({ command }) => !isPost(command);

/** S9: what is still on this device, and what was refused. @param {War} war */
export const deliveries = (war) => [
  ...war.outbox.filter(isShown).map(({ command }) =>
    notice(
      "warn",
      html`<strong>${commandText(viewOf(war), command)}</strong>
      <p>${t(command.type === "declare" ? "war.unsent_declaration" : "war.unsent")}</p>`,
    ),
  ),
  ...war.refused.filter(isShown).map((refused) => returned(war, refused)),
];

/** Says so if the time that was asked for has passed meanwhile. @param {War} war @param {Command} command @param {() => void} again */
function confirmButton(war, command, again) {
  const isPast = "starts_ms" in command && Number(command.starts_ms) < nowOf(war);
  return button(t(isPast ? "war.open_now" : "war.confirm"), again);
}

/** @param {War} war @param {Stored<Command>} refused */
function returned(war, refused) {
  const { command } = refused;
  const view = viewOf(war);
  const { params, code: given } = refusalOf(refused);
  // Confirming cannot help a ruling on a battle that has since opened or been called off.
  const isGone = "battle" in command && view.battles[command.battle].stage !== "declared";
  const code = given === "moved_on" && isGone ? "not_declared" : given;
  const again = (/** @type {Command} */ next) => async () => {
    await send(war, next);
    dismissIfResent(war, refused);
  };
  // The earliest time may itself have become too soon while the refusal waited to be read.
  const soonest = roundUp(
    nowOf(war) + (view.setup.notice_minutes + DELIVERY_MINUTES) * MINUTE_MS,
    1,
  );
  const starts_ms = Math.max(Number(params.earliest_ms), soonest);
  const later = t("war.use_time", {
    time: starts_ms ? timeText(starts_ms, view.setup.time_zone) : "",
  });
  return notice(
    "bad",
    html`<strong>${t("news.refused", { what: commandText(view, command) })}</strong>
      <p>${refusalText(view, { code, params })}</p>
      ${"reason" in command && command.reason ? html`<blockquote>${command.reason}</blockquote>` : nothing}
      ${command.type === "hand_over" ? html`<p>${t("founding.owner")}: ${banner(view, view.owners[command.front])}</p>` : nothing}
      <div class="row" data-about=${refused.id}>
        ${starts_ms ? button(later, again(/** @type {Command} */ ({ ...command, starts_ms }))) : nothing}
        ${code === "moved_on" ? confirmButton(war, command, again(command)) : nothing}
        ${dismissButton(war, refused)}
      </div>`,
  );
}
