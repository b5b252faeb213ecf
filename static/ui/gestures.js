// Tells a tap from a drag, and a drag that draws from one that moves the map.

/** @typedef {{x: number, y: number}} Point */
/**
 * @template Place
 * @typedef {object} Pen
 * @property {(from: Place, to: Place) => void} draw Where the stroke began, and where it is now.
 * @property {(kept: boolean) => void} lift A stroke that turns into a pinch is not kept.
 */

/** A finger that strays further than this is dragging, not tapping. */
const TAP_SLOP_PX = 10;

/**
 * Keeps drags from ending in a click, and gives those of one finger to the pen.
 * @param {HTMLElement} frame @param {Pen<Point> & {tap: (at: Point) => void}} pen Gets places on the screen.
 */
export function watchDrags(frame, pen) {
  let origin = { x: 0, y: 0 };
  /** @type {"tap" | "stroke" | "over"} */
  let gesture = "tap";
  /** @param {boolean} kept */
  const end = (kept) => {
    if (gesture === "stroke") pen.lift(kept);
    gesture = "over";
  };
  frame.addEventListener("pointerdown", (event) => {
    end(false);
    origin = { x: event.clientX, y: event.clientY };
    if (event.isPrimary && event.button === 0) gesture = "tap";
  });
  frame.addEventListener("pointermove", ({ buttons, clientX: x, clientY: y }) => {
    if (!buttons || gesture === "over") return;
    if (Math.hypot(x - origin.x, y - origin.y) > TAP_SLOP_PX) gesture = "stroke";
    if (gesture === "stroke") pen.draw(origin, { x, y });
  });
  frame.addEventListener("pointerup", () => gesture === "stroke" && end(true));
  frame.addEventListener("pointercancel", () => end(false));
  // Before the click is acted on: measuring after that would lay the page out an extra time.
  const clicked = (/** @type {MouseEvent} */ event) =>
    gesture === "tap" ? pen.tap(origin) : event.stopPropagation();
  frame.addEventListener("click", clicked, { capture: true });
}

/** @param {HTMLElement} frame @param {(by: Point) => void} shifted How far the middle of the fingers has moved. */
export function watchPinches(frame, shifted) {
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  frame.addEventListener("pointerdown", ({ isPrimary, pointerId, clientX: x, clientY: y }) => {
    if (isPrimary) fingers.clear();
    fingers.set(pointerId, { x, y });
  });
  frame.addEventListener("pointermove", ({ pointerId, clientX: x, clientY: y }) => {
    const last = fingers.get(pointerId);
    if (!last) return;
    fingers.set(pointerId, { x, y });
    const { size } = fingers;
    if (size > 1) shifted({ x: (x - last.x) / size, y: (y - last.y) / size });
  });
  frame.addEventListener("pointerup", ({ pointerId }) => fingers.delete(pointerId));
}
