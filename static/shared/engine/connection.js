// Gives this tab's screens `fetch` and sockets that lead to the engine, wherever it runs.

import { RefusedError } from "../../sync/api.js";
import { refusalOf } from "./host.js";
import { hasWhatItNeeds, noteUnsupported } from "./keeping.js";
import { fromBase64 } from "./stored.js";
import { Tabs } from "./tabs.js";

/** @import { Credential } from "../../sync/browser-types.js" */
/** @import { Answer, Ask, Engine, EngineSocket, Told, Wars } from "./shapes.js" */

const TICK_MS = 250;
const RETRY_MS = 5000;

/** @type {Connection | undefined} All of a tab's engines share it. */
let shared;

/** @param {Credential} master @param {Wars} wars @returns {Promise<Engine>} */
export async function connect(master, wars) {
  if (!hasWhatItNeeds()) throw noteUnsupported();
  shared ??= new Connection();
  const connection = shared;
  /** @type {Ask} */
  const opening = { kind: "open", master, wars };
  connection.openings.add(opening);
  const close = () => {
    if (!connection.openings.delete(opening) || connection.openings.size > 0) return;
    connection.close();
    shared = undefined;
  };
  const { status, text } = await connection.request(opening);
  if (status !== 200) {
    close();
    throw new RefusedError(JSON.parse(text));
  }
  return {
    fetch: (path, options) => connection.fetch(path, options),
    socket: () => connection.socket(),
    close,
  };
}

class Connection {
  /** @type {Set<Ask>} What a new host must be told first. */
  openings = new Set();
  #tabs = new Tabs(
    (told) => this.#hear(told),
    () => this.#lost(),
  );
  #ticker = setInterval(() => this.#tick(), TICK_MS);
  /** @type {"lost" | "finding" | "found" | "closed"} */
  #stage = "lost";
  #failedMs = 0;
  #count = 0;
  /** @type {Map<string, {ask: Ask, resolve: (answer: Answer) => void}>} */
  #requests = new Map();
  /** @type {Map<string, EngineSocket>} */
  #sockets = new Map();

  /** It is asked again of a new host, as a phone asks again. @param {Ask} ask @returns {Promise<Answer>} */
  request(ask) {
    return new Promise((resolve) => {
      const id = this.#newId();
      this.#requests.set(id, { ask, resolve });
      if (this.#stage === "found") this.#send(ask, id);
      else if (this.#stage === "closed") this.#giveUp(new RefusedError({ code: "no_link" }));
      else this.#find();
    });
  }

  /** @param {string} path @param {RequestInit} [options] */
  async fetch(path, { method = "GET", headers, body } = {}) {
    const { status, text, media_type } = await this.request({
      kind: "fetch",
      method,
      path,
      headers: Object.fromEntries(new Headers(headers)),
      body: new Uint8Array(await new Response(body).arrayBuffer()),
    });
    const content = media_type ? fromBase64(text) : text;
    const type = media_type ?? "application/json";
    return new Response(content, { status, headers: { "Content-Type": type } });
  }

  socket() {
    const id = this.#newId();
    /** @type {EngineSocket} */
    const socket = {
      onopen: null,
      onmessage: null,
      onclose: null,
      send: (text) => this.#sockets.has(id) && this.#send({ kind: "say", socket: id, text }),
      close: () => this.#sockets.delete(id) && this.#send({ kind: "close", socket: id }),
    };
    this.#sockets.set(id, socket);
    // Otherwise it opens when a host is found.
    if (this.#stage === "found") queueMicrotask(() => socket.onopen?.());
    return socket;
  }

  close() {
    for (const socket of this.#sockets.keys()) this.#send({ kind: "close", socket });
    this.#stage = "closed";
    clearInterval(this.#ticker);
    this.#tabs.close();
    this.#giveUp(new RefusedError({ code: "no_link" }));
  }

  #newId() {
    return `${this.#tabs.id}/${++this.#count}`;
  }

  /** @param {Ask} ask @param {string} [id] */
  #send(ask, id) {
    this.#tabs.send({ ask, id, visible: !document.hidden });
  }

  #tick() {
    if (document.hidden) return;
    if (this.#stage === "found") this.#send({ kind: "tick" });
    else if (Math.abs(Date.now() - this.#failedMs) > RETRY_MS) this.#find();
  }

  async #find() {
    if (this.#stage !== "lost") return;
    this.#stage = "finding";
    const error = await this.#tabs.findHost().catch((thrown) => thrown);
    if (this.#stage !== "finding") return;
    this.#stage = error ? "lost" : "found";
    if (error) {
      this.#failedMs = Date.now();
      return this.#giveUp(error);
    }
    for (const opening of this.openings) this.#send(opening);
    for (const [id, { ask }] of this.#requests) this.#send(ask, id);
    for (const socket of [...this.#sockets.values()]) socket.onopen?.();
  }

  #lost() {
    this.#stage = "lost";
    this.#closeSockets();
    if (this.#requests.size > 0) this.#find();
  }

  /** @param {unknown} error */
  #giveUp(error) {
    for (const id of [...this.#requests.keys()]) this.#hear({ id, answer: refusalOf(error) });
    this.#closeSockets();
  }

  #closeSockets() {
    for (const socket of [...this.#sockets.keys()]) this.#hear({ socket });
  }

  /** @param {Told} told */
  #hear(told) {
    if ("id" in told) {
      this.#requests.get(told.id)?.resolve(told.answer);
      this.#requests.delete(told.id);
      return;
    }
    const socket = this.#sockets.get(told.socket);
    if (told.text) return socket?.onmessage?.({ data: told.text });
    this.#sockets.delete(told.socket);
    socket?.onclose?.();
  }
}
