// The realm's screen: the map, and beside it what a faction, the master or a spectator can do.

import { fieldEntries } from "../shared/game/entries.js";
import { waitingPage } from "../shared/game/waiting.js";
import { Replica } from "../sync/replica.js";
import { timeLeft } from "../ui/clock.js";
import { button } from "../ui/controls.js";
import { rememberRoute } from "../ui/home.js";
import { t } from "../ui/i18n.js";
import { menuButton } from "../ui/menu.js";
import { go, openDialog, redraw } from "../ui/screen.js";
import { troubles } from "../ui/troubles.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { alarms } from "./alarms.js";
import { boardOf } from "./board.js";
import { contextOf, showTop } from "./context.js";
import { legend } from "./map/legend.js";
import { battles, battlesOn } from "./panels/battles.js";
import { drafts } from "./panels/drafts.js";
import { enteringPanel } from "./panels/entering.js";
import { footer } from "./panels/footer.js";
import { log, masterChanges, unreadChanges } from "./panels/log.js";
import { news, unread } from "./panels/news.js";
import { overview } from "./panels/overview.js";
import { queue, refusals } from "./panels/queue.js";
import { districtList } from "./panels/rows.js";
import { selection } from "./panels/selection.js";
import { ribbon, standstill, statusBar } from "./panels/status.js";
import { rulesPage } from "./rules.js";

/** @import { MasterTools } from "../shared/master/index.js" */
/** @import { Credential } from "../sync/browser-types.js" */
/** @import { Screen } from "../ui/screen.js" */
/** @import { Context } from "./context.js" */
/** @import { Realm } from "./browser-types.js" */

const TICK_MS = 1000;

/**
 * @param {Credential} credential @param {string} id @param {MasterTools} [basics]
 * @returns {Promise<Screen>}
 */
export async function openRealm(credential, id, basics) {
  /** @type {Realm} */
  const realm = new Replica(credential, id, basics?.copyOf(id));
  const context = contextOf(realm, basics && (await import("./master/index.js")));
  const sound = alarms(context);
  const board = boardOf(context);
  let alerts = 0;

  function changed() {
    redraw();
    if (!realm.snapshot) return;
    sound();
    const before = alerts;
    alerts = alertCount(context);
    if (alerts > before && (context.tab !== "log" || context.view.entering)) showTop();
  }

  await realm.open(changed);
  rememberRoute();
  const timer = setInterval(() => {
    if (!realm.snapshot) return;
    if (timeLeft(realm) !== undefined || battlesOn(context.view).length || context.view.entering)
      changed();
    else if (!realm.online) sound();
  }, TICK_MS);
  return {
    draw: () =>
      realm.snapshot ? page(context, board(), basics) : waitingPage(realm, basics?.notices(realm)),
    usable: realm.hasView,
    leave() {
      clearInterval(timer);
      realm.close();
    },
  };
}

/** @param {Context} context @param {unknown} board @param {MasterTools} [basics] */
function page(context, board, basics) {
  const { realm } = context;
  return html`<div class="game realm-screen" ?data-keeps-screen-on=${timeLeft(realm) !== undefined}>
    ${statusBar(
      context,
      menuButton(() => menu(context, basics)),
    )}
    <div class="field">${board}</div>
    <main class="side">
      ${ribbon(context)}
      <div class="panel stack" tabindex="-1">
        ${troubles(realm)} ${basics?.notices(realm)} ${refusals(context)} ${enteringPanel(context)}
        ${panel(context)}
      </div>
      ${footer(context)}
    </main>
  </div>`;
}

/** @param {Context} context */
function panel(context) {
  const { view, tab, plan, master } = context;
  const chosen = selection(context);
  if (!chosen && tab === "list") {
    return html`${masterChanges(context)} ${news(context, true)} ${districtList(context)}`;
  }
  if (!chosen && tab === "log") return log(context);
  const isKnown = view.land.impulse ? master && view.dice_wanted : chosen || master;
  return html`${isKnown && !view.land.result ? nothing : standstill(view)} ${master?.panelInbox(context)}
    ${chosen ? nothing : battles(context)} ${masterChanges(context)} ${news(context, Boolean(chosen))}
    ${drafts(context)}
    ${chosen ? html`${chosen}${plan ? queue(context, plan) : nothing}` : overview(context)}`;
}

/** How many things at the top of the panel need attention. @param {Context} context */
const alertCount = (context) =>
  unread(context).length +
  unreadChanges(context).length +
  context.realm.refused.length +
  battlesOn(context.view).filter(({ is_open }) => is_open).length +
  (context.view.camps[context.realm.credential.role]?.drafts.length ?? 0) +
  Number(Boolean(context.view.entering)) +
  Number(Boolean(context.view.dice_wanted || context.view.land.result));

/** @param {Context} context @param {MasterTools} [basics] */
function menu(context, basics) {
  const { realm, master } = context;
  const replay = async () => (await import("./replay/index.js")).openReplay(realm);
  const rules = () =>
    openDialog({ title: () => t("rules.title"), body: () => rulesPage(context.view.land) });
  const key = () =>
    openDialog({
      title: () => t("realm.legend"),
      body: () => legend(Object.values(context.land.factions)),
    });
  const project = () => go(`#/projector/${realm.game}`);
  return html`${basics?.codes(realm)} ${master?.menu(context)} ${basics?.menu(realm)}
    ${button(t("rules.title"), rules, { icon: "book" })}
    ${button(t("realm.legend"), key, { icon: "tower" })}
    ${button(t("record.tab.replay"), replay, { icon: "play" })} ${fieldEntries(realm)}
    ${realm.credential.role === "spectator" ? button(t("projector.title"), project, { icon: "eye" }) : nothing}
    ${realm.copy ? button(t("lobby.title"), () => go("#/master"), { icon: "flag" }) : nothing}`;
}
