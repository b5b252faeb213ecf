// The ways into the dispatches from a war's screen or a battle's. The dialog is loaded on demand.

import { button, notice } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { toast } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { frontOf, isMaster, nowOf, PARTIES, viewOf } from "../words.js";
import { currentDeclarations, isPost, isTold, unread } from "./post.js";

/** @import { War } from "../browser-types.js" */
/** @import { Tab } from "./dialog.js" */

export { receivePost } from "./post.js";

/** @param {War} war @param {Tab} [tab] */
const open = (war, tab) =>
  import("./dialog.js").then(
    (dialog) => dialog.openDispatches(war, tab),
    () => toast(t("refusal.no_link")),
  );

/** @param {War} war */
export function dispatchesButton(war) {
  if (war.credential.role === "spectator") return nothing;
  const count = unread(war).length;
  const label = html`<span>${t("dispatches.title")}</span>${count ? html`<b class="unread-count">${count}</b>` : nothing}`;
  return button(label, () => open(war), { icon: "inbox", look: "dispatches-button" });
}

/**
 * @param {"info" | "warn" | "bad"} tone @param {string} text
 * @param {string} verb @param {() => unknown} action
 */
const call = (tone, text, verb, action) =>
  notice(tone, html`<div class="post-call"><p>${text}</p>${button(verb, action)}</div>`);

/** It never shows a dispatch's words, since others may be looking at the screen. @param {War} war */
export function postNotices(war) {
  const count = unread(war).length;
  const refused = war.refused.find(({ command }) => isPost(command) && "text" in command);
  const tab = refused?.command.type === "write_memo" ? "notes" : "dispatches";
  return [
    count
      ? call("info", t("dispatches.unread", { count }), t("dispatches.read"), () => open(war))
      : nothing,
    refused
      ? call("bad", t(`dispatches.refused.${tab}`), t("dispatches.look"), () => open(war, tab))
      : nothing,
  ];
}

/** Tells the master of a declaration that has not reached a side. @param {War} war */
export function untoldNotice(war) {
  const view = viewOf(war);
  if (!isMaster(war) || !view.told || view.end) return nothing;
  const untold = currentDeclarations(view, nowOf(war)).flatMap((battle) => {
    const sides = PARTIES.filter((party) => !isTold(view, battle, party));
    const side = sides.map((party) => view.setup.names[party]).join(", ");
    return sides.length ? t("told.untold", { front: frontOf(view, battle.number), side }) : [];
  });
  if (untold.length === 0) return nothing;
  return call("warn", untold.join(" "), t("told.title"), () => open(war, "told"));
}
