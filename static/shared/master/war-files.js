// Saving a war as a file, and choosing between two histories of a war.

import { button, confirm, notice } from "../../ui/controls.js";
import { download } from "../../ui/download.js";
import { troubleOf } from "../../ui/home.js";
import { explain, language, t } from "../../ui/i18n.js";
import { toast } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { fileOf, lastEntryMs, pagesOf, WarCopy } from "./copies.js";
import { queueOf } from "./queued.js";

/** @import { Replica } from "../../sync/replica.js" */
/** @import { Credential } from "../../sync/browser-types.js" */

/** @param {number} ms */
export const dateText = (ms) =>
  new Date(ms).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });

/**
 * Needs no server.
 * @param {Credential} master @param {string} game Any of the war's.
 * @param {boolean} [askServer] First tries for the pages that the copy lacks.
 */
export async function save(master, game, askServer) {
  const copy = new WarCopy(game);
  await copy.open();
  // What the tablet has is worth saving whatever the server says, and the message tells its age.
  if (askServer) await copy.catchUp(master).catch(() => {});
  if (!copy.shelf) return toast(t("files.no_copy"));
  const { war, name } = copy.shelf;
  const pages = await pagesOf(war);
  const queue = await queueOf(master, copy.shelf, pages);
  const when = new Date().toLocaleString("sv").slice(0, 16).replace(":", "");
  download(fileOf(pages, queue), `${name} ${when}`, "macromap");
  const time = dateText(await lastEntryMs(war));
  const count = queue ? queue.rulings.length + queue.codes.length : 0;
  toast(count ? t("files.saved_with_queue", { time, count }) : t("files.saved", { time }));
}

/** @param {Replica<any, any>} game */
export const saveButton = (game) => button(t("files.save"), () => save(game.credential, game.game));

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
