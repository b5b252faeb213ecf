// The master begins to pass the tablet: which seats take part, and the PINs.

import { keepNote, note } from "../../sync/store.js";
import { button, notice } from "../../ui/controls.js";
import { troubleOf } from "../../ui/home.js";
import { explain, t } from "../../ui/i18n.js";
import { openDialog, redraw } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { keypad } from "./keypad.js";
import { borrow, lentSeat } from "./lent.js";
import { clearPin, hasPin } from "./pins.js";
import { setPassed } from "./state.js";

/** @import { Credential, Trouble } from "../../sync/browser-types.js" */
/** @import { Passed, Seat } from "./state.js" */

/** @param {Credential} master @param {Passed} all With every seat of the game. */
export async function openPassing(master, all) {
  const { war, game, seats } = all;
  const lastChoice = `lending/${war}`;
  /** @type {Set<string>} */
  const chosen = new Set(await note(lastChoice));
  const locked = new Set();
  for (const role of ["master", ...seats.map((seat) => seat.role)]) {
    if (await hasPin(game, role)) locked.add(role);
  }
  const chosenSeats = () => seats.filter(({ role }) => chosen.has(role));
  /** @type {Trouble | null} */
  let trouble = null;
  let isBusy = false;

  /** @param {() => Promise<unknown>} work */
  async function attempt(work) {
    isBusy = true;
    trouble = await work().then(() => null, troubleOf);
    isBusy = false;
    redraw();
  }

  /** A seat that was lent before needs no link. @param {Seat} seat */
  async function lend({ role }) {
    if (!(await lentSeat(game, role))) await borrow(master, war, role);
  }

  async function pass() {
    const passed = { ...all, seats: chosenSeats() };
    for (const seat of passed.seats) await lend(seat);
    await keepNote(lastChoice, [...chosen]);
    if (locked.has("master")) return setPassed(passed);
    const pin = await keypad(game, "master", () => setPassed(passed));
    openDialog({
      title: () => t("passing.own_pin"),
      body: () => html`<p>${t("passing.own_pin_text")}</p>${pin()}`,
    });
  }

  /** @param {string} role @param {string} label */
  function clearButton(role, label) {
    const clear = () => attempt(() => clearPin(game, role).then(() => locked.delete(role)));
    return locked.has(role) ? button(label, clear, { about: role }) : nothing;
  }

  /** @param {Seat} seat */
  function line({ role, name }) {
    const isChosen = chosen.has(role);
    const toggle = () => chosen.delete(role) || chosen.add(role);
    return html`<div class="row lent-seat" role="group" aria-label=${name}>
      ${button(name, toggle, { pressed: isChosen, icon: isChosen ? "check" : undefined })}
      ${clearButton(role, t("passing.clear_pin"))}
    </div>`;
  }

  openDialog({
    title: () => t("passing.title"),
    body: () => html`<p>${t("passing.choose")}</p>
      ${seats.map(line)}
      <p class="hint">${t("passing.hint")}</p>
      ${trouble ? notice("bad", explain(trouble)) : nothing}
      ${button(t("passing.start"), () => attempt(pass), { look: "primary", disabled: isBusy || chosenSeats().length === 0 })}
      ${clearButton("master", t("passing.clear_own_pin"))}`,
  });
}
