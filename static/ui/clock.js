// A game's clock, as far as this device can tell it (S7).

import { live } from "../vendor/lit-html/directives/live.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { duration, t, timeOfDay } from "./i18n.js";
import { icon } from "./icons.js";

/** @import { Clock } from "../sync/types.js" */
/** @typedef {import("../sync/replica.js").Replica<any, any>} Game */

export const HURRY_MS = 30_000;

/** A replaced phone has a link, but is told nothing more. @param {Game} game */
export const isReplaced = (game) => game.trouble?.code === "replaced";

/** Undefined where this device cannot tell. @param {Game} game @returns {Clock | undefined} */
const clockOf = (game) =>
  game.online && !isReplaced(game) ? game.snapshot?.view.clock : undefined;

/** Undefined unless the clock is running and this device can tell. @param {Game} game */
export function timeLeft(game) {
  const clock = clockOf(game);
  return clock?.state === "running" ? clock.ends_ms - game.nowMs : undefined;
}

/** With no link: whether the last deadline that this device heard of is near. @param {Game} game */
export function isNearlyUpUnlinked({ online, snapshot }) {
  /** @type {Clock | undefined} */
  const clock = snapshot?.view.clock;
  if (online || clock?.state !== "running") return false;
  // Not `nowMs`, which starts afresh with the page and may stop while the phone sleeps.
  const left = clock.ends_ms - Date.now() - (snapshot?.skew_ms ?? 0);
  return left > 0 && left <= HURRY_MS;
}

/** @param {Game} game */
export function clockFace(game) {
  const clock = clockOf(game);
  if (!clock || clock.state === "stopped") return nothing;
  const left = clock.state === "paused" ? clock.left_ms : (timeLeft(game) ?? 0);
  return html`<p class="clock ${left <= HURRY_MS ? "hurry" : ""}" role="timer">
    ${clock.state === "paused" ? icon("pause") : nothing}<span .textContent=${live(duration(left))}></span>
  </p>`;
}

/** Moves the running clock on without drawing the rest of the screen. @param {number} leftMs */
export function tickClock(leftMs) {
  document.querySelector(".clock[role=timer] > span")?.replaceChildren(duration(leftMs));
}

/** "As of 14:32", which stands in for the clock with no link. @param {Game} game */
export const asOf = (game) => t("status.as_of", { time: timeOfDay(game.snapshot?.as_of_ms ?? 0) });
