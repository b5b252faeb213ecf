// Saving a war as a file, opening one, and choosing between two histories of a war.

import { rootOf } from "../sync/store.js";
import { button, confirm, notice } from "../ui/controls.js";
import { download } from "../ui/download.js";
import { troubleOf } from "../ui/home.js";
import { explain, t } from "../ui/i18n.js";
import { toast } from "../ui/screen.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { fileOf, shelves } from "./copies.js";

/** @import { Replica } from "../sync/replica.js" */
/** @import { Shelf } from "./copies.js" */

/** Needs no server. @param {Shelf} shelf */
export async function save({ war, name }) {
  const when = new Date().toLocaleString("sv").slice(0, 16).replace(":", "");
  download(await fileOf(war), `${name} ${when}`, "macromap");
  toast(t("files.saved"));
}

/** @param {Replica<any, any>} game */
export const saveButton = (game) =>
  button(t("files.save"), async () => {
    const shelf = (await shelves()).find((one) => one.game === rootOf(game.game));
    if (shelf) await save(shelf);
    else toast(t("files.no_copy"));
  });

/** @param {() => void} replace */
export function replaceButton(replace) {
  const verb = t("files.use_copy");
  return button(verb, () =>
    confirm({ title: verb, text: t("files.use_copy_text"), verb }, replace),
  );
}

/** Only the master can say which of two histories is the true one. @param {Replica<any, any>} game */
export function rivalHistories(game) {
  const { copy } = game;
  if (game.trouble?.code !== "histories_differ" || !copy) return nothing;
  /** @param {() => Promise<unknown>} choice */
  const settle = (choice) => () =>
    choice().then(
      () => game.reconnect(),
      (error) => toast(explain(troubleOf(error))),
    );
  const verb = t("files.use_server");
  const keepServers = () =>
    confirm(
      { title: verb, text: t("files.use_server_text"), verb },
      settle(() => copy.discard()),
    );
  return notice(
    "warn",
    html`${saveButton(game)}${button(verb, keepServers)}${replaceButton(settle(() => copy.supply(game.credential, true)))}`,
  );
}
