// Keeps a conversation with the referee going over a link that comes and goes.
//
// A browser can call a dead socket open for a minute, so nothing here waits for its word: every
// message sent must be answered in time, or the socket is dropped.

import { RefusedError, request } from "./api.js";
import { isSite } from "./site.js";

/** @import { Socket } from "./browser-types.js" */
/** @import { Outgoing } from "./types.js" */

const ANSWER_MS = 4000;
const PING_MS = 4000;
const POLL_MS = 1500;
const POLLS_BETWEEN_SOCKETS = 40;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 5000;

/**
 * @typedef {object} Speaker
 * @property {() => Promise<(() => Socket) | undefined>} dial How to reach the engine, if the game
 *   is refereed on this device.
 * @property {() => object} hello The greeting, with the outbox as it now is.
 * @property {() => object | null} batch The outbox, if there is anything in it.
 * @property {(message: Outgoing) => Promise<void>} hear
 * @property {() => void} lost
 */

export class Link {
  #speaker;
  #listening = new AbortController();
  /** @type {Socket | null} */
  #socket = null;
  #greeted = false;
  /** Goes up with each new attempt, so that the last one's late answers are ignored. */
  #attempt = 0;
  #failures = 0;
  /** Answered polls in a row. Above zero, HTTP is what works. */
  #polls = 0;
  #polling = false;
  #pollAgain = false;
  #nextTimer = 0;
  #answerTimer = 0;

  /** @param {Speaker} speaker */
  constructor(speaker) {
    this.#speaker = speaker;
    const { signal } = this.#listening;
    // After the screen has been locked, a socket looks open whether it is or not.
    const wake = () => document.hidden || this.restart();
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("pageshow", (event) => event.persisted && wake(), { signal });
    addEventListener("online", wake, { signal });
    this.restart();
  }

  async restart() {
    if (this.#listening.signal.aborted) return;
    this.#drop();
    const attempt = this.#attempt;
    const open = await this.#speaker.dial().catch(() => null);
    if (attempt !== this.#attempt) return;
    // A request is told why the engine did not start.
    if (open === null) return this.#socketFailed();
    // A site's phone has only the courier.
    if (!open && isSite()) return this.#speaker.lost();
    /** @type {Socket} */
    const socket = open?.() ?? new WebSocket(`${location.origin.replace("http", "ws")}/socket`);
    socket.onopen = () => this.#say(this.#speaker.hello());
    socket.onmessage = (event) => this.#heard(JSON.parse(event.data));
    socket.onclose = () => this.#socketFailed();
    this.#socket = socket;
    this.#awaitAnswer();
  }

  /** Sends the outbox now, if there is a way to. */
  flush() {
    const batch = this.#speaker.batch();
    if (!batch) return;
    if (this.#greeted) this.#say(batch);
    else if (this.#polling) this.#pollAgain = true;
    else if (this.#polls > 0 && !this.#socket) this.#poll();
  }

  /** Hangs up, and greets again in a while. */
  rest() {
    this.#drop();
    this.#polls = 0;
    this.#next(() => this.restart(), LONGEST_RETRY_MS);
  }

  close() {
    this.#listening.abort();
    this.#drop();
  }

  #drop() {
    if (this.#socket) {
      Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    }
    this.#socket = null;
    this.#attempt += 1;
    this.#greeted = this.#polling = this.#pollAgain = false;
    clearTimeout(this.#nextTimer);
    clearTimeout(this.#answerTimer);
    this.#answerTimer = 0;
  }

  /** @param {object} message */
  #say(message) {
    this.#socket?.send(JSON.stringify(message));
    this.#awaitAnswer();
  }

  #awaitAnswer() {
    this.#answerTimer ||= setTimeout(() => this.#socketFailed(), ANSWER_MS);
  }

  /** @param {Outgoing} message */
  async #heard(message) {
    const attempt = this.#attempt;
    const isWelcome = message.type === "welcome";
    // Unasked news shows that the server reaches us, but not that we reach the server.
    if (message.type === "news" ? message.receipts : message.type !== "copy") {
      clearTimeout(this.#answerTimer);
      this.#answerTimer = 0;
      this.#next(() => this.#say(this.#speaker.batch() ?? { type: "ping" }), PING_MS);
    }
    if (isWelcome) this.#failures = this.#polls = 0;
    this.#greeted ||= isWelcome;
    if (!this.#greeted) this.#socketFailed();
    await this.#speaker.hear(message);
    // Something may have been written while the greeting was on its way.
    if (isWelcome && attempt === this.#attempt) this.flush();
  }

  #socketFailed() {
    if (this.#polls === 0) this.#speaker.lost();
    // A socket that worked is the likeliest to work again.
    if (this.#greeted) this.#retry();
    else this.#poll();
  }

  /** The same greeting and answer over HTTP, for where WebSockets do not get through. */
  async #poll() {
    this.#drop();
    const attempt = this.#attempt;
    this.#polling = true;
    /** @type {Outgoing} */
    const message = await request("/api/sync", { body: this.#speaker.hello() }).catch((error) => {
      if (error instanceof RefusedError) return error.trouble;
      throw error;
    });
    if (attempt !== this.#attempt) return;
    await this.#speaker.hear(message);
    if (attempt !== this.#attempt) return;
    if (message.type !== "welcome") return this.#retry();
    this.#polling = false;
    this.#failures = 0;
    this.#polls += 1;
    const trySocket = this.#polls % POLLS_BETWEEN_SOCKETS === 1;
    this.#next(() => (trySocket ? this.restart() : this.#poll()), this.#pollAgain ? 0 : POLL_MS);
  }

  /** The jitter keeps all the phones from coming back to a restarted server at once. */
  #retry() {
    this.#speaker.lost();
    this.#drop();
    this.#polls = 0;
    const longest = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    this.#next(() => this.restart(), longest * (0.5 + Math.random() / 2));
  }

  /** @param {() => void} step @param {number} delayMs */
  #next(step, delayMs) {
    clearTimeout(this.#nextTimer);
    this.#nextTimer = setTimeout(step, delayMs);
  }
}
