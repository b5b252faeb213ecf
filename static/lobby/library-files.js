// The lobby's dialog for the library as a whole: its file, and sharing a part of it for practice.

import { openLibraryFile, saveLibrary } from "../library/file.js";
import { button, notice } from "../ui/controls.js";
import { fileButton } from "../ui/fields.js";
import { troubleOf } from "../ui/home.js";
import { explain, t } from "../ui/i18n.js";
import { openDialog, redraw } from "../ui/screen.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { offerSharing } from "./sharing.js";

/** @import { Outcome } from "../library/file.js" */
/** @import { Credential } from "../sync/browser-types.js" */

/** @param {Credential} master @param {() => unknown} changed Called when a file has been opened. */
export const libraryButton = (master, changed) =>
  button(t("library_file.door"), () => offerFiles(master, changed));

/** @param {Credential} master @param {() => unknown} changed */
function offerFiles(master, changed) {
  /** @type {unknown} */
  let news = nothing;
  let isBusy = false;
  /** @param {() => Promise<unknown>} work Returns what to tell. */
  async function attempt(work) {
    if (isBusy) return;
    [isBusy, news] = [true, notice("info", t("library_file.working"))];
    redraw();
    news = await work().catch((error) => notice("bad", explain(troubleOf(error))));
    isBusy = false;
    redraw();
  }
  const save = () => attempt(() => saveLibrary(master).then(savedLines));
  const open = (/** @type {File} */ file) =>
    attempt(() => openLibraryFile(master, file).then(openedLines).finally(changed));
  const share = () => attempt(() => offerSharing(master));
  openDialog({
    title: () => t("library_file.title"),
    body: () => html`<div class="stack" role="status">${news}</div>
      <p class="hint">${t("library_file.about")}</p>
      ${button(t("library_file.save"), save, { disabled: isBusy })}
      ${fileButton(t("library_file.open"), open)}
      <p class="hint">${t("pack.share.about")}</p>
      ${button(t("pack.share"), share, { disabled: isBusy })}`,
  });
}

/** @param {number} count */
const lackingLine = (count) =>
  count ? notice("warn", t("files.lacks_pictures", { count })) : nothing;

/** @param {Awaited<ReturnType<typeof saveLibrary>>} saved */
const savedLines = ({ entries, unsent, lacking }) => [
  entries ? notice("good", t("library_file.saved")) : notice("info", t("library_file.empty")),
  unsent ? notice("warn", t("library_file.unsent", { count: unsent })) : nothing,
  lackingLine(lacking),
];

/** @param {Outcome} outcome */
const openedLines = ({ added, known, renamed, lacking_pictures }) => [
  notice("good", t("library_file.opened", { ...added, known })),
  lackingLine(lacking_pictures.length),
  renamed.map((names) => html`<p>${t("library_file.renamed", names)}</p>`),
];
