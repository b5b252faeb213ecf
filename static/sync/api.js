// Requests over plain HTTP.

import { tablet } from "./holdings.js";
import { isSite } from "./site.js";
import { keepCredential } from "./store.js";

/** @import { Asking, Credential, Trouble } from "./browser-types.js" */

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
 * Gives up on silence alone, so that a long answer still comes over a slow link.
 * @param {string} url @param {RequestInit} [options]
 * @param {(url: string, options: RequestInit) => Promise<Response>} [get]
 */
export async function download(url, options, timeoutMs = TIMEOUT_MS, get = fetch) {
  const patience = new AbortController();
  const wait = () => setTimeout(() => patience.abort(), timeoutMs);
  let timer = wait();
  try {
    const { ok, body } = await get(url, { ...options, signal: patience.signal });
    const reader = body?.getReader();
    const decoder = new TextDecoder();
    let text = "";
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      text += decoder.decode(part.value, { stream: true });
      clearTimeout(timer);
      timer = wait();
    }
    return { ok, text };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * A GET, or with a body a POST. Throws `RefusedError`.
 * @param {string} path @param {Asking} asking
 * @param {(...asked: Parameters<typeof download>) => Promise<{text: string}>} [send] By default,
 *   to the server.
 * @returns {Promise<any>}
 */
export async function ask(path, { body, token, timeoutMs }, send = download) {
  const options = {
    method: body === undefined ? "GET" : "POST",
    body: body instanceof Blob ? body : JSON.stringify(body),
    headers: {
      "Content-Type": "application/json",
      ...(token && { Authorization: `Bearer ${token}` }),
    },
  };
  const answer = await send(path, options, timeoutMs)
    .then(({ text }) => JSON.parse(text))
    .catch(() => ({ type: "refused", code: "no_link" }));
  if (answer.type === "refused") throw new RefusedError(answer);
  return answer;
}

/** The game that a request is about, if any. @param {string} path @param {Asking} asking */
export const gameOf = (path, { body }) =>
  path === "/api/sync"
    ? /** @type {{game: string}} */ (body).game
    : path.match(/^\/api\/games\/([^/]+)/)?.[1];

/**
 * Asks the server, or the engine about a war that this device holds. Throws `RefusedError`.
 * @param {string} path @param {Asking} [asking] @returns {Promise<any>}
 */
export async function request(path, asking = {}) {
  const own = await tablet(gameOf(path, asking));
  if (!own && isSite()) throw new RefusedError({ code: "master_only" });
  return (own?.request ?? ask)(path, asking);
}

/** Takes the seat that a code stands for. @param {string} code @returns {Promise<Credential>} */
export async function join(code) {
  const credential = { ...(await request("/api/join", { body: { code } })), code };
  await keepCredential(credential);
  return credential;
}
