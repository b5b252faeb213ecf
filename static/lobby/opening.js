// Opening a war's file from the lobby. What comes of it is told in a dialog, and so always in sight.

import { pagesOf } from "../shared/master/copies.js";
import {
  askWhichStands,
  differenceLines,
  questionIn,
  restore,
} from "../shared/master/histories.js";
import { supplyPictures } from "../shared/master/pictures.js";
import { keepRefused } from "../shared/master/queued.js";
import { noteSaved } from "../shared/master/unsaved.js";
import { fetchLobby } from "../shared/master/wars.js";
import { isSite } from "../sync/site.js";
import { button, notice } from "../ui/controls.js";
import { fileButton } from "../ui/fields.js";
import { troubleOf } from "../ui/home.js";
import { explain, hasText, t } from "../ui/i18n.js";
import { go, openDialog, toast } from "../ui/screen.js";
import { troubleNotice } from "../ui/troubles.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";

/** @import { Credential, Trouble } from "../sync/browser-types.js" */
/** @import { Answer, Restoration } from "../shared/master/histories.js" */

/** @param {Credential} master */
export const openFileButton = (master) =>
  fileButton(t("files.open"), (file) => openFile(master, file));

/** @param {() => unknown} body */
const tell = (body) => openDialog({ title: () => t("files.title"), body });

/** @param {Credential} master @param {Blob} file */
export const openFile = (master, file) =>
  give(master, file).catch((error) => tell(() => refusal(troubleOf(error), master)));

/** @param {Credential} master @param {Blob} file @param {Answer} [answer] */
async function give(master, file, answer) {
  try {
    await announce(master, await restore(master, file, answer));
  } catch (error) {
    const question = questionIn(error);
    if (!question) throw error;
    askWhichStands(question, "file", (chosen) => give(master, file, chosen));
  }
}

/** @param {Credential} master @param {Restoration} done */
async function announce(master, done) {
  const { war, added, queued, set_aside, differences } = done;
  if (queued) await keepRefused(queued.refused);
  if (isSite() && added && !set_aside) noteSaved(war, (await pagesOf(war)).length);
  const game = (await fetchLobby(master)).wars.find(({ id }) => id === war)?.games[0] ?? "";
  const lacking = set_aside ? 0 : await supplyPictures(master, done.lacking_pictures);
  if (lacking || differences.length || queued?.refused.length || queued?.refused_codes.length)
    return tellOfDoubts(done, game, lacking);
  if (set_aside) toast(t("histories.server_stands"));
  else if (done.mended) toast(t("laptop.mended"));
  else if (queued?.ran) toast(t("files.taken_in_with_queue", { count: queued.ran }));
  else toast(t(added ? "files.taken_in" : "files.nothing_new"));
  go(`#/master/${game}`);
}

/** Another of Macromap's files is called by its name. @param {Trouble} trouble @param {Credential} master */
function refusal(trouble, master) {
  const key = `files.is.${trouble.params?.format}`;
  return hasText(key) ? notice("bad", t(key)) : troubleNotice(trouble, master);
}

/** @param {Restoration} done @param {string} game @param {number} lacking Pictures. */
function tellOfDoubts({ queued, differences }, game, lacking) {
  const { ran = 0, refused = [], refused_codes = [] } = queued ?? {};
  const carryOn = () => go(`#/master/${refused[0]?.game ?? game}`);
  tell(
    () => html`<p>${queued ? t("files.taken_in_with_queue", { count: ran }) : t("files.taken_in")}</p>
      ${refused.length ? notice("warn", t("files.rulings_refused", { count: refused.length })) : nothing}
      ${refused_codes.map(({ code }) => notice("warn", t("files.code_refused", { why: explain({ code }) })))}
      ${lacking ? notice("warn", t("files.lacks_pictures", { count: lacking })) : nothing}
      ${differenceLines(differences)}
      ${button(t("files.carry_on"), carryOn, { look: "primary" })}`,
  );
}
