// The rulings and new codes that a war's file carries beside the pages of the tablet's copy.

import { transact } from "../../sync/database.js";
import { rootOf } from "../../sync/ids.js";
import { commands, gamesWithOutbox, placeOf } from "../../sync/store.js";
import { waitingRenewals } from "./renewals.js";
import { keptLobby } from "./wars.js";

/** @import { Credential, Stored } from "../../sync/browser-types.js" */
/** @import { Page, Receipt } from "../../sync/types.js" */
/** @import { Shelf } from "./copies.js" */
/** @import { Renewal } from "./renewals.js" */

/** @typedef {{game: string, envelope: Omit<Stored<unknown>, "place">}} Ruling */
/** @typedef {{device: string, rulings: Ruling[], codes: Renewal[]}} Queue */
/** @typedef {Ruling & {receipt: Receipt}} RefusedRuling */
/** @typedef {{ran: number, refused: RefusedRuling[], refused_codes: {role: string, code: string}[]}} Outcome */

/**
 * Undefined if the pages lack nothing.
 * @param {Credential} master @param {Shelf} shelf @param {Page[]} pages
 * @returns {Promise<Queue | undefined>}
 */
export async function queueOf({ device }, shelf, pages) {
  const [rulings, codes] = [await rulingsOf(shelf), await codesBeyond(shelf, pages)];
  return rulings.length + codes.length ? { device, rulings, codes } : undefined;
}

/** In the order they were made. @param {Shelf} shelf */
async function rulingsOf(shelf) {
  /** @type {Ruling[]} */
  const rulings = [];
  for (const game of await gamesWithOutbox("master")) {
    if (rootOf(game) !== shelf.game) continue;
    for (const stored of await commands(placeOf(game, "master"))) {
      const { id, seq, moment, after, command, receipt } = stored;
      if (!receipt) rulings.push({ game, envelope: { id, seq, moment, after, command } });
    }
  }
  return rulings.sort((a, b) => a.envelope.seq - b.envelope.seq);
}

/**
 * Those that wait for a link, and those that the server has made since the copy's last page.
 * @param {Shelf} shelf @param {Page[]} pages @returns {Promise<Renewal[]>}
 */
async function codesBeyond({ war }, pages) {
  const waiting = await waitingRenewals(war);
  const present = (await keptLobby())?.wars.find(({ id }) => id === war)?.codes ?? {};
  const [founded, ...later] = pages.map(({ text }) => JSON.parse(text).record);
  // A second master's role is not among those that the war was founded with.
  const roles = new Set([...Object.keys(present), ...waiting.map(({ role }) => role)]);
  return [...roles].flatMap((role) => {
    const renewed = later.filter((one) => one.type === "code_renewed" && one.role === role);
    const known = [founded.codes[role] ?? [], renewed.map(({ code }) => code)].flat();
    const renewal = waiting.find((one) => one.role === role);
    const code = renewal?.code ?? present[role];
    if (!code || known.includes(code)) return [];
    const shown = renewal?.replaces ?? [];
    // S6: a waiting code must not undo one that another tablet made after the code it replaces.
    const isCopyBehind = !known.some((one) => shown.includes(one));
    const replaces = isCopyBehind ? [...known.slice(-1), ...shown] : shown;
    return { ...renewal, war, role, code, replaces };
  });
}

/** They then show in their games as this tablet's own refusals do. @param {RefusedRuling[]} refused */
export const keepRefused = (refused) =>
  transact(["commands"], async (tx) => {
    const store = tx.objectStore("commands");
    const kept = new Set((await store.getAll()).map(({ id }) => id));
    for (const { game, envelope, receipt } of refused) {
      const { id, moment, command } = envelope;
      const place = placeOf(game, "master");
      if (!kept.has(id)) await store.add({ place, id, moment, command, receipt });
    }
  });
