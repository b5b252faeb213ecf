// Asks for a PIN, or for a new one twice. Not a password field, which a browser offers to remember.

import { button, iconButton } from "../../ui/controls.js";
import { troubleOf } from "../../ui/home.js";
import { duration, explain, t } from "../../ui/i18n.js";
import { redraw } from "../../ui/screen.js";
import { html } from "../../vendor/lit-html/lit-html.js";
import { guess, hasPin, PIN_DIGITS } from "./pins.js";

/**
 * @param {string} game @param {string} role
 * @param {(wrongBefore: number) => unknown} unlocked Told how many wrong PINs came before.
 * @param {string} [asking] In place of the usual request for it.
 * @returns What draws it.
 */
export async function keypad(game, role, unlocked, asking = t("passing.pin.enter")) {
  const isNew = !(await hasPin(game, role));
  let typed = "";
  let first = "";
  let fault = "";
  let untilMs = 0;

  function countDown() {
    redraw();
    if (Date.now() < untilMs) setTimeout(countDown, 1000);
  }

  /** @param {string} pin */
  async function submit(pin) {
    if (isNew && pin !== first) {
      fault = first && t("passing.pin.differ");
      first = first ? "" : pin;
      return;
    }
    const verdict = await guess(game, role, pin);
    if (verdict.isRight) return unlocked(verdict.wrongBefore);
    fault = t("passing.pin.wrong");
    untilMs = verdict.untilMs;
    countDown();
  }

  /** @param {string} digit */
  async function type(digit) {
    if (typed.length === PIN_DIGITS) return;
    typed += digit;
    fault = "";
    if (typed.length < PIN_DIGITS) return;
    try {
      await submit(typed);
    } catch (error) {
      fault = explain(troubleOf(error));
    }
    typed = "";
    redraw();
  }

  function erase() {
    typed = typed.slice(0, -1);
  }

  function prompt() {
    if (!isNew) return asking;
    return first ? t("passing.pin.again") : t("passing.pin.choose");
  }

  return () => {
    const waitMs = untilMs - Date.now();
    const key = (/** @type {string} */ digit) =>
      button(digit, () => type(digit), { repeats: true, disabled: waitMs > 0 });
    return html`<div class="keypad" role="group" aria-label=${t("passing.pin")}>
      <p role="status">${prompt()}</p>
      <p class="typed" role="img" aria-label=${t("passing.pin.typed", { typed: typed.length, of: PIN_DIGITS })}>
        ${"●".repeat(typed.length).padEnd(PIN_DIGITS, "○")}
      </p>
      <p class="fault" role="alert">${waitMs > 0 ? t("passing.pin.wait", { time: duration(waitMs) }) : fault}</p>
      ${[..."123456789"].map(key)}<span></span>${key("0")}
      ${iconButton("left", t("passing.pin.erase"), erase, { repeats: true, look: "bare" })}
    </div>`;
  };
}
