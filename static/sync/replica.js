// One game as this device knows it: the last view, and the commands on their way (S8).

import { join, RefusedError } from "./api.js";
import { nextBatch } from "./batches.js";
import { BUILD, upgradeTo } from "./build.js";
import { StorageError } from "./database.js";
import { REFEREE_CHANGED, tablet } from "./holdings.js";
import { Link } from "./link.js";
import { mergePatch } from "./merge-patch.js";
import * as store from "./store.js";

/** @import { Credential, Draft, Keeper, Snapshot, Stored, Trouble } from "./browser-types.js" */
/** @import { Clock, Moment, News, Outgoing, Refused, Reply, Welcome } from "./types.js" */

const PROTOCOL = 1;
const PASSING = ["no_link", "storage_failed", "too_fast"];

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
  /** The link has been tried and has failed, as against not being up yet. */
  isCutOff = false;
  /** The last try got not even a refusal, so `trouble` may be out of date. */
  isUnanswered = false;
  /** This device's own engine referees the game (S13). */
  isHeld = false;
  /** @type {Trouble | null} Why the server will not have this device, or its commands. */
  trouble = null;
  /** This device's own storage is full or refused. */
  storageFailed = false;
  /** @type {Record<string, number>} For the master: when each seat's phone was last heard. */
  heardMs = {};
  /** @type {Record<string, any>} What has been filled in and not yet sent, by the form's name. */
  forms = {};
  /** False if another replica of the same war keeps the copy current. */
  followsCopy = true;

  #onChange = () => {};
  #sawView = () => {};
  /** @type {Promise<void>} Settles once there is a view to draw. */
  hasView = new Promise((resolve) => {
    this.#sawView = resolve;
  });
  /** @type {Link | null} */
  #link = null;
  /** @type {BroadcastChannel | null} */
  #otherTabs = null;
  #queue = Promise.resolve();
  /** The server's time less `performance.now()`. The phone's own clock may be hours wrong. */
  #offsetMs = 0;
  #serverBuild = BUILD;
  /** The troubles whose remedy has been tried since the last welcome. */
  #tried = new Set();

  /** @param {Credential} credential @param {string} game @param {Keeper} [copy] The head master's (S10). */
  constructor(credential, game, copy) {
    this.credential = credential;
    this.game = game;
    this.copy = credential.signature ? undefined : copy;
    this.place = store.placeOf(game, credential.role);
  }

  /** @param {() => void} onChange */
  async open(onChange) {
    await this.#load();
    this.#onChange = onChange;
    if (this.snapshot) this.#sawView();
    this.#link = new Link({
      dial: () => this.#dial(),
      hello: () => ({
        ...this.greeting(),
        // A server must first show that it has what a tablet announced.
        ...(this.#followsTablet && { outbox: [] }),
        type: "hello",
        token: this.credential.token,
        // The engine writes the copy itself.
        copy: this.isHeld ? undefined : this.copy?.end,
        follows_copy: this.followsCopy,
      }),
      batch: () => (this.outbox.length ? { type: "batch", outbox: nextBatch(this.outbox) } : null),
      hear: (message) => this.#inTurn(() => this.#hear(message)),
      lost: () => this.#inTurn(() => this.#lose()),
    });
    this.#otherTabs?.addEventListener("message", ({ data }) => {
      if (data === this.place) this.#inTurn(() => this.#reread());
      if (data === REFEREE_CHANGED) this.#inTurn(() => this.#turnToReferee());
    });
  }

  close() {
    this.#link?.close();
    this.#otherTabs?.close();
    this.#otherTabs = null;
    this.#onChange = () => {};
  }

  reconnect() {
    this.trouble = null;
    this.#link?.restart();
  }

  /** Gives up what a tablet announced, for a server that lacks it. */
  followServer() {
    if (this.snapshot) this.snapshot.referee = undefined;
    this.reconnect();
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

  /** What this device has to say first, by socket, by HTTP or by courier. */
  greeting() {
    const { build = BUILD, mark } = this.snapshot ?? {};
    return {
      protocol: PROTOCOL,
      game: this.game,
      build,
      seen: mark,
      outbox: nextBatch(this.outbox),
    };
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
      await this.#catchUp();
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

  /** If the server has had it all the same, it stands. @param {Stored<Command>} unsent */
  withdraw(unsent) {
    return this.#inTurn(async () => {
      this.commands = await store.withdraw(unsent);
      this.#otherTabs?.postMessage(this.place);
    });
  }

  /** Keeps a form over a reload. @param {string} name @param {unknown} value Undefined drops it. */
  keepForm(name, value) {
    this.forms = { ...this.forms, [name]: value };
    return this.#inTurn(async () => {
      await store.changeNote(`${this.place}/forms`, (forms) => ({ ...forms, [name]: value }));
    });
  }

  /**
   * Stores a courier's reply, on a replica that is not open.
   * @param {Reply} reply @returns False if this device has learned something else since it asked.
   */
  async takeCarried({ seen, welcome }) {
    await this.#load();
    const mark = this.snapshot?.mark.hash ?? "";
    const isRepeat = mark === welcome.update?.mark.hash;
    if (mark === seen.hash) await this.#learn(welcome, welcome.now_ms);
    this.#otherTabs?.postMessage(this.place);
    this.close();
    return isRepeat || mark === seen.hash;
  }

  async #load() {
    [this.snapshot = null, this.commands, this.forms = {}] = await Promise.all([
      store.snapshot(this.place),
      store.commands(this.place),
      store.note(`${this.place}/forms`),
    ]);
    await this.copy?.open();
    this.#otherTabs = "BroadcastChannel" in window ? new BroadcastChannel("macromap") : null;
  }

  async #dial() {
    const own = await tablet(this.game);
    this.isHeld = own?.holds(this.game) ?? false;
    // The engine or another tab may have changed it.
    if (this.copy) await this.#inTurn(async () => this.copy?.open());
    return this.isHeld ? own?.dial(this.game) : undefined;
  }

  /** A master's device compares whole copies instead (S10). */
  get #followsTablet() {
    return Boolean(this.snapshot?.referee) && !this.isHeld && !this.copy;
  }

  /**
   * S16: a phone has reached the server before the tablet has, and nobody plays there.
   * @param {Welcome} welcome
   */
  #isStale({ rewound, update }) {
    const view = /** @type {{clock?: Clock} | undefined} */ (update?.patch);
    return rewound && this.#followsTablet && view?.clock?.state !== "running";
  }

  /** Changes happen one at a time. @param {() => Promise<void>} change */
  #inTurn(change) {
    this.#queue = this.#queue
      .then(change)
      .catch((error) => {
        if (error instanceof StorageError) this.storageFailed = true;
        else console.error(error);
      })
      .then(() => {
        this.#onChange();
        if (this.snapshot) this.#sawView();
      });
    return this.#queue;
  }

  /** @param {Outgoing} message */
  async #hear(message) {
    this.isUnanswered = message.type === "refused" && message.code === "no_link";
    if (this.isUnanswered) return;
    if (message.type === "refused") return this.#beRefused(message);
    if (message.type === "copy") return this.#keep(message);
    if (message.type === "welcome" && this.#isStale(message)) {
      this.trouble = { code: "awaits_tablet" };
      return this.#link?.rest();
    }
    if (message.type !== "welcome" && !this.online) return;
    if (message.type !== "news") {
      this.#offsetMs = message.now_ms - performance.now();
      this.heardMs = { ...this.heardMs, ...message.heard_ms };
    }
    if (message.type === "welcome") {
      this.online = true;
      this.isCutOff = false;
      this.#tried.clear();
      this.trouble = message.replaced ? { code: "replaced" } : null;
      this.#serverBuild = message.build;
      if (message.copy) await this.#keep(message.copy);
    } else if (this.trouble?.code !== "replaced" && (message.type === "pong" || message.receipts)) {
      this.trouble = null;
    }
    const hadMore = nextBatch(this.outbox).length < this.outbox.length;
    await this.#learn(message.type === "pong" ? { type: "news" } : message, Math.round(this.nowMs));
    // The link itself sends what follows a greeting on a socket.
    if (hadMore && message.type === "news" && message.receipts?.length) this.#link?.flush();
    upgradeTo(this.#serverBuild);
  }

  /** @param {Refused} refusal */
  async #beRefused(refusal) {
    const { code, params } = refusal;
    if (code === "hello_first") return this.reconnect();
    if (code === "wrong_protocol") upgradeTo(String(params?.build));
    if (code === "master_locked_out") await this.#forgetSecrets();
    const copy = this.isHeld ? undefined : this.copy;
    const isBehind = copy?.end.position && ["server_behind", "no_such_game"].includes(code);
    // An older database may not know the master's tablet, but it knows his code.
    if (copy && code === "unknown_device") this.#mend(refusal, () => this.#joinAgain());
    else if (isBehind) this.#mend({ code: "server_behind" }, () => copy.supply(this.credential));
    else if (copy?.end.position && code === "war_damaged")
      this.#mend(refusal, () => copy.supply(this.credential));
    else this.trouble = refusal;
  }

  /** S19. The page is loaded afresh, since its screen and any open dialog hold secrets too. */
  async #forgetSecrets() {
    this.online = false;
    await store.forgetWar(this.game, this.credential.role);
    if (this.snapshot) location.reload();
  }

  async #joinAgain() {
    this.credential = await join(this.credential.code);
  }

  /**
   * S10: the server lacks what the master's tablet has. Commands can be written meanwhile.
   * @param {Trouble} trouble @param {() => Promise<unknown>} remedy
   */
  async #mend(trouble, remedy) {
    if (this.#tried.has(trouble.code)) return;
    this.#tried.add(trouble.code);
    this.trouble = trouble;
    try {
      await remedy();
      this.reconnect();
    } catch (error) {
      const cause = error instanceof RefusedError ? error.trouble : { code: "device_storage" };
      if (PASSING.includes(cause.code)) this.#tried.delete(trouble.code);
      if (cause.code !== "wrong_code") this.trouble = cause;
    }
    this.#onChange();
  }

  /** A full tablet must still show the game. @param {import("./types.js").Copy} pages */
  async #keep(pages) {
    const fits = await this.copy?.add(pages).catch(() => {
      this.storageFailed = true;
    });
    if (fits === false) this.#link?.restart();
  }

  /** @param {Welcome | News} message @param {number} as_of_ms */
  async #learn(message, as_of_ms) {
    const { update, receipts = [] } = message;
    const known = this.snapshot;
    const welcome = message.type === "welcome" ? message : undefined;
    if (update?.base && update.base !== known?.mark.position) return this.#link?.restart();
    if (update) {
      const view = mergePatch(update.base ? known?.view : {}, update.patch);
      this.snapshot = {
        view,
        mark: update.mark,
        build: welcome?.build ?? this.#serverBuild,
        dice_hash: known?.dice_hash ?? welcome?.dice_hash ?? "",
        as_of_ms,
        skew_ms: known?.skew_ms,
        referee: known?.referee,
      };
    } else if (known && !welcome?.replaced && this.trouble?.code !== "replaced") {
      known.as_of_ms = Math.max(known.as_of_ms, as_of_ms);
    }
    // A courier's reply tells the time of some while ago.
    if (this.online && this.snapshot) this.snapshot.skew_ms = as_of_ms - Date.now();
    const isNewReferee = welcome && welcome.referee !== known?.referee;
    if (isNewReferee && this.snapshot) this.snapshot.referee = welcome.referee;
    if (!update && receipts.length === 0 && !isNewReferee && this.#link) return;
    const answer = { rewound: welcome?.rewound, whole: update?.base === 0 };
    this.commands = await store.acknowledge(this.place, this.snapshot, receipts, answer);
    this.#otherTabs?.postMessage(this.place);
  }

  async #lose() {
    this.isCutOff = true;
    if (!this.online) return;
    this.online = false;
    await store.acknowledge(this.place, this.snapshot, []);
    await this.#catchUp();
  }

  async #turnToReferee() {
    await this.#lose();
    this.isCutOff = false;
    this.reconnect();
  }

  /** A plan written on a view that lacks what another tab sent would replace those orders. */
  async #catchUp() {
    this.commands = await store.commands(this.place);
    const stored = await store.snapshot(this.place);
    if (stored && stored.mark.position > (this.snapshot?.mark.position ?? 0))
      this.snapshot = stored;
  }

  /** Another tab has changed the outbox, or has heard from the server. */
  async #reread() {
    this.commands = await store.commands(this.place);
    if (!this.online) this.snapshot = (await store.snapshot(this.place)) ?? this.snapshot;
    this.#link?.flush();
  }
}
