// The histories that the master chose against, which the server keeps for him (S17).

import { dateText, summaryLines } from "../shared/master/histories.js";
import { fetchFile } from "../shared/master/referee/routing.js";
import { download as fetchText, RefusedError } from "../sync/api.js";
import { button } from "../ui/controls.js";
import { downloadWar } from "../ui/download.js";
import { troubleOf } from "../ui/home.js";
import { explain, t } from "../ui/i18n.js";
import { toast } from "../ui/screen.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { openFile } from "./opening.js";

/** @import { Credential } from "../sync/browser-types.js" */
/** @import { KeptHistory } from "../sync/types.js" */

/** @param {Credential} master @param {KeptHistory[]} [kept] */
export function historiesSetAside(master, kept = []) {
  if (!kept.length) return nothing;
  return html`<details>
    <summary>${t("histories.set_aside", { count: kept.length })}</summary>
    <div class="rival-histories">${kept.map((one) => card(master, one))}</div>
  </details>`;
}

/** @param {Credential} master @param {KeptHistory} kept */
function card(master, { id, name, at_ms, summary }) {
  /** @param {(file: Blob) => unknown} use */
  const withFile = (use) => () =>
    fetchHistory(master, id).then(use, (error) => toast(explain(troubleOf(error))));
  const save = (/** @type {Blob} */ file) =>
    downloadWar(file, `${name} ${t("histories.file_name")}`);
  return html`<section class="card stack" data-about=${id}>
    <h3>${name}</h3>
    <p class="hint">${t("histories.set_aside_at", { time: dateText(at_ms) })}</p>
    ${summaryLines(summary)}
    <div class="row">
      ${button(t("histories.save"), withFile(save))}
      ${button(
        t("histories.bring_back"),
        withFile((file) => openFile(master, file)),
      )}
    </div>
  </section>`;
}

/** Throws `RefusedError`. @param {Credential} master @param {string} id */
async function fetchHistory({ token }, id) {
  const headers = { Authorization: `Bearer ${token}` };
  const path = `/api/wars/set-aside/${id}`;
  const answer = await fetchText(path, { headers }, undefined, fetchFile).catch(() => null);
  if (answer?.ok) return new Blob([answer.text], { type: "application/octet-stream" });
  throw new RefusedError(
    answer?.text.startsWith("{") ? JSON.parse(answer.text) : { code: "no_link" },
  );
}
