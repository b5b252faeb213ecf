// What the tablet shows between two hands: whose it is next, and nothing of any game.

import { button, notice, submitted } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { closeDialog, openDialog, redraw } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { linkState } from "../game/link-facts.js";
import { keypad } from "./keypad.js";
import { unsentCount } from "./lent.js";
import { clearPin, hasPin } from "./pins.js";

/** @import { Replica } from "../../sync/replica.js" */
/** @import { Screen } from "../../ui/screen.js" */
/** @import { Passed, Seat } from "./state.js" */

/**
 * @param {Passed} passed @param {Replica<any, any>} masters The master's game, for its link.
 * @param {(role: string, wrongBefore: number) => unknown} unlocked
 * @returns {Promise<Screen>}
 */
export async function openCurtain({ game, seats, last }, masters, unlocked) {
  const master = { role: "master", name: t("role.master") };
  /** The master opens a seat that has no PIN yet, or its enemy could choose one. @param {Seat} seat */
  async function withKeypad({ role }) {
    const own = await keypad(game, role, (wrongBefore) => unlocked(role, wrongBefore));
    let shown = own;
    if (role !== "master" && !(await hasPin(game, role))) {
      shown = await keypad(game, "master", () => (shown = own), t("passing.pin.master_first"));
    }
    return { role, keypad: () => shown() };
  }
  const next = (seats.findIndex(({ role }) => role === last) + 1) % seats.length;
  let chosen = await withKeypad(seats[next]);

  /** @param {Seat} seat */
  async function choose(seat) {
    chosen = await withKeypad(seat);
    redraw();
  }

  /** @param {Seat} seat */
  const tab = (seat) =>
    button(seat.name, () => choose(seat), { pressed: seat.role === chosen.role });

  async function forgetMastersPin() {
    await clearPin(game, "master");
    await unlocked("master", 0);
  }

  const forgotten = () =>
    chosen.role === "master"
      ? button(t("passing.forgot"), () => askForCode(masters.credential.code, forgetMastersPin), {
          look: "bare",
        })
      : html`<p class="hint">${t("passing.ask_master")}</p>`;

  return {
    draw: () => html`<main class="page narrow curtain">
      <header>
        <h1>${t("passing.curtain")}</h1>
        <div class="facts">${linkState(masters, unsentCount())}</div>
      </header>
      <div class="row" role="group" aria-label=${t("passing.curtain")}>${[...seats, master].map(tab)}</div>
      ${chosen.keypad()} ${forgotten()}
    </main>`,
  };
}

/** Checked on the device, so it needs no link. @param {string} code The master's. @param {() => unknown} proven */
function askForCode(code, proven) {
  let isWrong = false;
  const check = submitted((fields) => {
    isWrong = String(fields.get("code")).replace(/\D/g, "") !== code;
    if (isWrong) return;
    closeDialog();
    proven();
  });
  openDialog({
    title: () => t("passing.forgot"),
    body: () => html`<form class="stack" @submit=${check}>
      <p>${t("passing.forgot_text")}</p>
      <label>${t("passing.masters_code")}
        <input class="code" name="code" inputmode="numeric" autocomplete="off" maxlength="40" required />
      </label>
      ${isWrong ? notice("bad", t("passing.wrong_code")) : nothing}
      <button class="primary">${t("passing.take_back")}</button>
    </form>`,
  });
}
