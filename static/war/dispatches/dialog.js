// The dialog of dispatches. A master also has in it who has been told, and the masters' notes.

import { courierButton } from "../../shared/game/entries.js";
import { segments } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { openDialog } from "../../ui/screen.js";
import { troubles } from "../../ui/troubles.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { isMaster } from "../words.js";
import { lettersPage } from "./letters.js";
import { notesPage } from "./notes.js";
import { markRead, unread } from "./post.js";
import { toldPage } from "./told.js";

/** @import { War } from "../browser-types.js" */
/** @typedef {"dispatches" | "told" | "notes"} Tab */

/** @param {War} war @param {Tab} [tab] */
export function openDispatches(war, tab = "dispatches") {
  /** @type {Set<string>} They stay marked as new until the dialog closes. */
  const fresh = new Set();

  const reopen = () => openDispatches(war, tab);

  function page() {
    if (tab === "told") return toldPage(war);
    if (tab === "notes") return notesPage(war, reopen);
    for (const id of unread(war)) fresh.add(id);
    markRead(war);
    return lettersPage(war, fresh, reopen);
  }

  function body() {
    /** @type {[Tab, string][]} */
    const tabs = [
      ["dispatches", t("dispatches.title")],
      ["told", t("told.title")],
      ["notes", t("notes.title")],
    ];
    return html`<div class="post stack ${isMaster(war) ? "tabbed" : ""}">
      ${isMaster(war) ? segments(t("dispatches.title"), tabs, tab, (chosen) => (tab = chosen)) : nothing}
      ${troubles(war)} ${page()} ${war.online ? nothing : courierButton(war)}
    </div>`;
  }
  openDialog({ title: () => t("dispatches.title"), body });
}
