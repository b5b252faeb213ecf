// A war that this device stores but cannot referee. No server has a copy from which to mend it.

import { noteSaved } from "../shared/master/unsaved.js";
import { request } from "../sync/api.js";
import { button, confirm, notice } from "../ui/controls.js";
import { troubleOf } from "../ui/home.js";
import { explain, t } from "../ui/i18n.js";
import { go, toast } from "../ui/screen.js";
import { html } from "../vendor/lit-html/lit-html.js";

/** @import { Shelf } from "../shared/master/copies.js" */
/** @import { Credential } from "../sync/browser-types.js" */

/** @param {Credential} master @param {Shelf} shelf @param {unknown} openFile Its button. */
export function damagedWar({ token }, { war, game, name }, openFile) {
  const rewind = () =>
    request("/api/wars/rewind", { token, body: { war } }).then(
      () => {
        // New results will stand at places that an earlier file had passed.
        noteSaved(war, 0);
        go(`#/master/${game}`);
      },
      (error) => toast(explain(troubleOf(error))),
    );
  const verb = t("laptop.rewind");
  const ask = () => confirm({ title: verb, text: t("laptop.rewind_text"), verb }, rewind);
  return html`<section class="card stack" data-about=${game}>
    ${notice("bad", t("site.damaged", { name }))}
    <div class="row">${openFile}${button(verb, ask)}</div>
  </section>`;
}
