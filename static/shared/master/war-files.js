// Saving a war as a file, and handing this device's copy of it to the server.

import { rootOf } from "../../sync/ids.js";
import { button } from "../../ui/controls.js";
import { downloadWar } from "../../ui/download.js";
import { troubleOf } from "../../ui/home.js";
import { explain, t } from "../../ui/i18n.js";
import { toast } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { fileOf, lastEntryMs, pagesOf, shelves, WarCopy } from "./copies.js";
import { askWhichStands, dateText, questionIn } from "./histories.js";
import { encodedPictures, picturesNamed } from "./pictures.js";
import { queueOf } from "./queued.js";
import { noteSaved } from "./unsaved.js";

/** @import { Replica } from "../../sync/replica.js" */
/** @import { Credential } from "../../sync/browser-types.js" */
/** @import { Answer } from "./histories.js" */

/** The server's limit, less room for what pictures add to the heading. */
const MAX_BYTES = 32 * 2 ** 20 - 100;
const WARNING_MS = 10_000;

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
  const named = picturesNamed(pages);
  const pictures = await encodedPictures(named, MAX_BYTES - fileOf(pages, queue).size);
  downloadWar(fileOf(pages, queue, pictures), `${name} ${when}`);
  noteSaved(war, pages.length);
  const time = dateText(await lastEntryMs(war));
  const count = queue ? queue.rulings.length + queue.codes.length : 0;
  const saved = count ? t("files.saved_with_queue", { time, count }) : t("files.saved", { time });
  const lacking = named.length - pictures.length;
  if (lacking) toast(`${saved} ${t("files.lacks_pictures", { count: lacking })}`, WARNING_MS);
  else toast(saved);
}

/** @param {Replica<any, any>} game */
export const saveButton = (game) => button(t("files.save"), () => save(game.credential, game.game));

/**
 * Gives the server this device's copy of a war, and asks the master if its history is a rival (S17).
 * It is safe to repeat. A copy that is set aside is dropped from this device. Throws `RefusedError`.
 * @param {Credential} master @param {string} war
 * @param {(outcome: "taken" | "set_aside") => unknown} [onAnswered] Called once an "asking" is
 *   settled. He may close the question instead, and then a later call asks it again.
 * @returns {Promise<"taken" | "set_aside" | "asking">}
 */
export async function handInCopy(master, war, onAnswered = () => {}) {
  const shelf = (await shelves()).find((one) => one.war === war);
  if (!shelf) return "set_aside";
  /** @param {Answer} [answer] */
  async function supply(answer) {
    const copy = new WarCopy(shelf?.game ?? "");
    await copy.open();
    return copy.supply(master, answer).catch((error) => {
      const question = questionIn(error);
      if (!question) throw error;
      askWhichStands(question, "tablet", async (chosen) => {
        const outcome = await supply(chosen);
        if (outcome !== "asking") await onAnswered(outcome);
      });
      return /** @type {const} */ ("asking");
    });
  }
  return supply();
}

/** Only the master can say which of two histories is the true one. @param {Replica<any, any>} game */
export function rivalHistories(game) {
  if (game.trouble?.code !== "histories_differ") return nothing;
  const carryOn = () => game.copy?.open().then(() => game.reconnect());
  // The server is asked afresh, since he may have answered on his other device.
  async function compare() {
    const war = (await shelves()).find((one) => one.game === rootOf(game.game))?.war ?? "";
    if ((await handInCopy(game.credential, war, carryOn)) !== "asking") await carryOn();
  }
  const tell = (/** @type {unknown} */ error) => toast(explain(troubleOf(error)));
  return html`<div class="row">
    ${button(t("histories.compare"), () => compare().catch(tell), { look: "primary" })}
  </div>`;
}
