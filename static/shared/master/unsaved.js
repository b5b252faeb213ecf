// On a site a war is on one device alone, so the master is asked for its file after each battle.

import { allOf, read } from "../../sync/database.js";
import { button, notice } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { prefer, preference } from "../../ui/preferences.js";
import { redraw } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";

/** @import { Page } from "../../sync/types.js" */

/** Only an event that ends a battle has this. */
const RESULT = '"result":{';

/** By war: how far its pages have been read, and the last with a result. @type {Map<string, {end: number, result: number, asked?: unknown}>} */
const known = new Map();

/** @param {string} war */
const savedUpTo = (war) => Number(preference(`saved/${war}`));

/** @param {string} war @param {number} position Of the last page in the file. */
export function noteSaved(war, position) {
  prefer(`saved/${war}`, String(position));
  known.delete(war);
  redraw();
}

/** @param {string} war @param {{end: number, result: number}} seen */
async function readOn(war, seen) {
  /** @type {Page[]} */
  const pages = await read(["pages"], (tx) =>
    tx.objectStore("pages").getAll(allOf(war, seen.end + 1)),
  );
  for (const { position, text } of pages) {
    seen.end = position;
    if (!text.includes(RESULT)) continue;
    seen.result = position;
    redraw();
  }
}

/**
 * @param {string} war @param {() => unknown} [save] Without it there is no button.
 * @param {unknown} [version] The war's pages are read again whenever this is new.
 */
export function unsavedNotice(war, save, version = null) {
  const seen = known.get(war) ?? { end: savedUpTo(war), result: 0 };
  known.set(war, seen);
  // The screen itself tells of storage that fails.
  if (seen.asked !== version) readOn(war, seen).catch(() => {});
  seen.asked = version;
  if (seen.result <= savedUpTo(war)) return nothing;
  const action = save ? button(t("files.save"), save, { look: "primary" }) : nothing;
  return notice("warn", html`<p>${t("site.unsaved")}</p>${action}`);
}
