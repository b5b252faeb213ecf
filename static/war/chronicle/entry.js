// The ways into the chronicle, and the war's result. The chronicle itself loads on demand.

import { button } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { toast } from "../../ui/screen.js";
import { html } from "../../vendor/lit-html/lit-html.js";
import { viewOf } from "../words.js";
import { verdict } from "./verdict.js";

/** @import { War } from "../browser-types.js" */

/** @param {War} war @param {string} [look] */
export function chronicleButton(war, look) {
  const open = () =>
    import("./index.js").then(
      ({ openChronicle }) => openChronicle(war),
      () => toast(t("refusal.no_link")),
    );
  return button(t("chronicle.title"), open, { icon: "book", look });
}

/** Once it is over. @param {War} war */
export function warResult(war) {
  const view = viewOf(war);
  return html`<section class="card stack war-result">
    <h2>${verdict(view)}</h2>
    ${chronicleButton(war, "primary")}
  </section>`;
}
