// A tap does what the screen said when the finger came down, once. Two kinds of click are stopped
// before any control hears of them: the second half of a double tap, and one that was aimed at a
// control which has since moved, gone or come to mean something else.
//
// What a control means is its label, and the `data-about` of itself and of all that it lies in.
// A control with `data-repeats` takes quick taps on itself. So does a map, which alone knows how
// large its places are, and asks `isSecondMapTap`.

import { distance } from "./numbers.js";

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{box: DOMRect, meaning: string}} SeenControl A control as it was on the screen. */
/** @typedef {Point & {control: Element, upMs: number, subject?: string}} Tap */

const DOUBLE_TAP_MS = 650;
/** A finger that comes down twice strays less than this. Controls are 48 px. */
const SAME_PLACE_PX = 32;
/** The least time in which a person can notice a change and stop a tap. */
const REACTION_MS = 600;
/** No finger stays down for longer and still makes a tap. */
const LONGEST_TAP_MS = 5000;

const MAP = ".board";
const CONTROL = `a, button, summary, ${MAP}`;

/** @type {Tap | undefined} The last tap that was let through. */
let last;
/** @type {Tap | undefined} The one before, if both came quickly on one map. */
let beforeLast;
/** @type {{controls: SeenControl[], untilMs: number}[]} How the screen was before it changed by itself. */
let earlier = [];
/** The screen is changing in direct answer to a tap or to typing, which its person expects. */
let isAnswering = false;
let downMs = 0;

/** @param {() => void} sayChanged Tells why a tap did nothing. */
export function guardTaps(sayChanged) {
  const noteDown = (/** @type {Event} */ event) => {
    downMs = event.timeStamp;
  };
  addEventListener("pointerdown", noteDown, true);
  addEventListener("mousedown", disarmSecondTap, true);
  addEventListener("click", (event) => judge(event, sayChanged), true);
  // Leaving a field for a button may relabel that button under the finger.
  for (const type of ["input", "change"])
    addEventListener(type, () => answerUntil(setTimeout), true);
}

/** Draws, and remembers the controls as they were if that changes any. @param {() => void} draw */
export function watchDrawing(draw) {
  if (isAnswering || document.hidden) return draw();
  const controls = tappableControls();
  draw();
  if (controls.length === 0) return;
  const after = new Set(tappableControls().map(keyOf));
  if (controls.every((one) => after.has(keyOf(one)))) return;
  const untilMs = performance.now();
  earlier = earlier.filter((one) => untilMs - one.untilMs < LONGEST_TAP_MS);
  earlier.push({ controls, untilMs });
}

/**
 * Whether the tap that a map is handling is the second half of a double tap.
 * @param {number} withinPx How far a finger may stray and mean the same place.
 * @param {string} [subject] What it hit, such as a cell. The same one is the same place.
 */
export function isSecondMapTap(withinPx, subject) {
  if (last) last.subject = subject;
  if (!last || !beforeLast) return false;
  return distance(last, beforeLast) < withinPx || (!!subject && subject === beforeLast.subject);
}

/** A field takes the focus, a list opens and text is marked before any click. @param {MouseEvent} event */
function disarmSecondTap(event) {
  if (isSecondTap(controlOf(event), event, downMs)) event.preventDefault();
}

/** @param {Event} event */
function controlOf(event) {
  const target = /** @type {Element} */ (event.target);
  return target.closest(CONTROL) ?? target;
}

/** @param {MouseEvent} event @param {() => void} sayChanged */
function judge(event, sayChanged) {
  if (!event.isTrusted) return;
  const control = controlOf(event);
  // A key has no place, and a screen reader's click comes with neither a finger nor a key.
  const place = event.detail ? { x: event.clientX, y: event.clientY } : centreOf(control);
  const startMs = event.detail ? downMs : event.timeStamp;
  const isSecond = isSecondTap(control, place, startMs);
  if (isSecond || isMisaimed(control, place, startMs)) {
    event.preventDefault();
    event.stopImmediatePropagation();
    if (!isSecond) sayChanged();
    return;
  }
  // A label passes its click on to its field, which is no second tap.
  if (!control.matches(`${CONTROL}, dialog`)) return;
  beforeLast = control === last?.control && isSoonAfter(last, startMs) ? last : undefined;
  last = { ...place, control, upMs: event.timeStamp };
  earlier = [];
  // Measuring a map's answer before it is painted would slow it down.
  answerUntil(control.matches(MAP) ? requestAnimationFrame : setTimeout);
}

/** @param {(end: () => void) => unknown} schedule */
function answerUntil(schedule) {
  isAnswering = true;
  schedule(() => {
    isAnswering = false;
  });
}

/** @param {Element} control @param {Point} place @param {number} startMs */
function isSecondTap(control, place, startMs) {
  if (!last || !isSoonAfter(last, startMs)) return false;
  if (control === last.control && control.matches(`${MAP}, [data-repeats]`)) return false;
  return control === last.control || distance(place, last) < SAME_PLACE_PX;
}

/** @param {Tap} tap @param {number} startMs */
const isSoonAfter = ({ upMs }, startMs) => Math.abs(startMs - upMs) <= DOUBLE_TAP_MS;

/** @param {Element} control @param {Point} place @param {number} startMs */
function isMisaimed(control, place, startMs) {
  const meant = meaningOf(control);
  return earlier.some(({ controls, untilMs }) => {
    if (startMs - untilMs >= REACTION_MS) return false;
    const there = controls.filter(({ box }) => holds(box, place));
    return there.length > 0 && there.every(({ meaning }) => meaning !== meant);
  });
}

/** The controls that can be tapped now. @returns {SeenControl[]} */
function tappableControls() {
  const scope = document.querySelector("dialog[open]") ?? document;
  return Array.from(scope.querySelectorAll(CONTROL), (control) => ({
    box: control.getBoundingClientRect(),
    meaning: meaningOf(control),
  }));
}

/** @param {Element} control */
function meaningOf(control) {
  const parts = [
    control.matches(MAP) ? MAP : (control.getAttribute("aria-label") ?? control.textContent),
  ];
  for (let at = control.closest("[data-about]"); at; ) {
    parts.push(at.getAttribute("data-about") ?? "");
    at = at.parentElement?.closest("[data-about]") ?? null;
  }
  return parts.join("\n");
}

/** @param {SeenControl} sighting */
const keyOf = ({ box, meaning }) => `${box.x} ${box.y} ${meaning}`;

/** @param {DOMRect} box @param {Point} point */
const holds = ({ left, right, top, bottom }, { x, y }) =>
  left <= x && x < right && top <= y && y < bottom;

/** @param {Element} element @returns {Point} */
function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}
