// What a war's view means, and how it reads.

import { lengthText, timeText } from "../shared/calendar/times.js";
import { explain, t } from "../ui/i18n.js";
import { sideMark } from "../ui/naming.js";
import { prefer, preference } from "../ui/preferences.js";
import { seatTitle } from "../ui/seats.js";
import { html } from "../vendor/lit-html/lit-html.js";
import { SIDE_OF } from "./naming.js";

/** @import { Trouble } from "../sync/browser-types.js" */
/** @import { War } from "./browser-types.js" */
/** @import { Dispatch, Engagement, Party, View } from "./types.js" */

/** @type {Party[]} */
export const PARTIES = ["red", "blue"];

/** @param {Party} party @returns {Party} */
export const enemyOf = (party) => (party === "red" ? "blue" : "red");

/** @param {War} war */
export const isMaster = (war) => war.credential.role === "master";

/** As the options of a choice. @param {View} view @returns {[Party, string][]} */
export const sides = ({ setup }) => PARTIES.map((party) => [party, setup.names[party]]);

/** @param {View} view @param {Party} party */
export const frontsHeld = ({ owners }, party) =>
  Object.values(owners).filter((owner) => owner === party).length;

/** Nothing is drawn before there is a view. @param {War} war */
export const viewOf = (war) => /** @type {View} */ (war.snapshot?.view);

/** @param {View} view @param {string} role */
export const partyOf = (view, role) =>
  PARTIES.find((party) => view.setup.seats[party].includes(role));

/** By their start. @param {View} view */
export const battlesOf = (view) =>
  Object.values(view.battles).sort((a, b) => a.starts_ms - b.starts_ms);

/** @param {Engagement} battle */
export const isOn = ({ stage, dispatch }) => stage === "opened" && !dispatch.ending;

/** It takes no time in the calendar. @param {Engagement} battle */
export const isOff = ({ stage, dispatch }) =>
  stage === "called_off" || dispatch.ending?.by === "cancelled";

/** The server's time. With no link it is this device's, corrected by the last known offset. @param {War} war */
export function nowOf(war) {
  if (!war.online) return Date.now() + Number(preference("clock_error_ms"));
  prefer("clock_error_ms", String(Math.round(war.nowMs - Date.now())));
  return war.nowMs;
}

/** A side's name with its mark, which differs in shape as well as colour. @param {View} view @param {Party} party */
export const banner = (view, party) =>
  html`<span class="party ${party}">${sideMark(SIDE_OF[party])}<span>${view.setup.names[party]}</span></span>`;

/** @param {View} view @param {string} seat */
export function seatName(view, seat) {
  const party = partyOf(view, seat) ?? "red";
  return seatTitle(view.setup.names[party], view.setup.seats[party], seat);
}

/** @param {View} view @param {number} number */
export const frontOf = (view, number) => view.setup.fronts[view.battles[number].front].name;

/** @param {View} view @param {Dispatch} dispatch */
export function endingText(view, { ending }) {
  if (!ending) return "";
  const outcome = ending.winner
    ? t("war.won", { side: view.setup.names[ending.winner] })
    : t("result.nobody");
  return `${outcome}: ${t(`war.by.${ending.by}`)}`;
}

/** B2: a refused time comes with the earliest that would do. @param {View} view @param {Trouble} refusal */
export function refusalText(view, { code, params = {} }) {
  if (code === "moved_on") return t("war.moved_on");
  if (!("earliest_ms" in params)) return explain({ code, params });
  const earliest = timeText(Number(params.earliest_ms), view.setup.time_zone);
  return explain({ code, params: { earliest, length: lengthText(Number(params.minutes)) } });
}
