// New join codes, which lock a seat's old phone out. Like any ruling, one can wait for a link (S6).

import { RefusedError, request } from "../../sync/api.js";
import { changeNote, credentialFor, note } from "../../sync/store.js";
import { explain } from "../../ui/i18n.js";
import { redraw, toast } from "../../ui/screen.js";
import { keepWar } from "./wars.js";

/** @import { Credential, Trouble } from "../../sync/browser-types.js" */
/** @import { War } from "./wars.js" */
/** @typedef {{war: string, role: string, code: string, replaces: string[], keeps_plans?: boolean}} Renewal */

/** How a second master's role begins in a war's codes. His name follows. */
export const SECOND_MASTER = "master/";

const SEAT_CODE_DIGITS = 9;
const MASTER_CODE_DIGITS = 15;
const RETRY_MS = 3000;
// Refusals that trying again cannot mend.
const FINAL = ["no_such_seat", "code_in_use", "code_changed", "too_many_masters", "bad_message"];

/** @type {Renewal[]} */
let waiting = [];
/** @type {Map<string, Trouble>} By code. */
const refusals = new Map();
let retry = 0;

/** @param {(all: Renewal[]) => Renewal[]} change */
const keep = (change) =>
  changeNote("renewals", (all = []) => {
    waiting = change(all);
    return waiting;
  });

export const isWaiting = (/** @type {string} */ code) => waiting.some((one) => one.code === code);

export const refusalOf = (/** @type {string} */ code) => refusals.get(code);

/** @param {string} war */
export async function waitingRenewals(war) {
  waiting = (await note("renewals")) ?? [];
  return waiting.filter((one) => one.war === war);
}

/** A war with the codes that it will have. @param {War} war @returns {Promise<War>} */
export async function withRenewals(war) {
  const own = (await waitingRenewals(war.id)).map(({ role, code }) => [role, code]);
  return { ...war, codes: { ...war.codes, ...Object.fromEntries(own) } };
}

/**
 * @param {Credential} master @param {War} war As the tablet shows it. @param {string} role
 * @param {boolean} keeps_plans Whether what the old phone had queued is still to run.
 */
export async function renew(master, { id: war, codes }, role, keeps_plans) {
  const digits = role.startsWith(SECOND_MASTER) ? MASTER_CODE_DIGITS : SEAT_CODE_DIGITS;
  const code = Array.from(crypto.getRandomValues(new Uint32Array(digits)), (n) => n % 10).join("");
  await keep((all) => {
    // One that still waits may or may not have reached the server.
    const earlier = all.find((one) => one.war === war && one.role === role);
    const present = role in codes ? [codes[role]] : [];
    const replaces = earlier ? [...earlier.replaces, earlier.code] : present;
    return [...all.filter((one) => one !== earlier), { war, role, code, replaces, keeps_plans }];
  });
  await deliver(master).finally(retryLater);
}

/** @param {Credential} master */
async function deliver(master) {
  for (const body of waiting) {
    try {
      await keepWar(await request("/api/wars/codes", { token: master.token, body }));
    } catch (error) {
      if (!(error instanceof RefusedError && FINAL.includes(error.trouble.code))) return;
      // One that a later one has taken the place of is no news.
      if (isWaiting(body.code)) toast(explain(error.trouble));
      refusals.set(body.code, error.trouble);
    }
    await keep((all) => all.filter(({ code }) => code !== body.code));
    redraw();
  }
}

function retryLater() {
  clearTimeout(retry);
  retry = setTimeout(keepDelivering, RETRY_MS);
}

/** Goes on until none is left in storage. */
async function keepDelivering() {
  try {
    waiting = (await note("renewals")) ?? [];
    if (waiting.length === 0) return;
    const master = await credentialFor("", "master");
    if (master) await deliver(master);
  } catch {
    // The screen already says that storage has failed.
  }
  retryLater();
}

keepDelivering();
// Another tab may have left some as it was closed.
document.addEventListener("visibilitychange", retryLater);
