// Two histories of a war: giving the server one, asking which stands (S17), and telling where the
// server's rules disagree with it (S18).

import { RefusedError, request } from "../../sync/api.js";
import { note } from "../../sync/store.js";
import { button, notice } from "../../ui/controls.js";
import { troubleOf } from "../../ui/home.js";
import { explain, hasText, language, t } from "../../ui/i18n.js";
import { closeDialog, openDialog, redraw, toast } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { supplyPictures } from "./pictures.js";

/** @import { Credential } from "../../sync/browser-types.js" */
/** @import { Difference, Question, Standing, Summary } from "../../sync/types.js" */
/** @import { Outcome } from "./queued.js" */

/** @typedef {{keep: "copy" | "server", choices: number}} Answer */
/** @typedef {{war: string, name: string, added: number, queued?: Outcome, set_aside: boolean, mended?: boolean, lacking_pictures?: string[], differences: Difference[]}} Restoration */

const UPLOAD_MS = 60_000;
/** In the order of their weight. */
const ANNOUNCEMENTS = /** @type {const} */ (["result", "turn", "order", "dice", "ruling", "other"]);

/** @param {number} ms */
export const dateText = (ms) =>
  new Date(ms).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });

/**
 * Gives the server a war file. Throws `RefusedError`.
 * @param {Credential} master @param {Blob} file @param {Answer} [answer]
 * @returns {Promise<Restoration>}
 */
export const restore = ({ token }, file, answer) =>
  request(`/api/wars/restore${answer ? `?keep=${answer.keep}&choices=${answer.choices}` : ""}`, {
    token,
    body: file,
    timeoutMs: UPLOAD_MS,
  });

/**
 * Gives the server this device's copy, and tells the master what came of it. Throws `RefusedError`.
 * @param {Credential} master @param {Blob} file @param {Answer} [answer]
 * @returns False if the server has set it aside, now or before.
 */
export async function offerCopy(master, file, answer) {
  const done = await restore(master, file, answer).catch((error) => {
    if (!questionIn(error)?.set_aside) throw error;
  });
  if (answer) closeDialog();
  const isTaken = done !== undefined && !done.set_aside;
  // A copy is sent without them, since the server is most often the one that they came from.
  if (isTaken) supplyPictures(master, done.lacking_pictures);
  if (done?.mended) toast(t("laptop.mended"));
  if (!isTaken) toast(t("histories.follows_server"));
  // They may tell a side's secrets to the player who has the tablet.
  else if (!(await note("passed"))) tellOfDifferences(done.differences);
  return isTaken;
}

/** What the server asks, if that is why it refused. @param {unknown} error */
export const questionIn = (error) =>
  error instanceof RefusedError && error.trouble.code === "histories_differ"
    ? /** @type {Question} */ (/** @type {unknown} */ (error.trouble.params))
    : undefined;

/**
 * @param {Question} question @param {"tablet" | "file"} source Where the copy comes from.
 * @param {(answer: Answer) => Promise<unknown>} send Closes this dialog, or opens the next. If it
 *   throws, the question stays.
 */
export function askWhichStands(question, source, send) {
  let isBusy = false;
  /** @type {unknown} */
  let failure = nothing;
  /** @param {Answer["keep"]} keep */
  async function choose(keep) {
    if (isBusy) return;
    // That is his choice already.
    if (keep === "server" && question.set_aside) return closeDialog();
    [isBusy, failure] = [true, nothing];
    await send({ keep, choices: question.choices }).catch((error) => {
      failure = notice("bad", explain(troubleOf(error)));
    });
    isBusy = false;
    redraw();
  }
  /** @param {Answer["keep"]} keep @param {string} whose */
  const card = (keep, whose) => html`<section class="card stack" data-about=${keep}>
    <h3>${t(`histories.of.${whose}`)}</h3>
    ${summaryLines(question[keep])}
    ${button(t(`histories.keep.${whose}`), () => choose(keep), {
      look: keep === "copy" && !question.set_aside ? "primary" : "",
      disabled: isBusy,
    })}
  </section>`;
  const lead = question.set_aside ? "histories.lead_set_aside" : "histories.lead";
  openDialog({
    title: () => t("histories.title"),
    wide: true,
    body: () => html`<p>${t(lead, { name: question.name, time: dateText(question.copy.parted_ms) })}</p>
      ${failure}
      <div class="rival-histories">${card("copy", source)}${card("server", "server")}</div>
      <p class="hint">${t("histories.other_kept")}</p>`,
  });
}

/** @param {Summary} summary */
export function summaryLines({ last_ms, device, announced, games }) {
  const counts = ANNOUNCEMENTS.filter((kind) => announced[kind]).map((kind) =>
    t(`histories.count.${kind}`, { count: announced[kind] ?? 0 }),
  );
  const time = dateText(last_ms);
  return html`<div class="history-summary">
    <p class="hint">${t(device ? "histories.until_on_tablet" : "histories.until", { time })}</p>
    ${games.map((game) => html`<p><strong>${standingText(game)}</strong></p>`)}
    ${counts.length ? counts.map((count) => html`<p>${count}</p>`) : html`<p>${t("histories.nothing_announced")}</p>`}
  </div>`;
}

/** @param {Standing} standing */
function standingText({ name, round, winners }) {
  if (!winners) return t(round ? "histories.in_round" : "histories.not_begun", { name, round });
  const named = winners.map((one) => (hasText(`side.${one}`) ? t(`side.${one}`) : one));
  if (!named.length) return t("histories.no_winner", { name });
  return t("histories.won", { name, winners: named.join(", ") });
}

/** @param {Difference[]} differences */
export function differenceLines(differences) {
  if (!differences.length) return nothing;
  return html`${notice("warn", t("histories.differences"))}
    <ul class="history-differences stack">${differences.map(differenceLine)}</ul>`;
}

/** @param {Difference} difference */
function differenceLine({ standing, at_ms, path = "", recorded, expected }) {
  const value = (json = "null") => (json === "null" ? t("histories.no_value") : json);
  const values = { path, recorded: value(recorded), expected: value(expected) };
  return html`<li>
    <p><strong>${standing ? standingText(standing) : nothing}</strong></p>
    <p class="hint">${dateText(at_ms)}</p>
    <p>${expected ? t("histories.difference", values) : t("histories.impossible")}</p>
  </li>`;
}

/** @param {Difference[]} differences */
function tellOfDifferences(differences) {
  if (!differences.length) return;
  openDialog({
    title: () => t("histories.differences_title"),
    body: () => html`${differenceLines(differences)}
      ${button(t("close"), closeDialog, { look: "primary" })}`,
  });
}
