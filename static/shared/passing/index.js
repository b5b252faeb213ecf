// While the tablet is passed round, every address leads here: to the screen of the seat that has
// given its PIN, or to the curtain.

import { rootOf } from "../../sync/ids.js";
import { Replica } from "../../sync/replica.js";
import { button } from "../../ui/controls.js";
import { routeOf } from "../../ui/home.js";
import { t } from "../../ui/i18n.js";
import { closeDialog, go, redraw, toast } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { openCurtain } from "./curtain.js";
import { borrow, deliverLent, lentSeat } from "./lent.js";
import { noteTurn, setPassed } from "./state.js";

/** @import { Credential, Keeper } from "../../sync/browser-types.js" */
/** @import { Screen } from "../../ui/screen.js" */
/** @import { Passed } from "./state.js" */

/**
 * @typedef {object} Host What lies above this folder.
 * @property {Credential} master
 * @property {(game: string) => Keeper} copyOf
 * @property {(credential: Credential, game: string) => Promise<Screen>} openGame
 */

/** @type {Credential | undefined} Never stored, so a reload and a second tab start at the curtain. */
let holder;
/** At the holder's PIN, since it last opened his seat. */
let wrongGuesses = 0;

// A tablet that is put down locks its screen, and must not wake on a seat's secrets.
document.addEventListener("visibilitychange", () => document.hidden && holder && dropCurtain());

function dropCurtain() {
  holder = undefined;
  closeDialog();
  go(location.hash);
}

/** @param {Passed} passed @param {Host} host @returns {Promise<Screen>} */
export async function openPassed(passed, host) {
  const game = location.hash.split("/")[2] ?? "";
  const isOwn = holder && location.hash === routeOf(holder, game) && rootOf(game) === holder.game;
  if (!isOwn) holder = undefined;
  // It is never drawn. It sends the master's rulings, and keeps his copy of the war current (S10).
  const masters = new Replica(host.master, passed.game, host.copyOf(passed.game));
  const screen = holder
    ? await openSeat(passed, holder, game, host)
    : await openCurtain(passed, masters, (role, wrong) => unlock(passed, host.master, role, wrong));
  await masters.open(redraw);
  await deliverLent();
  toast("");
  // The last sheet stays in the page, for the browser's own Print.
  document.querySelector(".paper")?.remove();
  const leave = () => {
    masters.close();
    screen.leave?.();
  };
  return { ...screen, leave };
}

/** @param {Passed} passed @param {Credential} master @param {string} role @param {number} wrongBefore */
async function unlock({ war, game, games }, master, role, wrongBefore) {
  if (role === "master") {
    await setPassed(undefined);
    if (wrongBefore) toast(t("passing.guessed", { count: wrongBefore }));
    return go(routeOf(master, game), { replace: true });
  }
  // A referee that has gone back in time may have forgotten the loan. With no link it can wait.
  borrow(master, war, role).catch(() => {});
  holder = await lentSeat(game, role);
  wrongGuesses = wrongBefore;
  if (holder) go(routeOf(holder, games?.[role] ?? game), { replace: true });
}

/** @param {Passed} passed @param {Credential} seat @param {string} game @param {Host} host */
async function openSeat({ seats }, seat, game, { openGame }) {
  // A full tablet must still show the game.
  await noteTurn(seat.role, game).catch(() => {});
  const screen = await openGame(seat, game);
  const { name } = seats.find(({ role }) => role === seat.role) ?? {};
  const draw = () => html`<div class="lent">
    <nav aria-label=${t("passing.title")}>
      <p><strong>${name}</strong> ${wrongGuesses ? html`<small role="alert">${t("passing.guessed", { count: wrongGuesses })}</small>` : nothing}</p>
      ${button(t("passing.pass_on"), dropCurtain, { icon: "hidden" })}
    </nav>
    <div class="lent-screen">${screen.draw()}</div>
  </div>`;
  return { ...screen, draw: () => (holder === seat ? draw() : nothing) };
}
