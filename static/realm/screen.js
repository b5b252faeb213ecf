// The realm's screen: the map, and beside it what a faction, the master or a spectator can do.

import { Replica } from "../sync/replica.js";
import { button } from "../ui/controls.js";
import { rememberRoute } from "../ui/home.js";
import { t } from "../ui/i18n.js";
import { linkFacts } from "../ui/link-facts.js";
import { fieldEntries, menuButton } from "../ui/menu.js";
import { go, redraw } from "../ui/screen.js";
import { troubles, waitingPage } from "../ui/troubles.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { log } from "./panels/log.js";
import { tableOf } from "./table.js";

/** @import { Credential } from "../sync/types.js" */
/** @import { Screen } from "../ui/screen.js" */
/** @import { MasterTools } from "../war/screen.js" */
/** @import { Table } from "./table.js" */
/** @import { Realm } from "./types.js" */

/**
 * @param {Credential} credential @param {string} id @param {MasterTools} [basics]
 * @returns {Promise<Screen>}
 */
export async function openRealm(credential, id, basics) {
  /** @type {Realm} */
  const realm = new Replica(credential, id, basics?.copyOf(id));
  const table = tableOf(realm, basics && (await import("./master/index.js")));
  await realm.open(redraw);
  rememberRoute();
  return {
    draw: () => (realm.snapshot ? page(table, basics) : waitingPage(realm)),
    leave: () => realm.close(),
  };
}

/** @param {Table} table @param {MasterTools} [basics] */
function page(table, basics) {
  const { realm, view, master } = table;
  return html`<div class="battle realm-screen">
    <header class="status">
      <div class="headline">${menuButton(() => menu(table, basics))}<h1>${view.name}</h1></div>
      <div class="facts">${linkFacts(realm)}</div>
    </header>
    <div class="field"></div>
    <main class="side">
      <div class="panel stack" tabindex="-1">
        ${troubles(realm)} ${basics?.rivalHistories(realm)} ${master?.matters(table)}
        ${master?.edits(table)} ${log(table)}
      </div>
      ${master ? html`<div class="bar">${master.controls(table)}</div>` : nothing}
    </main>
  </div>`;
}

/** @param {Table} table @param {MasterTools} [basics] */
function menu(table, basics) {
  const { realm, master } = table;
  const replay = async () => (await import("./replay/index.js")).openReplay(realm);
  return html`${basics?.codes(realm)} ${master?.menu(table)} ${basics?.menu(realm)}
    ${button(t("record.tab.replay"), replay, { icon: "play" })} ${fieldEntries(realm)}
    ${basics ? button(t("lobby.title"), () => go("#/master"), { icon: "flag" }) : nothing}`;
}
