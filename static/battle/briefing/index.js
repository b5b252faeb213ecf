// The generals' briefing: one page, on the screen or on paper.

import { printSheet } from "../../shared/print/sheet.js";
import { button } from "../../ui/controls.js";
import { joined, t } from "../../ui/i18n.js";
import { openDialog } from "../../ui/screen.js";
import { html } from "../../vendor/lit-html/lit-html.js";
import { briefingPage } from "./page.js";

/** @param {import("./page.js").Subject} subject */
export function openBriefing(subject) {
  const title = () => t("briefing.title");
  const print = () =>
    printSheet(html`<h1>${joined([title(), subject.name])}</h1>${briefingPage(subject)}`);
  const body = () => [briefingPage(subject), button(t("briefing.print"), print)];
  openDialog({ title, body, wide: true });
}
