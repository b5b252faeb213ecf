// What the war's menu gives to read. It is loaded on demand, with the words of every rule.

import { rulesPage } from "../battle/panels/rules.js";
import { printRules } from "../battle/print/index.js";
import { t } from "../ui/i18n.js";
import { openDialog } from "../ui/screen.js";
import { html } from "../vendor/lit-html/lit-html.js";
import { warLog, warRules } from "./log.js";
import { viewOf } from "./words.js";

/** @import { War } from "./browser-types.js" */

/** @param {War} war */
export function openRules(war) {
  const view = viewOf(war);
  const own = warRules(view).map(
    ({ id, title, text }) => html`<h3>${id} ${title}</h3><p>${text}</p>`,
  );
  openDialog({ title: () => t("rules.title"), body: () => [own, rulesPage(view.setup.rulebook)] });
}

/** @param {War} war */
export function openLog(war) {
  openDialog({ title: () => t("war.log"), body: () => warLog(viewOf(war)) });
}

/** @param {War} war */
export function printWarRules(war) {
  const view = viewOf(war);
  printRules(view.setup.name, view.setup.rulebook, warRules(view));
}
