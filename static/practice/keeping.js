// Fetches the engine for practice with no link, and offers that to a player.

import { dropEngine, keptListing, megabytesOf } from "../shared/engine/files.js";
import { engineState, keepEngine, ownMaster } from "../shared/engine/index.js";
import { ask, RefusedError } from "../sync/api.js";
import { BUILD } from "../sync/build.js";
import { credentialFor } from "../sync/store.js";
import { button } from "../ui/controls.js";
import { troubleOf } from "../ui/home.js";
import { explain, t } from "../ui/i18n.js";
import { redraw } from "../ui/screen.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { noteKept, playsOnDevice } from "./kept.js";

/** @import { Trouble } from "../sync/browser-types.js" */

let isKeeping = false;
/** @type {Trouble | undefined} Of the last try. */
let trouble;

/** Throws `RefusedError`. */
export async function fetchIfAbsent() {
  const isHere = () => keptListing(BUILD).catch(() => undefined);
  if (await isHere()) return;
  await keepEngine(await ownMaster());
  if (!(await isHere())) throw new RefusedError(engineState().why ?? { code: "no_link" });
}

/** Never throws. */
export async function keepPractice() {
  if (isKeeping) return;
  isKeeping = true;
  trouble = await fetchIfAbsent().then(() => undefined, troubleOf);
  if (!trouble) noteKept(true);
  isKeeping = false;
  redraw();
}

async function removePractice() {
  noteKept(false);
  // A master's device needs the engine to referee.
  if (!(await credentialFor("", "master"))) await dropEngine();
}

/** A bar with no value shows that the engine is starting. @param {string} label */
export function progress(label) {
  const { stage, share } = engineState();
  return html`<label class="practice-progress" role="status">${label}
    <progress value=${stage === "fetching" ? share : nothing}></progress></label>`;
}

/** @returns What draws the offer, which can be taken once the server has told the size. */
export function keepingOffer() {
  let size = 0;
  trouble = undefined;
  ask("/api/engine", {})
    .then((listing) => {
      size = megabytesOf(listing);
    })
    .catch((error) => {
      trouble = troubleOf(error);
    })
    .then(redraw);
  function offer() {
    if (isKeeping) return progress(t("practice.keeping"));
    if (playsOnDevice())
      return html`<p class="hint" role="status">${t("practice.kept")}</p>
        ${button(t("practice.remove"), removePractice)}`;
    const about = size ? t("practice.keep.about", { size }) : t("practice.keep.asking");
    return html`<p class="hint" role="status">${trouble ? explain(trouble) : about}</p>
      ${button(t("practice.keep"), keepPractice, { disabled: !size })}`;
  }
  return () => html`<h3>${t("practice.with_no_link")}</h3>
    <div class="practice-keeping">${offer()}</div>`;
}
