// The way out of a war that is damaged on the server's disk, when this tablet's copy cannot mend it.

import { button, confirm } from "../../ui/controls.js";
import { troubleOf } from "../../ui/home.js";
import { explain, t } from "../../ui/i18n.js";
import { toast } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { tellLaptop } from "./laptop.js";

/** @param {import("../../sync/replica.js").Replica<any, any>} game */
export function unmendedDamage(game) {
  if (game.trouble?.code !== "war_damaged") return nothing;
  const war = game.trouble.params?.war;
  const rewind = () =>
    tellLaptop(game.credential, "rewind", { war }).then(
      () => game.reconnect(),
      (error) => toast(explain(troubleOf(error))),
    );
  const verb = t("laptop.rewind");
  return html`<p class="hint">${t("laptop.no_copy")}</p>
    <div class="row">${button(verb, () => confirm({ title: verb, text: t("laptop.rewind_text"), verb }, rewind))}</div>`;
}
