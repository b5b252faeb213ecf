// A game on a wall. It runs on a spectator's credential, so it is never sent a secret (S11).

import { Replica } from "../../sync/replica.js";
import { credentialFor } from "../../sync/store.js";
import { canKeepScreenOn } from "../../ui/awake.js";
import { asOf, timeLeft } from "../../ui/clock.js";
import { iconButton } from "../../ui/controls.js";
import { rememberRoute } from "../../ui/home.js";
import { duration, t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { go, redraw, toast } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { waitingPage } from "../game/waiting.js";

/** @import { Screen } from "../../ui/screen.js" */

/** @typedef {Replica<any, any>} Game */
/** @typedef {{field: unknown, name: string, stage: string, body: unknown}} Display */

const CLOCK_REDRAW_MS = 500;

/** Once is enough: a war's projector opens each battle by itself, before everyone. */
let wasAdvised = false;

/**
 * @param {string} id @param {(view: any, game: Game) => Display} display
 * @returns {Promise<Screen | null>} Null unless this device is a spectator.
 */
export async function openProjector(id, display) {
  const credential = await credentialFor(id, "spectator");
  if (!credential) return null;
  /** @type {Game} */
  const game = new Replica(credential, id);
  await game.open(redraw);
  rememberRoute();
  if (!canKeepScreenOn() && !wasAdvised) toast(t("ready.auto_lock"));
  wasAdvised = true;
  const timer = setInterval(redraw, CLOCK_REDRAW_MS);
  return {
    draw: () => (game.snapshot ? page(game, display(game.snapshot.view, game)) : waitingPage(game)),
    leave() {
      clearInterval(timer);
      game.close();
    },
  };
}

/** @param {Game} game @param {Display} display */
function page(game, { field, name, stage, body }) {
  const leave = () => go(`#/play/${game.game}/spectator`);
  return html`<main class="projector" data-keeps-screen-on>
    <div class="field">${field}</div>
    <div class="billboard">
      <header>
        <h1><small>${name}</small> ${stage}</h1>
        ${clock(game)}
      </header>
      ${body}
    </div>
    <nav>${iconButton("close", t("close"), leave)}</nav>
  </main>`;
}

/** S7: with no link there is no running clock. @param {Game} game */
function clock(game) {
  /** @type {import("../../sync/types.js").Clock} */
  const state = game.snapshot?.view.clock;
  if (!game.online) {
    return html`<p class="clock stale">${icon("offline")}${asOf(game)}</p>`;
  }
  // A realm with no clock can be paused too.
  if (state.state === "stopped" || (state.state === "paused" && !state.left_ms)) return nothing;
  const left = state.state === "paused" ? state.left_ms : (timeLeft(game) ?? 0);
  return html`<p class="clock" role="timer">${duration(left)}</p>`;
}
