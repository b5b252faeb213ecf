// One game as this device knows it: the last view, and the commands on their way (S8).

import { BUILD, upgradeTo } from "./build.js";
import { StorageError } from "./database.js";
import { Link } from "./link.js";
import { mergePatch } from "./merge-patch.js";
import * as store from "./store.js";

/** @import { Credential, Draft, Message, Moment, News, Snapshot, Stored, Trouble, Welcome } from "./types.js" */

const PROTOCOL = 1;
const MAX_BATCH = 300;

/**
 * @template {{moment: Moment}} View
 * @template Command
 */
export class Replica {
  /** @type {Snapshot<View> | null} */
  snapshot = null;
  /** @type {Stored<Command>[]} */
  commands = [];
  online = false;
  /** @type {Trouble | null} Why the server will not have this device, or its commands. */
  trouble = null;
  /** This device's own storage is full or refused. */
  storageFailed = false;

  #onChange;
  /** @type {Link | null} */
  #link = null;
  #queue = Promise.resolve();
  /** The server's time less `performance.now()`. The phone's own clock may be hours wrong. */
  #offsetMs = 0;
  #otherTabs = "BroadcastChannel" in window ? new BroadcastChannel("macromap") : null;

  /** @param {Credential} credential @param {string} game @param {() => void} onChange */
  constructor(credential, game, onChange) {
    this.credential = credential;
    this.game = game;
    this.place = store.placeOf(game, credential.role);
    this.#onChange = onChange;
  }

  async open() {
    this.snapshot = (await store.snapshot(this.place)) ?? null;
    this.commands = await store.commands(this.place);
    this.#link = new Link({
      hello: () => this.#hello(),
      batch: () => (this.outbox.length ? { type: "batch", outbox: this.#envelopes() } : null),
      hear: (message) => this.#inTurn(() => this.#hear(message)),
      lost: () => this.#inTurn(() => this.#lose()),
    });
    this.#otherTabs?.addEventListener("message", ({ data }) => {
      if (data === this.place) this.#inTurn(() => this.#reread());
    });
  }

  close() {
    this.#link?.close();
    this.#otherTabs?.close();
    this.#otherTabs = null;
    this.#onChange = () => {};
  }

  get outbox() {
    return this.commands.filter((one) => !one.receipt);
  }

  /** Refused commands that have not been put away. One that a later one replaced is no news. */
  get refused() {
    return this.commands.filter(
      ({ receipt, dismissed }) => receipt?.code && receipt.code !== "superseded" && !dismissed,
    );
  }

  /** The server's time. Meaningful only while online. */
  get nowMs() {
    return performance.now() + this.#offsetMs;
  }

  /**
   * Stores commands, and then sends them.
   * @param {() => Draft<Command>[]} write Runs once every earlier change has been stored, so a
   *   quick second tap builds on the first.
   * @param {Moment} [moment] The one that the person had in front of him.
   */
  send(write, moment = this.snapshot?.view.moment) {
    return this.#inTurn(async () => {
      if (!moment) return;
      this.commands = await store.addCommands(this.place, moment, write());
      this.storageFailed = false;
      this.#otherTabs?.postMessage(this.place);
      this.#link?.flush();
    });
  }

  /** @param {Stored<Command>} refused */
  dismiss(refused) {
    return this.#inTurn(async () => {
      this.commands = await store.dismiss(refused);
      this.#otherTabs?.postMessage(this.place);
    });
  }

  /** Changes happen one at a time. @param {() => Promise<void>} change */
  #inTurn(change) {
    this.#queue = this.#queue
      .then(change)
      .catch((error) => {
        if (error instanceof StorageError) this.storageFailed = true;
        else console.error(error);
      })
      .then(() => this.#onChange());
    return this.#queue;
  }

  #envelopes() {
    return this.outbox
      .slice(0, MAX_BATCH)
      .map(({ id, seq, moment, after, command }) => ({ id, seq, moment, after, command }));
  }

  #hello() {
    return {
      type: "hello",
      protocol: PROTOCOL,
      token: this.credential.token,
      game: this.game,
      build: this.snapshot?.build ?? BUILD,
      seen: this.snapshot?.mark,
      outbox: this.#envelopes(),
    };
  }

  /** @param {Message} message */
  async #hear(message) {
    if ("now_ms" in message) this.#offsetMs = message.now_ms - performance.now();
    if (message.type === "refused") {
      this.trouble = message;
      if (message.code === "wrong_protocol") upgradeTo(String(message.params?.build));
      return;
    }
    if (message.type === "welcome") {
      this.online = true;
      this.trouble = message.replaced ? { code: "replaced" } : null;
    } else if (this.trouble?.code !== "replaced" && (message.type === "pong" || message.receipts)) {
      this.trouble = null;
    }
    if (message.type !== "pong") await this.#learn(message);
    else if (this.snapshot) this.snapshot.as_of_ms = message.now_ms;
    if (message.type === "welcome") upgradeTo(message.build);
  }

  /** @param {Welcome | News} message */
  async #learn(message) {
    const { update, receipts = [] } = message;
    const known = this.snapshot;
    const as_of_ms = Math.round(this.nowMs);
    if (update?.base && update.base !== known?.mark.position) return this.#link?.restart();
    if (update) {
      const view = mergePatch(update.base ? known?.view : {}, update.patch);
      const build = message.type === "welcome" ? message.build : (known?.build ?? BUILD);
      this.snapshot = { view, mark: update.mark, build, as_of_ms };
    } else if (known) {
      known.as_of_ms = as_of_ms;
    }
    if (!update && receipts.length === 0) return;
    this.commands = await store.acknowledge(this.place, this.snapshot, receipts);
  }

  async #lose() {
    if (!this.online) return;
    this.online = false;
    await store.acknowledge(this.place, this.snapshot, []);
  }

  /** Another tab has changed the outbox. */
  async #reread() {
    this.commands = await store.commands(this.place);
    this.#link?.flush();
  }
}
