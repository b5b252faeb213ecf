// The record of a battle, in a dialog: its replay, its report, and its dice.

import { viewOf } from "../battle/plans.js";
import { SIDES, sideOfSeat } from "../battle/terms.js";
import { sideName } from "../battle/words.js";
import { button, notice, segments } from "../ui/controls.js";
import { troubleOf } from "../ui/home.js";
import { explain, t, timeOfDay } from "../ui/i18n.js";
import { openDialog, redraw } from "../ui/screen.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { loadReplay } from "./archive.js";
import { dicePage } from "./dice.js";
import { replayPage } from "./replay.js";
import { reportPage } from "./report.js";

/** @import { Game } from "../battle/types.js" */
/** @import { Trouble } from "../sync/types.js" */
/** @import { Replay } from "./archive.js" */

const TABS = ["replay", "report", "dice"];

/** What the server will allow (S11), the usual choice first. @param {Game} game */
function eyesFor(game) {
  const view = viewOf(game);
  const { role } = game.credential;
  if (view.result) return ["all", ...SIDES, "public"];
  // Someone may be looking over the master's shoulder.
  if (role === "master") return ["public", ...SIDES, "all"];
  return [sideOfSeat(view, role) ?? "public"];
}

class Reader {
  tab = TABS[0];
  eyes = "";
  index = 0;
  /** @type {Replay | null} */
  replay = null;
  /** @type {Trouble | null} */
  trouble = null;

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
  }

  /** Other eyes open on the same half-turn, so that the two can be compared. @param {string} eyes */
  async look(eyes) {
    this.eyes = eyes;
    const [replay, trouble] = await loadReplay(this.game, eyes).then(
      (loaded) => /** @type {const} */ ([loaded, null]),
      (error) => /** @type {const} */ ([null, troubleOf(error)]),
    );
    if (eyes !== this.eyes) return;
    const turn = this.replay?.frames[this.index]?.moment.turn;
    const index = replay?.frames.findIndex(({ moment }) => moment.turn === turn) ?? 0;
    Object.assign(this, { replay, trouble, index: Math.max(0, index) });
    redraw();
  }

  draw() {
    /** @type {[string, string][]} */
    const tabs = TABS.map((tab) => [tab, t(`record.tab.${tab}`)]);
    return html`${segments(t("record.title"), tabs, this.tab, (tab) => (this.tab = tab))}
      ${this.tab === "replay" ? this.#eyesChoice() : nothing} ${this.#staleness()} ${this.#page()}`;
  }

  #eyesChoice() {
    const allowed = eyesFor(this.game);
    if (allowed.length === 1) return nothing;
    const choose = (/** @type {Event} */ { target }) =>
      this.look(/** @type {HTMLSelectElement} */ (target).value);
    const nameOf = (/** @type {string} */ eyes) => {
      const side = SIDES.find((one) => one === eyes);
      if (!side) return t(`record.eyes.${eyes}`);
      return t("record.eyes.side", { side: sideName(viewOf(this.game), side) });
    };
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
    if (this.tab === "dice") return dicePage(this.game, replay?.seed);
    if (trouble) {
      const retry = button(t("record.retry"), () => this.look(this.eyes));
      return notice("warn", html`<p>${explain(trouble)}</p>${retry}`);
    }
    if (!replay?.frames.length) {
      return html`<p class="hint">${t(replay ? "log.empty" : "record.loading")}</p>`;
    }
    if (this.tab === "report") return reportPage(replay.frames);
    return replayPage(replay.frames, this.index, (index) => (this.index = index));
  }
}

/** @param {Game} game */
export function openRecord(game) {
  const reader = new Reader(game);
  reader.look(eyesFor(game)[0]);
  const body = () => html`<div class="record stack">${reader.draw()}</div>`;
  openDialog({ title: () => t("record.title"), body, wide: true });
}
