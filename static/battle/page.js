// The layout of a battle's screen: the status bar, the board, a panel, and the bottom bar.

import { backButton, fieldEntries, openCourier } from "../shared/game/entries.js";
import { button, iconButton } from "../ui/controls.js";
import { topOnChange } from "../ui/directives.js";
import { t } from "../ui/i18n.js";
import { menuButton } from "../ui/menu.js";
import { openDialog, redraw, toast } from "../ui/screen.js";
import { troubles } from "../ui/troubles.js";
import { keyed } from "../vendor/lit-html/directives/keyed.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { adviser } from "./adviser.js";
import { board } from "./board/board.js";
import { briefingButton } from "./briefing-button.js";
import * as commanding from "./commanding.js";
import { isSeated } from "./context.js";
import * as deploying from "./deploying.js";
import { dragon } from "./flier.js";
import { aheadRibbon } from "./panels/ahead.js";
import { deploymentPanel } from "./panels/deployment.js";
import { planBar } from "./panels/footer.js";
import { wholeLog } from "./panels/log.js";
import { draftOf, musterPanel } from "./panels/muster.js";
import { news } from "./panels/news.js";
import { ordersPanel } from "./panels/orders.js";
import { piecePanel } from "./panels/piece.js";
import { recordButton, recordMenu } from "./panels/record.js";
import { refusals } from "./panels/refusals.js";
import { plansToConfirm } from "./panels/returned.js";
import { roster } from "./panels/rows.js";
import { conditions, standstill, statusBar } from "./panels/status.js";
import { viewOf } from "./plans.js";
import { sceneOf } from "./scenery.js";
import { standInNotice } from "./stand-in.js";
import { surrenderButton, unsentSurrender } from "./surrender.js";
import { DEPLOYMENT, FLIER, MUSTER, sideOfSeat } from "./terms.js";
import { warLink } from "./war-link.js";

/** @import { Seated, Context } from "./context.js" */
/** @import { Cell, View } from "./types.js" */
/** @import { Coach, MasterTools } from "./screen.js" */

/**
 * @param {Context} context
 * @param {{master?: MasterTools, coach?: Coach, publicSwitch?: unknown, inPublic?: boolean, practiceOffer?: () => unknown}} options
 *   The public view offers none of the master's tools.
 */
export function page(context, { master, coach, publicSwitch, inPublic, practiceOffer }) {
  const { game, ui } = context;
  const view = viewOf(game);
  const seated = isSeated(context);
  const flight = seated && ui.selected === FLIER ? dragon()?.planner(context) : undefined;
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
