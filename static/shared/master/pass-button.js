// The menu's entry for passing the tablet round.

import { button } from "../../ui/controls.js";
import { troubleOf } from "../../ui/home.js";
import { explain, t } from "../../ui/i18n.js";
import { toast } from "../../ui/screen.js";
import { openPassing } from "../passing/start.js";
import { seatsOf } from "./codes.js";
import { WarCopy } from "./copies.js";

/** @param {import("../../sync/replica.js").Replica<any, any>} game */
export function passButton({ credential, game, snapshot }) {
  async function open() {
    const copy = new WarCopy(game);
    await copy.open();
    if (!copy.shelf) return toast(t("refusal.no_link"));
    await openPassing(credential, { war: copy.shelf.war, game, seats: seatsOf(snapshot?.view) });
  }
  const sayWhy = (/** @type {unknown} */ error) => toast(explain(troubleOf(error)));
  return button(t("passing.title"), () => open().catch(sayWhy), { icon: "hidden" });
}
