// The battle's screen: the status bar, the board, a panel, and the bottom bar.

import { backButton, fieldEntries, openCourier } from "../shared/game/entries.js";
import { waitingPage } from "../shared/game/waiting.js";
import { Replica } from "../sync/replica.js";
import { HURRY_MS, tickClock, timeLeft } from "../ui/clock.js";
import { button, iconButton } from "../ui/controls.js";
import { topOnChange } from "../ui/directives.js";
import { rememberRoute } from "../ui/home.js";
import { t } from "../ui/i18n.js";
import { menuButton } from "../ui/menu.js";
import { openDialog, redraw, toast } from "../ui/screen.js";
import { troubles } from "../ui/troubles.js";
import { keyed } from "../vendor/lit-html/directives/keyed.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { adviser, loadAdviser } from "./adviser.js";
import { alarms } from "./alarms.js";
import { board } from "./board/board.js";
import { briefingButton } from "./briefing-button.js";
import * as commanding from "./commanding.js";
import { contextOf, followMoment, isSeated, newUiState } from "./context.js";
import * as deploying from "./deploying.js";
import { dragon, loadDragon } from "./flier.js";
import { useBattleNaming } from "./naming.js";
import { aheadRibbon } from "./panels/ahead.js";
import { deploymentPanel } from "./panels/deployment.js";
import { planBar } from "./panels/footer.js";
import { wholeLog } from "./panels/log.js";
import { draftOf, musterPanel } from "./panels/muster.js";
import { news, plansToConfirm } from "./panels/news.js";
import { ordersPanel } from "./panels/orders.js";
import { piecePanel } from "./panels/piece.js";
import { recordButton, recordMenu } from "./panels/record.js";
import { refusals } from "./panels/refusals.js";
import { roster } from "./panels/rows.js";
import { conditions, standstill, statusBar } from "./panels/status.js";
import { isFinal, viewOf } from "./plans.js";
import { sceneOf } from "./scenery.js";
import { standInNotice } from "./stand-in.js";
import { surrenderButton, unsentSurrender } from "./surrender.js";
import { DEPLOYMENT, FLIER, MUSTER, sideOfSeat } from "./terms.js";
import { warLink } from "./war-link.js";

/** @import { Credential, Keeper } from "../sync/browser-types.js" */
/** @import { Moment } from "../sync/types.js" */
/** @import { Screen } from "../ui/screen.js" */
/** @import { UiState, Seated, Context } from "./context.js" */
/** @import { Game } from "./browser-types.js" */
/** @import { Cell, View } from "./types.js" */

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
  game.hasView.then(() => requestAnimationFrame(() => setTimeout(loadAdvice)));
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

/**
 * @param {Context} context
 * @param {{master?: MasterTools, coach?: Coach, publicSwitch?: unknown, inPublic?: boolean, practiceOffer?: () => unknown}} options
 *   The public view offers none of the master's tools.
 */
function page(context, { master, coach, publicSwitch, inPublic, practiceOffer }) {
  const { game, ui } = context;
  const view = viewOf(game);
  const seated = isSeated(context);
  const isFlying = seated && ui.selected === FLIER && !isFinal(game, context.halfTurn);
  const flight = isFlying ? dragon()?.planner(context) : undefined;
  const openLog = () =>
    openDialog({ title: () => t("log.title"), body: () => wholeLog(viewOf(game)) });
  const { name, rulebook } = view.setup;
  const briefing = () =>
    briefingButton({ name, rulebook, side: sideOfSeat(view, game.credential.role) });
  const mayPractise = seated && view.moment.turn === MUSTER;
  const ownEntries = () => html`${mayPractise ? practiceOffer?.() : nothing} ${recordMenu(game)}
    ${coach ? nothing : fieldEntries(game)} ${surrenderButton(game)}`;
  const menu = menuButton(
    () => html`${inPublic ? nothing : [backButton(game), warLink()?.dispatchesButton()]}
      ${master?.menu(context)} ${coach?.menu()}
      <div class="row">${briefing()} ${button(t("rules.title"), () => openRules(view), { icon: "book" })}</div>
      ${button(t("log.title"), openLog, { icon: "log" })}
      ${inPublic ? nothing : ownEntries()}`,
  );
  // With no link, the courier's button replaces the log's in the bottom bar.
  const nearest =
    game.online || coach
      ? iconButton("log", t("log.title"), openLog)
      : iconButton("qr", t("courier.title"), () => openCourier(game));
  const onTap = (/** @type {Cell} */ cell) => {
    toast("");
    if (!isSeated(context)) master?.tap(context, cell);
    // The counters are not where they stand now, so the tap only ends the playback.
    else if (ui.playback) ui.playback = undefined;
    else if (flight) flight.tap(cell);
    else if (context.halfTurn === DEPLOYMENT) deploying.tap(context, cell);
    else if (context.halfTurn > DEPLOYMENT) commanding.tap(context, cell);
    redraw();
  };
  // Another plan gets a new panel, and another piece starts at its top.
  const subject = seated && [context.seat, context.halfTurn];
  const piece = seated && context.halfTurn > DEPLOYMENT && ui.selected;
  // A player's taps mean the same while the enemy's half-turn closes; the master's do not.
  const about = JSON.stringify(seated ? [context.seat, context.halfTurn] : view.moment);
  const panel = html`<div class="panel stack" tabindex="0" role="region" aria-label=${t("panel")} data-about=${about}
    ${topOnChange(`${piece}`)}>
    ${troubles(game)} ${master?.notices(game)} ${inPublic ? nothing : warLink()?.notices()}
    ${seated ? nothing : master?.inbox(context)}
    ${standstill(view, game.credential.role)} ${view.result && !inPublic ? [coach?.nextButtons(), backButton(game), recordButton(game)] : nothing}
    ${seated ? standInNotice(context) : nothing} ${coach?.lesson(context)}
    ${unsentSurrender(game)} ${refusals(context)} ${seated ? (flight?.panel ?? planPanel(context)) : nothing}
    ${seated ? nothing : (master?.overview(context) ?? [wholeLog(view), roster(context.board)])}
  </div>`;
  const side =
    () => html`${master?.controls(context)} ${conditions(view)} ${coach?.realGameAlert()} ${seated ? [adviser()?.allyState(context), aheadRibbon(context)] : nothing}
    ${inPublic ? html`<p class="ribbon">${t("master.in_public")}</p>` : nothing}
    ${keyed(JSON.stringify([subject, view.moment]), panel)}
    ${practiceOffer && isWaiting(context) ? html`<div class="row practice-offer">${briefing()} ${practiceOffer()}</div>` : nothing}
    ${seated ? (flight?.bar ?? planBar(context, nearest)) : nothing}`;
  const scene = sceneOf(context);
  return html`<div class="game ${seated && context.halfTurn === MUSTER ? "mustering" : ""}"
    ?data-keeps-screen-on=${!view.result}>
    ${statusBar(game, [menu, publicSwitch])}
    <div class="field" data-about=${about}>
      ${board(adviser()?.annotate(scene, context) ?? scene, { onTap, label: t("board") })}
    </div>
    <main class="side">${ui.amendment ? master?.amendment(context) : side()}</main>
  </div>`;
}

/** @param {View} view */
async function openRules({ setup, flier }) {
  const rules = await import("./panels/rules.js").catch(() => undefined);
  if (!rules) return toast(t("refusal.no_link"));
  const body = () => [rules.rulesPage(setup.rulebook), flier && dragon()?.rulesSection()];
  openDialog({ title: () => t("rules.title"), body });
}

/** His side has an army, and the master has yet to start. @param {Context | Seated} context */
function isWaiting(context) {
  if (!isSeated(context) || context.halfTurn !== MUSTER || draftOf(context)) return false;
  const { army, verdict } = viewOf(context.game).camps[context.side] ?? {};
  return Boolean(army) && verdict?.approved !== false;
}

/** @param {Seated} context */
function planPanel(context) {
  if (context.halfTurn === MUSTER) return musterPanel(context);
  if (context.halfTurn === DEPLOYMENT) return [plansToConfirm(context), deploymentPanel(context)];
  const options = commanding.optionsOf(context);
  const chosen = options ? piecePanel(context, options) : adviser()?.enemyPanel(context);
  return html`${chosen ? nothing : plansToConfirm(context)}${news(context)}${chosen ?? ordersPanel(context)}`;
}
