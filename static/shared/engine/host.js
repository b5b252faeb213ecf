// S15, in the tab that runs the worker: one piece of work at a time, committed before it is told.

import { RefusedError } from "../../sync/api.js";
import { BUILD } from "../../sync/build.js";
import { changedPages, commit, storedPractice, storedTexts, storedWars } from "./stored.js";

/** @import { Credential, Trouble } from "../../sync/browser-types.js" */
/** @import { Runtime } from "./runtime.js" */
/** @import { Answer, Asked, Call, Told, Wars } from "./shapes.js" */

/** @param {unknown} error @returns {Answer} */
export function refusalOf(error) {
  /** @type {Trouble} */
  const trouble = error instanceof RefusedError ? error.trouble : { code: "storage_failed" };
  return { status: 507, text: JSON.stringify({ type: "refused", params: {}, ...trouble }) };
}

export class Host {
  #tab;
  #runtime;
  #tell;
  #ended;
  #isOver = false;
  #isTicking = false;
  #queue = Promise.resolve();
  #device = "";
  /** @type {Map<string, string>} The hash of each war's last page, as the worker has it. */
  #ends = new Map();
  /** @type {Set<string>} The wars of which the worker has pages that are not stored. */
  #spoiled = new Set();
  /** Whether the worker's library and facts are the stored ones. */
  #hasTexts = false;
  /** @type {Set<string>} */
  #sockets = new Set();

  /**
   * @param {string} tab @param {Runtime} runtime
   * @param {(told: Told) => void} tell
   * @param {() => void} ended Another tab has taken its place, or the worker has died.
   */
  constructor(tab, runtime, tell, ended) {
    this.#tab = tab;
    this.#runtime = runtime;
    this.#tell = tell;
    this.#ended = ended;
  }

  /** @param {Asked} asked */
  take(asked) {
    const isTick = asked.ask.kind === "tick";
    if (isTick && (this.#isTicking || !this.#device)) return;
    this.#isTicking ||= isTick;
    this.#queue = this.#queue.then(async () => {
      await this.#serve(asked).catch((error) => this.#refuse(asked, error));
      if (isTick) this.#isTicking = false;
    });
  }

  /** Work in hand is dropped, and whoever asked for it asks the next host. */
  stop() {
    this.#isOver = true;
  }

  /** @param {Asked} asked */
  async #serve({ ask, id, visible }) {
    if (this.#device) await this.#catchUp();
    if (ask.kind === "say") this.#sockets.add(ask.socket);
    if (ask.kind === "close") this.#sockets.delete(ask.socket);
    const answer = await (ask.kind === "open"
      ? this.#open(ask.master, ask.wars)
      : // With no tab in view time stands still, so a locked tablet always pauses its battle.
        this.#run(ask, visible ? Date.now() : undefined));
    if (id && answer) this.#tell({ id, answer });
  }

  /** @param {Credential} master @param {Wars} wars @returns {Promise<Answer>} */
  async #open(master, wars) {
    if (master.device !== this.#device) {
      this.#closeSockets();
      for (const war of [...this.#ends.keys()]) this.#spoil(war);
      this.#hasTexts = false;
      await this.#run({ kind: "begin", master, build: BUILD }, Date.now());
      this.#device = master.device;
      await this.#catchUp();
    }
    if (Array.isArray(wars)) for (const war of wars) await this.#load(war);
    else await this.#loadReadable(wars === "all" ? await storedWars() : []);
    return { status: 200, text: "{}" };
  }

  /** Gives the worker what is stored, in place of anything that could not be committed. */
  async #catchUp() {
    for (const war of this.#spoiled) await this.#load(war);
    if (this.#hasTexts) return;
    await this.#run({ kind: "load_texts", texts: await storedTexts(), wars: await storedWars() });
    this.#hasTexts = true;
  }

  /** With the practice battle. One that cannot be read must not shut the others. @param {string[]} wars */
  async #loadReadable(wars) {
    for (const war of [...wars, ...(await storedPractice())]) {
      await this.#load(war).catch((error) => {
        if (!(error instanceof RefusedError) || this.#runtime.isStopped) throw error;
      });
    }
  }

  /** @param {string} war */
  async #load(war) {
    const pages = await changedPages(war, this.#ends.get(war));
    this.#spoiled.delete(war);
    if (!pages) return;
    this.#ends.delete(war);
    const refusal = await this.#run({ kind: "load", war, pages });
    if (refusal) throw new RefusedError(JSON.parse(refusal.text));
    this.#ends.set(war, pages.at(-1)?.hash ?? "");
  }

  /** @param {Call} call @param {number} [nowMs] */
  async #run(call, nowMs) {
    if (this.#isOver) throw new Error("This tab no longer referees");
    const { changes, texts, sent, answer } = await this.#runtime.run(call, nowMs);
    const hasNewTexts = Object.keys(texts).length > 0;
    if (changes.length === 0 && !hasNewTexts && sent.length === 0 && !answer) return;
    // With nothing to write, this still finds out that another tab has taken over.
    const result = await commit(this.#tab, changes, texts).catch(() => "failed");
    if (result === "not_host") this.#end();
    if (result !== "done") {
      for (const { war } of changes) this.#spoil(war);
      if (hasNewTexts) this.#hasTexts = false;
      throw new Error(`Nothing was committed: ${result}`);
    }
    for (const { war, pages } of changes) this.#ends.set(war, pages[pages.length - 1].hash);
    for (const told of sent) this.#tell(told);
    return answer;
  }

  /** @param {string} war */
  #spoil(war) {
    this.#spoiled.add(war);
    this.#ends.delete(war);
  }

  /** @param {Asked} asked @param {unknown} error */
  #refuse({ ask, id }, error) {
    if (this.#isOver) return;
    const answer = refusalOf(error);
    if (id) this.#tell({ id, answer });
    if (ask.kind === "say") this.#tell({ socket: ask.socket, text: answer.text });
    if (this.#runtime.isStopped) this.#end();
    // Messages for them may have been dropped with the pages, so all must greet again.
    else if (!(error instanceof RefusedError)) this.#closeSockets();
  }

  #closeSockets() {
    for (const socket of this.#sockets) {
      this.#tell({ socket });
      this.take({ ask: { kind: "close", socket }, visible: false });
    }
    this.#sockets.clear();
  }

  #end() {
    if (this.#isOver) return;
    this.stop();
    this.#ended();
  }
}
