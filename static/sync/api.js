// Requests over plain HTTP.

import { keepCredential } from "./store.js";

/** @import { Credential, Trouble } from "./types.js" */

const TIMEOUT_MS = 6000;

/** The server said no, or could not be reached (`no_link`). */
export class RefusedError extends Error {
  /** @param {Trouble} trouble */
  constructor(trouble) {
    super(trouble.code);
    this.trouble = trouble;
  }
}

/**
 * A GET, or with a body a POST. Throws `RefusedError`.
 * @param {string} path
 * @param {{body?: unknown, token?: string, timeoutMs?: number}} [options]
 * @returns {Promise<any>}
 */
export async function request(path, { body, token, timeoutMs = TIMEOUT_MS } = {}) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), timeoutMs);
  const answer = await fetch(path, {
    method: body === undefined ? "GET" : "POST",
    body: body instanceof Blob ? body : JSON.stringify(body),
    headers: {
      "Content-Type": "application/json",
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    signal: patience.signal,
  })
    .then((response) => response.json())
    .catch(() => ({ type: "refused", code: "no_link" }));
  clearTimeout(timer);
  if (answer.type === "refused") throw new RefusedError(answer);
  return answer;
}

/** Takes the seat that a code stands for. @param {string} code @returns {Promise<Credential>} */
export async function join(code) {
  const credential = { ...(await request("/api/join", { body: { code } })), code };
  await keepCredential(credential);
  return credential;
}
