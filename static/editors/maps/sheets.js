// Maps as spreadsheets, in and out. The server reads and writes them.

import { fetchFile } from "../../shared/master/referee/routing.js";
import { RefusedError, request } from "../../sync/api.js";
import { button, notice, submitted } from "../../ui/controls.js";
import { download } from "../../ui/download.js";
import { fileButton } from "../../ui/fields.js";
import { troubleOf } from "../../ui/home.js";
import { explain, language, t } from "../../ui/i18n.js";
import { closeDialog, openDialog, redraw } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { questionFields } from "./sheet-questions.js";

/** @import { BattleMap } from "../../battle/types.js" */
/** @import { SavedMap } from "../../library/listing.js" */
/** @import { Credential, Trouble } from "../../sync/browser-types.js" */
/** @import { Questions } from "./sheet-questions.js" */
/** @typedef {{body: Blob, name: string, answers: [string, string][]}} Sheet */

/** The server's limit. A larger file is refused here, and not after crossing the hotspot. */
const MOST_MEGABYTES = 2;
const TIMEOUT_MS = 20_000;

/**
 * A dialog that stays open, with what was typed in it, to say why its request failed.
 * Work that resolves to `true` has more to ask, and keeps it open too.
 * @param {string} title @param {(attempt: (work: () => Promise<unknown>) => Promise<void>) => unknown} body
 */
function openRequestDialog(title, body) {
  /** @type {Trouble | null} */
  let trouble = null;
  let busy = false;
  /** @param {() => Promise<unknown>} work */
  async function attempt(work) {
    if (busy) return;
    [busy, trouble] = [true, null];
    redraw();
    const staysOpen = await work().catch((error) => {
      trouble = troubleOf(error);
      return true;
    });
    busy = false;
    if (staysOpen === true) redraw();
    else closeDialog();
  }
  openDialog({
    title: () => title,
    body: () => html`${trouble ? notice("bad", withSuggestion(trouble)) : nothing}
      ${busy ? notice("info", t("trouble.connecting")) : nothing} ${body(attempt)}`,
  });
}

/** @param {Trouble} trouble */
const withSuggestion = (trouble) =>
  trouble.params?.is_close
    ? `${explain(trouble)} ${t("maps.import.nearest", trouble.params)}`
    : explain(trouble);

/** @param {string} token @param {Sheet} sheet @returns {Promise<BattleMap & Questions>} */
async function send(token, { body, answers }) {
  if (body.size > MOST_MEGABYTES * 2 ** 20)
    throw new RefusedError({ code: "map_file_too_large", params: { megabytes: MOST_MEGABYTES } });
  const route = `/api/library/maps/read?${new URLSearchParams(answers)}`;
  return request(route, { token, body, timeoutMs: TIMEOUT_MS }).catch((error) => {
    // The server has read no map yet, and first asks what the colours mean.
    if (error.trouble?.code === "map_in_colours") return error.trouble.params;
    throw error;
  });
}

/** @param {Credential} master @param {(name: string, map: BattleMap) => Promise<void>} take */
export function offerImport({ token }, take) {
  /** @type {{sheet: Sheet, questions: Questions} | null} */
  let asking = null;
  let pasted = "";
  /** @param {Sheet} sheet */
  async function read(sheet) {
    const { rows, points, zones, colours, doubts } = await send(token, sheet);
    if (!colours && !doubts) return take(sheet.name, { rows, points, zones });
    asking = { sheet, questions: { colours, doubts } };
    return true;
  }
  openRequestDialog(t("maps.import"), (attempt) => {
    if (asking) {
      const { sheet, questions } = asking;
      const answer = submitted((fields) => {
        const given = /** @type {Sheet["answers"]} */ ([...fields]);
        return attempt(() => read({ ...sheet, answers: [...sheet.answers, ...given] }));
      });
      const back = () =>
        attempt(async () => {
          asking = null;
          return true;
        });
      return html`<form class="stack" data-about=${sheet.answers.length} @submit=${answer}>
        ${questionFields(questions)}
        <div class="row">
          ${button(t("maps.import.back"), back)}
          <button class="primary">${t("maps.import.go_on")}</button>
        </div>
      </form>`;
    }
    const open = (/** @type {File} */ file) =>
      attempt(() => read({ body: file, name: file.name.replace(/\.\w+$/, ""), answers: [] }));
    const paste = submitted((fields) => {
      pasted = String(fields.get("text"));
      return attempt(() => read({ body: new Blob([pasted]), name: "", answers: [] }));
    });
    return html`<p>${t("maps.import.how")}</p>
      ${fileButton(t("maps.import.file"), open)}
      <form class="stack" @submit=${paste}>
        <label>${t("maps.import.paste")}
          <textarea class="maps-pasted" name="text" rows="5" spellcheck="false" autocapitalize="off" required .value=${pasted}></textarea>
        </label>
        <button class="primary">${t("maps.import.read")}</button>
      </form>`;
  });
}

/** @param {Credential} master @param {SavedMap} entry */
export function offerSheets({ token }, { name, map }) {
  /** @param {string} format */
  async function save(format) {
    const patience = new AbortController();
    setTimeout(() => patience.abort(), TIMEOUT_MS);
    const answer = await fetchFile(`/api/library/maps/sheet/${format}`, {
      method: "POST",
      headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json" },
      body: JSON.stringify({ map, language: language() }),
      signal: patience.signal,
    })
      .then((response) => (response.ok ? response.blob() : response.json()))
      .catch(() => ({ code: "no_link" }));
    if (!(answer instanceof Blob)) throw new RefusedError(answer);
    download(answer, name, format);
  }
  openRequestDialog(
    t("maps.download"),
    (attempt) => html`<p>${t("maps.download.how")}</p>
      ${["xlsx", "csv"].map((format) => button(t(`maps.download.${format}`), () => attempt(() => save(format))))}`,
  );
}
