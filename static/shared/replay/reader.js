// A game's past in a dialog: its replay through the chosen eyes, any other pages, and its dice.

import { button, notice, segments } from "../../ui/controls.js";
import { troubleOf } from "../../ui/home.js";
import { explain, t, timeOfDay } from "../../ui/i18n.js";
import { openDialog, redraw } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { loadReplay } from "./archive.js";

/** @import { Replica } from "../../sync/replica.js" */
/** @import { Trouble } from "../../sync/browser-types.js" */
/** @import { Replay } from "./archive.js" */

/**
 * What a rule system makes of its frames.
 * @template Frame
 * @typedef {object} Subject
 * @property {string} title
 * @property {() => boolean} isOver Then the server tells the seed.
 * @property {() => unknown} [notice] Goes above every page.
 * @property {() => string[]} eyes What the server will allow (S11), the usual choice first.
 * @property {(eyes: string) => string} nameOf Of a side or a faction.
 * @property {(frame: Frame) => unknown} turnOf
 * @property {(frames: Frame[], index: number, goTo: (index: number) => void) => unknown} replay
 * @property {(frames: Frame[]) => unknown} [report]
 * @property {(seed?: string) => unknown} dice
 */

/** @template Frame */
class Reader {
  tab = "replay";
  eyes = "";
  index = 0;
  /** @type {Replay<Frame> | null} */
  replay = null;
  /** @type {Trouble | null} */
  trouble = null;

  /** @param {Replica<any, any>} game @param {Subject<Frame>} subject */
  constructor(game, subject) {
    this.game = game;
    this.subject = subject;
    this.wasOver = subject.isOver();
  }

  /** Other eyes open on the same turn, so that the two can be compared. @param {string} eyes */
  async look(eyes) {
    this.eyes = eyes;
    const [replay, trouble] = await loadReplay(this.game, eyes).then(
      (loaded) => /** @type {const} */ ([loaded, null]),
      (error) => /** @type {const} */ ([null, troubleOf(error)]),
    );
    if (eyes !== this.eyes) return;
    const { turnOf } = this.subject;
    const shown = this.replay?.frames[this.index];
    const index = (shown && replay?.frames.findIndex((one) => turnOf(one) === turnOf(shown))) ?? 0;
    Object.assign(this, { replay, trouble, index: Math.max(0, index) });
    redraw();
  }

  draw() {
    this.#followTheEnd();
    const names = this.subject.report ? ["replay", "report", "dice"] : ["replay", "dice"];
    /** @type {[string, string][]} */
    const tabs = names.map((tab) => [tab, t(`record.tab.${tab}`)]);
    return html`${segments(this.subject.title, tabs, this.tab, (tab) => (this.tab = tab))}
      ${this.subject.notice?.()}
      ${this.tab === "replay" ? this.#eyesChoice() : nothing} ${this.#staleness()} ${this.#page()}`;
  }

  /** The game may end while he reads, or its end be taken back. */
  #followTheEnd() {
    if (this.subject.isOver() === this.wasOver) return;
    this.wasOver = !this.wasOver;
    const allowed = this.subject.eyes();
    this.look(allowed.includes(this.eyes) ? this.eyes : allowed[0]);
  }

  #eyesChoice() {
    const allowed = this.subject.eyes();
    if (allowed.length === 1) return nothing;
    const choose = (/** @type {Event} */ { target }) =>
      this.look(/** @type {HTMLSelectElement} */ (target).value);
    const nameOf = (/** @type {string} */ eyes) =>
      eyes === "all" || eyes === "public"
        ? t(`record.eyes.${eyes}`)
        : t("record.eyes.side", { side: this.subject.nameOf(eyes) });
    return html`<select aria-label=${t("record.eyes")} @change=${choose}>
      ${allowed.map((eyes) => html`<option value=${eyes} .selected=${eyes === this.eyes}>${nameOf(eyes)}</option>`)}
    </select>`;
  }

  #staleness() {
    const keptMs = this.replay?.keptMs;
    return keptMs
      ? html`<p class="hint">${t("record.kept", { time: timeOfDay(keptMs) })}</p>`
      : nothing;
  }

  #page() {
    const { replay, trouble } = this;
    if (this.tab === "dice") return this.subject.dice(replay?.seed);
    if (trouble) {
      const retry = button(t("record.retry"), () => this.look(this.eyes));
      return notice("warn", html`<p>${explain(trouble)}</p>${retry}`);
    }
    if (!replay?.frames.length) {
      return html`<p class="hint">${t(replay ? "log.empty" : "record.loading")}</p>`;
    }
    if (this.tab === "report") return this.subject.report?.(replay.frames);
    return this.subject.replay(replay.frames, this.index, (index) => (this.index = index));
  }
}

/** @template Frame @param {Replica<any, any>} game @param {Subject<Frame>} subject */
export function openReader(game, subject) {
  const reader = new Reader(game, subject);
  reader.look(subject.eyes()[0]);
  const body = () => html`<div class="record stack">${reader.draw()}</div>`;
  openDialog({ title: () => subject.title, body, wide: true });
}
