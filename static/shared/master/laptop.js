// What the server says of the machine that it runs on: its addresses, its backups and its disk.

import { ask } from "../../sync/api.js";

/** @import { Credential } from "../../sync/browser-types.js" */

/** @typedef {{url: string, adapter: string, is_virtual: boolean}} Address */
/** @typedef {{path: string, at_ms?: number, problem?: string}} Place */
/** @typedef {{address: string, addresses: Address[], backups: Place[], damaged: string[]}} Laptop */

/** A stick can be slow, and so can rewriting a long war. */
const WORK_MS = 60_000;

/** Throws `RefusedError`. @param {Credential} master @returns {Promise<Laptop>} */
export const fetchLaptop = ({ token }) => ask("/api/laptop", { token });

/**
 * Throws `RefusedError`.
 * @param {Credential} master @param {"address" | "back-up" | "rewind"} route @param {object} body
 * @returns {Promise<Laptop>}
 */
export const tellLaptop = ({ token }, route, body) =>
  ask(`/api/laptop/${route}`, { token, body, timeoutMs: WORK_MS });
