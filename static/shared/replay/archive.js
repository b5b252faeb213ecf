// Fetches a game's replay and record, and keeps them so that they open again with no link.

import { request } from "../../sync/api.js";
import { mergePatch } from "../../sync/merge-patch.js";
import { keepNote, note } from "../../sync/store.js";
import { troubleOf } from "../../ui/home.js";

/** @import { Replica } from "../../sync/replica.js" */
/** @typedef {Replica<any, any>} Game */
/** @typedef {Pick<Game, "game" | "place" | "credential" | "online">} Source A game need not be open. */
/**
 * @template Frame
 * @typedef {{frames: Frame[], seed?: string, keptMs?: number}} Replay With `keptMs` it may be stale.
 */

const PASSING = ["no_link", "too_fast"];

/** @param {Source} game @param {string} path @returns {Promise<{answer: any, keptMs?: number}>} */
async function fetchOrKept(game, path) {
  const name = `record/${game.place}/${path}`;
  // With no link a request may hang for seconds, so what is kept comes first.
  const kept = await note(name).catch(() => undefined);
  if (kept && !game.online) return kept;
  try {
    const { token } = game.credential;
    const answer = await request(`/api/games/${game.game}/${path}`, { token });
    // A full device can still show what it has just fetched.
    await keepNote(name, { answer, keptMs: Date.now() }).catch(() => {});
    return { answer };
  } catch (error) {
    if (kept && PASSING.includes(troubleOf(error).code)) return kept;
    throw error;
  }
}

/** Throws `RefusedError`. @param {Source} game @param {string} eyes @returns {Promise<Replay<any>>} */
export async function loadReplay(game, eyes) {
  const { answer, keptMs } = await fetchOrKept(game, `replay/${eyes}`);
  /** @type {unknown[]} */
  const frames = [];
  for (const patch of answer.patches) frames.push(mergePatch(frames.at(-1), patch));
  return { frames, seed: answer.seed, keptMs };
}

/** Throws `RefusedError`. @param {Game} game */
export async function loadRecord(game) {
  const { answer } = await fetchOrKept(game, "record");
  return new Blob([JSON.stringify(answer, null, 1)], { type: "application/json" });
}
