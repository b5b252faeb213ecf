// Maps as spreadsheets, in and out. The server reads and writes them.

import { RefusedError, request } from "../sync/api.js";
import { button, notice, submitted } from "../ui/controls.js";
import { download } from "../ui/download.js";
import { fileButton } from "../ui/fields.js";
import { troubleOf } from "../ui/home.js";
import { explain, language, t } from "../ui/i18n.js";
import { closeDialog, openDialog, redraw } from "../ui/screen.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";

/** @import { BattleMap } from "../battle/types.js" */
/** @import { SavedMap } from "../master/library.js" */
/** @import { Credential, Trouble } from "../sync/types.js" */

/** The server's limit. A larger file is refused here, and not after crossing the hotspot. */
const MOST_MEGABYTES = 2;
const TIMEOUT_MS = 20_000;

/**
 * A dialog that stays open, with what was typed in it, to say why its request failed.
 * @param {string} title @param {(attempt: (work: () => Promise<unknown>) => Promise<void>) => unknown} body
 */
function openErrand(title, body) {
  /** @type {Trouble | null} */
  let trouble = null;
  let busy = false;
  /** @param {() => Promise<unknown>} work */
  async function attempt(work) {
    if (busy) return;
    [busy, trouble] = [true, null];
    redraw();
    trouble = await work().then(() => null, troubleOf);
    busy = false;
    if (trouble) redraw();
    else closeDialog();
  }
  openDialog({
    title: () => title,
    body: () => html`${trouble ? notice("bad", explain(trouble)) : nothing}
      ${busy ? notice("info", t("trouble.connecting")) : nothing} ${body(attempt)}`,
  });
}

/** @param {Credential} master @param {(name: string, map: BattleMap) => Promise<void>} take */
export function offerImport({ token }, take) {
  /** @param {Blob} body @param {string} name */
  async function read(body, name) {
    if (body.size > MOST_MEGABYTES * 2 ** 20)
      throw new RefusedError({ code: "map_file_too_large", params: { megabytes: MOST_MEGABYTES } });
    const options = { token, body, timeoutMs: TIMEOUT_MS };
    const { rows, points, zones } = await request("/api/library/maps/read", options);
    await take(name, { rows, points, zones });
  }
  openErrand(t("maps.import"), (attempt) => {
    const open = (/** @type {File} */ file) =>
      attempt(() => read(file, file.name.replace(/\.\w+$/, "")));
    const paste = submitted((fields) =>
      attempt(() => read(new Blob([String(fields.get("text"))]), "")),
    );
    return html`<p>${t("maps.import.how")}</p>
      ${fileButton(t("maps.import.file"), open)}
      <form class="stack" @submit=${paste}>
        <label>${t("maps.import.paste")}
          <textarea class="maps-pasted" name="text" rows="5" spellcheck="false" autocapitalize="off" required></textarea>
        </label>
        <button class="primary">${t("maps.import.read")}</button>
      </form>`;
  });
}

/** @param {Credential} master @param {SavedMap} entry */
export function offerSheets({ token }, { name, map }) {
  /** @param {string} format */
  async function save(format) {
    const answer = await fetch(`/api/library/maps/sheet/${format}`, {
      method: "POST",
      headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json" },
      body: JSON.stringify({ map, language: language() }),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    })
      .then((response) => (response.ok ? response.blob() : response.json()))
      .catch(() => ({ code: "no_link" }));
    if (!(answer instanceof Blob)) throw new RefusedError(answer);
    download(answer, name, format);
  }
  openErrand(
    t("maps.download"),
    (attempt) => html`<p>${t("maps.download.how")}</p>
      ${["xlsx", "csv"].map((format) => button(t(`maps.download.${format}`), () => attempt(() => save(format))))}`,
  );
}
