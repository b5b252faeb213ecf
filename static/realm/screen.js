// The realm's screen: the map, and beside it what a faction, the master or a spectator can do.

import { Replica } from "../sync/replica.js";
import { timeLeft } from "../ui/clock.js";
import { button } from "../ui/controls.js";
import { rememberRoute } from "../ui/home.js";
import { t } from "../ui/i18n.js";
import { fieldEntries, menuButton } from "../ui/menu.js";
import { go, openDialog, redraw } from "../ui/screen.js";
import { troubles, waitingPage } from "../ui/troubles.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { alarms } from "./alarms.js";
import { boardOf } from "./board.js";
import { legend } from "./map/legend.js";
import { battles, battlesOn } from "./panels/battles.js";
import { drafts } from "./panels/drafts.js";
import { footer } from "./panels/footer.js";
import { log, masterChanges, unreadChanges } from "./panels/log.js";
import { news, unread } from "./panels/news.js";
import { overview } from "./panels/overview.js";
import { queue, refusals } from "./panels/queue.js";
import { gazetteer } from "./panels/rows.js";
import { selection } from "./panels/selection.js";
import { ribbon, standstill, statusBar } from "./panels/status.js";
import { rulesPage } from "./rules.js";
import { showTop, tableOf } from "./table.js";

/** @import { Credential } from "../sync/types.js" */
/** @import { Screen } from "../ui/screen.js" */
/** @import { MasterTools } from "../war/screen.js" */
/** @import { Table } from "./table.js" */
/** @import { Realm } from "./types.js" */

const TICK_MS = 1000;

/**
 * @param {Credential} credential @param {string} id @param {MasterTools} [basics]
 * @returns {Promise<Screen>}
 */
export async function openRealm(credential, id, basics) {
  /** @type {Realm} */
  const realm = new Replica(credential, id, basics?.copyOf(id));
  const table = tableOf(realm, basics && (await import("./master/index.js")));
  const sound = alarms(table);
  const board = boardOf(table);
  let calls = 0;

  function changed() {
    redraw();
    if (!realm.snapshot) return;
    sound();
    const before = calls;
    calls = callsOn(table);
    if (calls > before && table.tab !== "log") showTop();
  }

  await realm.open(changed);
  rememberRoute();
  const timer = setInterval(() => {
    if (!realm.snapshot) return;
    if (timeLeft(realm) !== undefined || battlesOn(table.view).length) changed();
  }, TICK_MS);
  return {
    draw: () => (realm.snapshot ? page(table, board(), basics) : waitingPage(realm)),
    leave() {
      clearInterval(timer);
      realm.close();
    },
  };
}

/** @param {Table} table @param {unknown} board @param {MasterTools} [basics] */
function page(table, board, basics) {
  const { realm } = table;
  return html`<div class="game realm-screen">
    ${statusBar(
      table,
      menuButton(() => menu(table, basics)),
    )}
    <div class="field">${board}</div>
    <main class="side">
      ${ribbon(table)}
      <div class="panel stack" tabindex="-1">
        ${troubles(realm)} ${basics?.rivalHistories(realm)} ${refusals(table)} ${panel(table)}
      </div>
      ${footer(table)}
    </main>
  </div>`;
}

/** @param {Table} table */
function panel(table) {
  const { view, tab, plan, master } = table;
  const chosen = selection(table);
  if (!chosen && tab === "list") {
    return html`${masterChanges(table)} ${news(table, true)} ${gazetteer(table)}`;
  }
  if (!chosen && tab === "log") return log(table);
  const isKnown = view.land.impulse ? master && view.dice_wanted : chosen || master;
  return html`${isKnown && !view.land.result ? nothing : standstill(view)} ${master?.matters(table)}
    ${chosen ? nothing : battles(table)} ${masterChanges(table)} ${news(table, Boolean(chosen))}
    ${drafts(table)}
    ${chosen ? html`${chosen}${plan ? queue(table, plan) : nothing}` : overview(table)}`;
}

/** How many things at the top of the panel call for a look. @param {Table} table */
const callsOn = (table) =>
  unread(table).length +
  unreadChanges(table).length +
  table.realm.refused.length +
  battlesOn(table.view).filter(({ is_open }) => is_open).length +
  (table.view.camps[table.realm.credential.role]?.drafts.length ?? 0) +
  Number(Boolean(table.view.dice_wanted || table.view.land.result));

/** @param {Table} table @param {MasterTools} [basics] */
function menu(table, basics) {
  const { realm, master } = table;
  const replay = async () => (await import("./replay/index.js")).openReplay(realm);
  const rules = () =>
    openDialog({ title: () => t("rules.title"), body: () => rulesPage(table.view.land) });
  const key = () =>
    openDialog({
      title: () => t("realm.legend"),
      body: () => legend(Object.values(table.land.factions)),
    });
  const project = () => go(`#/projector/${realm.game}`);
  return html`${basics?.codes(realm)} ${master?.menu(table)} ${basics?.menu(realm)}
    ${button(t("rules.title"), rules, { icon: "book" })}
    ${button(t("realm.legend"), key, { icon: "tower" })}
    ${button(t("record.tab.replay"), replay, { icon: "play" })} ${fieldEntries(realm)}
    ${realm.credential.role === "spectator" ? button(t("projector.title"), project, { icon: "eye" }) : nothing}
    ${basics ? button(t("lobby.title"), () => go("#/master"), { icon: "flag" }) : nothing}`;
}
