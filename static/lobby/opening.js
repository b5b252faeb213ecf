// Opening a war's file from the lobby. What comes of it is told in a dialog, and so always in sight.

import { restore } from "../shared/master/copies.js";
import { keepRefused } from "../shared/master/queued.js";
import { replaceButton } from "../shared/master/war-files.js";
import { fetchLobby } from "../shared/master/wars.js";
import { button, notice } from "../ui/controls.js";
import { fileButton } from "../ui/fields.js";
import { troubleOf } from "../ui/home.js";
import { explain, hasText, t } from "../ui/i18n.js";
import { go, openDialog, toast } from "../ui/screen.js";
import { troubleNotice } from "../ui/troubles.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";

/** @import { Credential, Trouble } from "../sync/browser-types.js" */
/** @import { Outcome } from "../shared/master/queued.js" */

/** @param {Credential} master */
export const openFileButton = (master) =>
  fileButton(t("files.open"), (file) => open(master, file, false));

/** @param {() => unknown} body */
const tell = (body) => openDialog({ title: () => t("files.title"), body });

/** @param {Credential} master @param {Blob} file @param {boolean} replace */
async function open(master, file, replace) {
  try {
    const { war, added, queued } = await restore(master, file, replace);
    if (queued) await keepRefused(queued.refused);
    const game = (await fetchLobby(master)).wars.find(({ id }) => id === war)?.games[0] ?? "";
    if (queued?.refused.length || queued?.refused_codes.length) return tellOfRefusals(queued, game);
    if (queued?.ran) toast(t("files.taken_in_with_queue", { count: queued.ran }));
    else toast(t(added ? "files.taken_in" : "files.nothing_new"));
    go(`#/master/${game}`);
  } catch (error) {
    const trouble = troubleOf(error);
    const isRival = trouble.code === "histories_differ";
    tell(
      () => html`${refusal(trouble, master)}
        ${isRival ? replaceButton(() => open(master, file, true)) : nothing}`,
    );
  }
}

/** Another of Macromap's files is called by its name. @param {Trouble} trouble @param {Credential} master */
function refusal(trouble, master) {
  const key = `files.is.${trouble.params?.format}`;
  return hasText(key) ? notice("bad", t(key)) : troubleNotice(trouble, master);
}

/** @param {Outcome} outcome @param {string} game */
function tellOfRefusals({ ran, refused, refused_codes }, game) {
  const carryOn = () => go(`#/master/${refused[0]?.game ?? game}`);
  tell(
    () => html`<p>${t("files.taken_in_with_queue", { count: ran })}</p>
      ${refused.length ? notice("warn", t("files.rulings_refused", { count: refused.length })) : nothing}
      ${refused_codes.map(({ code }) => notice("warn", t("files.code_refused", { why: explain({ code }) })))}
      ${button(t("files.carry_on"), carryOn, { look: "primary" })}`,
  );
}
