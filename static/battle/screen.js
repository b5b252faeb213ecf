// The battle's screen: the status bar, the board, a panel, and the bar under the thumb.

import { practiceButton } from "../practice/offer.js";
import { recordButton, recordMenu } from "../record/menu.js";
import { Replica } from "../sync/replica.js";
import { isPractice } from "../sync/store.js";
import { timeLeft } from "../ui/clock.js";
import { button, iconButton } from "../ui/controls.js";
import { rememberRoute } from "../ui/home.js";
import { t } from "../ui/i18n.js";
import { fieldEntries, menuButton, openCourier } from "../ui/menu.js";
import { openDialog, redraw, toast } from "../ui/screen.js";
import { troubles, waitingPage } from "../ui/troubles.js";
import { keyed } from "../vendor/lit-html/directives/keyed.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { alarms } from "./alarms.js";
import { board } from "./board/board.js";
import * as commanding from "./commanding.js";
import * as deploying from "./deploying.js";
import { isSeated, keepUp, layTable, newDesk } from "./desk.js";
import { backToWarButton, surrenderButton, unsentSurrender } from "./exits.js";
import { dragon } from "./flier.js";
import { aheadRibbon } from "./panels/ahead.js";
import { deploymentPanel } from "./panels/deployment.js";
import { planBar } from "./panels/footer.js";
import { wholeLog } from "./panels/log.js";
import { draftOf, musterPanel } from "./panels/muster.js";
import { markRead, news, plansToConfirm } from "./panels/news.js";
import { ordersPanel } from "./panels/orders.js";
import { piecePanel } from "./panels/piece.js";
import { refusals } from "./panels/refusals.js";
import { roster } from "./panels/rows.js";
import { conditions, standstill, statusBar } from "./panels/status.js";
import { viewOf } from "./plans.js";
import { sceneOf } from "./scenery.js";
import { standInNotice } from "./stand-in.js";
import { DEPLOYMENT, FLIER, MUSTER } from "./terms.js";

/** @import { Coach } from "../practice/coach.js" */
/** @import { Credential, Keeper, Moment } from "../sync/types.js" */
/** @import { Screen } from "../ui/screen.js" */
/** @import { Desk, Seated, Table } from "./desk.js" */
/** @import { Cell, Game, View } from "./types.js" */

/**
 * @typedef {object} MasterTools What the master has on top of what a player has.
 * @property {(table: Table) => unknown} controls
 * @property {(table: Table) => unknown} inbox
 * @property {(table: Table) => unknown} amendment In place of the panel, while he writes one.
 * @property {(game: Game) => Game | null} inPublic The game as spectators see it, while he shows that.
 * @property {(game: Game) => unknown} publicSwitch
 * @property {(table: Table) => unknown} overview In place of a seat's panel, when he plays none.
 * @property {(game: Game) => unknown} menu
 * @property {(game: string) => Keeper} copyOf
 * @property {(game: Game) => unknown} rivalHistories
 * @property {(table: Table, cell: Cell) => void} tap
 * @property {(game: Game, desk: Desk) => void} turned The battle has come to another moment.
 */

const CLOCK_CHECK_MS = 200;

/**
 * @param {Credential} credential @param {string} id @param {MasterTools} [master]
 * @returns {Promise<Screen & {usable: Promise<void>}>} It is usable once it has a view to draw.
 */
export async function openBattle(credential, id, master) {
  const desk = newDesk(master || credential.role === "spectator" ? null : credential.role);
  /** @type {Game} */
  const game = new Replica(credential, id, master?.copyOf(id));
  const sound = alarms(game);
  const coach = isPractice(id)
    ? await (await import("../practice/coach.js")).openCoach(game)
    : undefined;
  /** @type {Moment | undefined} */
  let moment;
  let second = 0;
  let hasView = () => {};
  /** @type {Promise<void>} */
  const usable = new Promise((resolve) => {
    hasView = resolve;
  });

  function changed() {
    redraw();
    if (!game.snapshot) return;
    const now = viewOf(game).moment;
    if (moment && JSON.stringify(now) !== JSON.stringify(moment)) {
      master?.turned(game, desk);
      keepUp(game, desk, moment);
    }
    moment = now;
    sound();
  }

  function draw() {
    const farewell = coach?.farewell();
    if (farewell || !game.snapshot) return farewell ?? waitingPage(game);
    hasView();
    const shown = master?.inPublic(game);
    const publicSwitch = master?.publicSwitch(game);
    if (shown) return page(layTable(shown, newDesk(null)), { publicSwitch, inPublic: true });
    return page(layTable(game, desk), { master, coach, publicSwitch });
  }

  await game.open(changed);
  rememberRoute();
  const timer = setInterval(() => {
    const now = Math.ceil(((game.snapshot && timeLeft(game)) ?? 0) / 1000);
    if (now !== second) changed();
    second = now;
  }, CLOCK_CHECK_MS);
  return {
    draw,
    usable,
    leave() {
      clearInterval(timer);
      coach?.close();
      game.close();
    },
  };
}

/**
 * @param {Table} table
 * @param {{master?: MasterTools, coach?: Coach, publicSwitch?: unknown, inPublic?: boolean}} options
 *   In public, the master's screen leads to nothing of his.
 */
function page(table, { master, coach, publicSwitch, inPublic }) {
  const { game, desk } = table;
  const view = viewOf(game);
  const seated = isSeated(table);
  const flight = seated && desk.selected === FLIER ? dragon()?.planner(table) : undefined;
  const openLog = () =>
    openDialog({ title: () => t("log.title"), body: () => wholeLog(viewOf(game)) });
  const mayPractise = seated && !master && !coach && view.moment.turn === MUSTER;
  const ownEntries = () => html`${mayPractise ? practiceButton(game) : nothing} ${recordMenu(game)}
    ${coach ? nothing : fieldEntries(game)} ${surrenderButton(game)}`;
  const menu = menuButton(
    () => html`${inPublic ? nothing : backToWarButton(game)} ${master?.menu(game)} ${coach?.menu()}
      ${button(t("rules.title"), () => openRules(view), { icon: "book" })}
      ${button(t("log.title"), openLog, { icon: "log" })}
      ${inPublic ? nothing : ownEntries()}`,
  );
  // With no link, the courier takes the log's place under the thumb.
  const nearest =
    game.online || coach
      ? iconButton("log", t("log.title"), openLog)
      : iconButton("qr", t("courier.title"), () => openCourier(game));
  const onTap = (/** @type {Cell} */ cell) => {
    toast("");
    if (!isSeated(table)) master?.tap(table, cell);
    else if (flight) flight.tap(cell);
    else if (table.halfTurn === DEPLOYMENT) deploying.tap(table, cell);
    else if (table.halfTurn > DEPLOYMENT) commanding.tap(table, cell);
    if (!inPublic) markRead(game);
    redraw();
  };
  // A new subject starts at the top of the panel.
  const subject = seated && [
    table.seat,
    table.halfTurn,
    table.halfTurn > DEPLOYMENT && desk.selected,
  ];
  // A player's taps mean the same while the enemy's half-turn closes; the master's do not.
  const about = JSON.stringify(seated ? [table.seat, table.halfTurn] : view.moment);
  const panel = html`<div class="panel stack" tabindex="0" role="region" aria-label=${t("panel")} data-about=${about}>
    ${troubles(game)} ${master?.rivalHistories(game)} ${seated ? nothing : master?.inbox(table)}
    ${standstill(view, game.credential.role)} ${view.result && !inPublic ? [coach?.waysOn(), backToWarButton(game), recordButton(game)] : nothing}
    ${seated ? standInNotice(table) : nothing} ${coach?.lesson(table)}
    ${unsentSurrender(game)} ${refusals(table)} ${seated ? (flight?.panel ?? planPanel(table)) : nothing}
    ${seated ? nothing : (master?.overview(table) ?? [wholeLog(view), roster(table.board)])}
  </div>`;
  const side =
    () => html`${master?.controls(table)} ${conditions(view)} ${coach?.summons()} ${seated ? aheadRibbon(table) : nothing}
    ${inPublic ? html`<p class="ribbon">${t("master.in_public")}</p>` : nothing}
    ${keyed(JSON.stringify([subject, view.moment]), panel)}
    ${master || coach ? nothing : whileWaiting(table)}
    ${seated ? (flight?.bar ?? planBar(table, nearest)) : nothing}`;
  return html`<div class="game ${seated && table.halfTurn === MUSTER ? "mustering" : ""}">
    ${statusBar(game, [menu, publicSwitch])}
    <div class="field" data-about=${about}>
      ${board(sceneOf(table), { onTap, label: t("board") })}
    </div>
    <main class="side">${desk.amendment ? master?.amendment(table) : side()}</main>
  </div>`;
}

/** @param {View} view */
async function openRules({ setup, flier }) {
  const rules = await import("./panels/rules.js").catch(() => undefined);
  if (!rules) return toast(t("refusal.no_link"));
  const body = () => [rules.rulesPage(setup.rulebook), flier && dragon()?.rulesSection()];
  openDialog({ title: () => t("rules.title"), body });
}

/** His side has an army, and the master has yet to start. @param {Table | Seated} table */
function whileWaiting(table) {
  if (!isSeated(table) || table.halfTurn !== MUSTER || draftOf(table)) return nothing;
  const { army, verdict } = viewOf(table.game).camps[table.side] ?? {};
  if (!army || verdict?.approved === false) return nothing;
  return html`<div class="row practice-offer">${practiceButton(table.game)}</div>`;
}

/** @param {Seated} table */
function planPanel(table) {
  if (table.halfTurn === MUSTER) return musterPanel(table);
  if (table.halfTurn === DEPLOYMENT) return [plansToConfirm(table), deploymentPanel(table)];
  const options = commanding.optionsOf(table);
  if (options) return piecePanel(table, options);
  return html`${plansToConfirm(table)}${news(table.game)}${ordersPanel(table)}`;
}
