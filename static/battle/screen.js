// Opens a battle on this device, and keeps its screen, clock and alarms up to date.

import { waitingPage } from "../shared/game/waiting.js";
import { Replica } from "../sync/replica.js";
import { HURRY_MS, tickClock, timeLeft } from "../ui/clock.js";
import { rememberRoute } from "../ui/home.js";
import { afterPaint, redraw } from "../ui/screen.js";
import { loadAdviser } from "./adviser.js";
import { alarms } from "./alarms.js";
import { contextOf, dropFinalPick, followMoment, newUiState } from "./context.js";
import { loadDragon } from "./flier.js";
import { useBattleNaming } from "./naming.js";
import { page } from "./page.js";
import { viewOf } from "./plans.js";

/** @import { Credential, Keeper } from "../sync/browser-types.js" */
/** @import { Moment } from "../sync/types.js" */
/** @import { Screen } from "../ui/screen.js" */
/** @import { UiState, Context } from "./context.js" */
/** @import { Game } from "./browser-types.js" */
/** @import { Cell } from "./types.js" */

/**
 * @typedef {object} MasterTools What the master has on top of what a player has.
 * @property {(context: Context) => unknown} controls
 * @property {(context: Context) => unknown} inbox
 * @property {(context: Context) => unknown} amendment In place of the panel, while he writes one.
 * @property {(game: Game) => Game | null} inPublic The game as spectators see it, while he shows that.
 * @property {(game: Game) => unknown} publicSwitch
 * @property {(context: Context) => unknown} overview In place of a seat's panel, when he plays none.
 * @property {(context: Context) => unknown} menu
 * @property {(game: string) => Keeper} copyOf
 * @property {(game: Game) => unknown} notices
 * @property {(context: Context, cell: Cell) => void} tap
 * @property {(game: Game, ui: UiState) => void} onNewMoment The battle has come to another moment.
 */

/**
 * @typedef {object} Coach What a practice battle has on top of what a player has.
 * @property {(context: Context) => unknown} lesson
 * @property {() => unknown} realGameAlert Tells the player that his real game needs him.
 * @property {() => unknown} nextButtons Once there is a result.
 * @property {() => unknown} menu
 * @property {() => unknown} deletedPage In place of the whole screen, once the battle is deleted.
 * @property {() => void} close
 */

/**
 * @typedef {object} Extras
 * @property {MasterTools} [master]
 * @property {(game: Game) => Promise<Coach>} [openCoach] For a practice battle.
 * @property {(game: Game) => unknown} practiceButton Offered to a player who waits.
 */

const CLOCK_CHECK_MS = 200;

const loadAdvice = () => loadAdviser(() => import("./advice/index.js"));

/**
 * @param {Credential} credential @param {string} id @param {Extras} extras
 * @returns {Promise<Screen>}
 */
export async function openBattle(credential, id, { master, openCoach, practiceButton }) {
  const ui = newUiState(master || credential.role === "spectator" ? null : credential.role);
  /** @type {Game} */
  const game = new Replica(credential, id, master?.copyOf(id));
  const sound = alarms(game);
  const coach = await openCoach?.(game);
  const practiceOffer = master || coach ? undefined : () => practiceButton(game);
  /** @type {Moment | undefined} */
  let moment;
  let second = 0;

  function changed() {
    redraw();
    if (!game.snapshot) return;
    const now = viewOf(game).moment;
    if (moment && JSON.stringify(now) !== JSON.stringify(moment)) {
      master?.onNewMoment(game, ui);
      followMoment(game, ui, moment);
      // The link may have failed the first time.
      loadAdvice();
    }
    moment = now;
    dropFinalPick(game, ui);
    sound();
  }

  function draw() {
    const deletedPage = coach?.deletedPage();
    if (deletedPage || !game.snapshot)
      return deletedPage ?? waitingPage(game, master?.notices(game));
    useBattleNaming(viewOf(game).setup);
    const shown = master?.inPublic(game);
    const publicSwitch = master?.publicSwitch(game);
    if (shown) return page(contextOf(shown, newUiState(null)), { publicSwitch, inPublic: true });
    return page(contextOf(game, ui), { master, coach, publicSwitch, practiceOffer });
  }

  // Loaded now, since the master may add a dragon after the link is lost.
  await Promise.all([game.open(changed), master && loadDragon()]);
  rememberRoute();
  game.hasView.then(() => afterPaint(loadAdvice));
  const timer = setInterval(() => {
    const left = (game.snapshot && timeLeft(game)) ?? 0;
    const now = Math.ceil(left / 1000);
    // Until the last seconds, the time changes nothing on a player's screen but its clock.
    if (now !== second && !master && left > HURRY_MS) tickClock(left);
    else if (now !== second) changed();
    else if (game.snapshot && !game.online) sound();
    second = now;
  }, CLOCK_CHECK_MS);
  return {
    draw,
    usable: game.hasView,
    leave() {
      clearInterval(timer);
      coach?.close();
      game.close();
    },
  };
}
