// A game on a wall. It runs on a spectator's credential, so it is never sent a secret (S11).

import { board } from "../battle/board/board.js";
import { layTable, newDesk } from "../battle/desk.js";
import { logEntries } from "../battle/panels/log.js";
import { standIns, standstill } from "../battle/panels/status.js";
import { viewOf } from "../battle/plans.js";
import { sceneOf } from "../battle/scenery.js";
import { DEPLOYMENT, roundOf, SIDES, sideOf } from "../battle/terms.js";
import { stageName } from "../battle/words.js";
import { Replica } from "../sync/replica.js";
import { credentialFor, rootOf } from "../sync/store.js";
import { asOf, timeLeft } from "../ui/clock.js";
import { iconButton } from "../ui/controls.js";
import { rememberRoute } from "../ui/home.js";
import { duration, t } from "../ui/i18n.js";
import { icon } from "../ui/icons.js";
import { go, redraw } from "../ui/screen.js";
import { waitingPage } from "../ui/troubles.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { banner, menOf } from "./armies.js";
import { digits } from "./dice.js";

/** @import { Game, Side, View } from "../battle/types.js" */
/** @import { Screen } from "../ui/screen.js" */

/** @typedef {{field: unknown, name: string, stage: string, body: unknown}} Billing */

const CLOCK_REDRAW_MS = 500;

/** @param {string} id @returns {Promise<Screen | null>} Null unless this device is a spectator. */
export async function openProjector(id) {
  const credential = await credentialFor(id, "spectator");
  if (!credential) return null;
  const isRealm = id.startsWith("realm-") && id === rootOf(id);
  const billing = isRealm ? (await import("../realm/replay/wall.js")).billing : battleBilling;
  /** @type {Replica<any, any>} */
  const game = new Replica(credential, id);
  await game.open(redraw);
  rememberRoute();
  const timer = setInterval(redraw, CLOCK_REDRAW_MS);
  return {
    draw: () => (game.snapshot ? page(game, billing(game.snapshot.view, game)) : waitingPage(game)),
    leave() {
      clearInterval(timer);
      game.close();
    },
  };
}

/** @param {View} view @param {Game} game @returns {Billing} */
function battleBilling(view, game) {
  const { turn } = view.moment;
  const round = view.result?.round ?? roundOf(turn);
  const { rounds } = view.setup.rulebook.settings;
  return {
    field: board(sceneOf(layTable(game, newDesk(null))), { label: t("board") }),
    name: view.setup.name,
    stage: turn > DEPLOYMENT ? t("status.round", { round, rounds }) : stageName(turn),
    body: html`${turn > DEPLOYMENT ? html`<div class="armies">${SIDES.map((side) => army(view, side))}</div>` : nothing}
      ${standIns(view)} ${standstill(view)}
      <div class="latest">${logEntries(view, latest(view))}</div>`,
  };
}

/** @param {Game} game @param {Billing} billing */
function page(game, { field, name, stage, body }) {
  const leave = () => go(`#/play/${game.game}/spectator`);
  return html`<main class="projector">
    <div class="field">${field}</div>
    <div class="billboard">
      <header>
        <h1><small>${name}</small> ${stage}</h1>
        ${clock(game)}
      </header>
      ${body}
      <footer>${t("record.hash")} ${digits(game.snapshot?.dice_hash)}</footer>
    </div>
    <nav>${iconButton("close", t("close"), leave)}</nav>
  </main>`;
}

/** S7: with no link there is no running clock. @param {Game} game */
function clock(game) {
  const { clock: state } = viewOf(game);
  if (!game.online) {
    return html`<p class="clock stale">${icon("offline")}${asOf(game)}</p>`;
  }
  // A realm with no clock can be paused too.
  if (state.state === "stopped" || (state.state === "paused" && !state.left_ms)) return nothing;
  const left = state.state === "paused" ? state.left_ms : (timeLeft(game) ?? 0);
  return html`<p class="clock" role="timer">${duration(left)}</p>`;
}

/** @param {View} view @param {Side} side */
function army(view, side) {
  const isMoving = !view.result && sideOf(view.moment.turn) === side;
  const needed = view.setup.rulebook.settings.hold_rounds;
  return html`<section class="army ${side} ${isMoving ? "moving" : ""}">
    <h2>${banner(view, side)}</h2>
    <p class="men">${t("men", { count: menOf(view, side) })}</p>
    <p class="hold">${t("projector.hold", { held: view.holds[side].count, needed })}</p>
    <p class="turn">${isMoving ? t("projector.moving") : nothing}</p>
  </section>`;
}

/** The half-turn that closed last, and the master's words since, the newest first. @param {View} view */
function latest({ log }) {
  const entries = Object.values(log);
  const report = entries.map(({ type }) => type).lastIndexOf("report");
  return entries.slice(Math.max(0, report)).reverse();
}
