// Pinch, wheel and drag. The state lives on the element, so it outlasts every render.

import { Directive, directive } from "../../vendor/lit-html/directive.js";
import { noChange } from "../../vendor/lit-html/lit-html.js";
import Panzoom from "../../vendor/panzoom/panzoom.js";

/** @import { ElementPart } from "../../vendor/lit-html/directive.js" */
/** @import { PanzoomObject } from "../../vendor/panzoom/panzoom.js" */

/** A finger that strays further than this is dragging, not tapping. */
const TAP_SLOP_PX = 10;
/** Zooming stops when the map's longer side shows about this many SVG units. */
const CLOSEST_VIEW = 140;
const PINCH_STEP = 0.9;
const WHEEL_STEP = 0.6;

class Viewport extends Directive {
  attached = false;

  render() {
    return noChange;
  }

  /** @param {ElementPart} part */
  update(part) {
    if (!this.attached) attach(/** @type {HTMLElement} */ (part.element));
    this.attached = true;
    return noChange;
  }
}

/** Makes the svg inside this element zoomable, and keeps drags from ending in a click on it. */
export const viewport = directive(Viewport);

/** @param {HTMLElement} frame */
function attach(frame) {
  const map = /** @type {SVGSVGElement} */ (frame.querySelector("svg"));
  /** @type {PanzoomObject | undefined} */
  let panzoom;
  // Panzoom needs an element that is on the page, and the first report of its size says that it is.
  new ResizeObserver(() => {
    if (!frame.isConnected) return;
    panzoom ??= zoomable(frame, map);
    settle(panzoom, frame, map);
  }).observe(frame);
  swallowClicksAfterDrags(frame);
}

/** @param {HTMLElement} frame @param {SVGSVGElement} map */
function zoomable(frame, map) {
  // Panzoom's own listeners go on the document, where they would outlive the board.
  const panzoom = Panzoom(map, {
    noBind: true,
    minScale: 1,
    step: PINCH_STEP,
    cursor: "",
    handleStartEvent: (event) => {
      const { target, pointerId } = /** @type {PointerEvent} */ (event);
      /** @type {Element} */ (target).setPointerCapture(pointerId);
    },
    setTransform: () => {},
  });
  frame.addEventListener("pointerdown", panzoom.handleDown);
  frame.addEventListener("pointerup", panzoom.handleUp);
  frame.addEventListener("pointercancel", panzoom.handleUp);
  frame.addEventListener("pointermove", (event) => {
    if (!event.buttons) return;
    panzoom.handleMove(event);
    settle(panzoom, frame, map);
  });
  frame.addEventListener(
    "wheel",
    (event) => {
      // With nothing left to zoom out of, the wheel scrolls the page.
      if (event.deltaY >= 0 && panzoom.getScale() === 1) return;
      panzoom.zoomWithWheel(event, { step: WHEEL_STEP });
      settle(panzoom, frame, map);
    },
    { passive: false },
  );
  return panzoom;
}

/**
 * Holds the sheet in view and shows the result. Panzoom's own containment would count the empty
 * bands beside a centred map as part of it, and let a narrow map slip out of sight.
 * @param {PanzoomObject} panzoom @param {HTMLElement} frame @param {SVGSVGElement} map
 */
function settle(panzoom, frame, map) {
  const sheet = map.viewBox.baseVal;
  const fit = Math.min(frame.clientWidth / sheet.width, frame.clientHeight / sheet.height);
  if (!fit) return;
  const scale = panzoom.getScale();
  const slackX = Math.max(0, sheet.width * fit - frame.clientWidth / scale) / 2;
  const slackY = Math.max(0, sheet.height * fit - frame.clientHeight / scale) / 2;
  const x = Math.max(-slackX, Math.min(panzoom.getPan().x, slackX));
  const y = Math.max(-slackY, Math.min(panzoom.getPan().y, slackY));
  panzoom.pan(x, y);
  panzoom.setOptions({
    maxScale: Math.max(1, sheet.width / CLOSEST_VIEW, sheet.height / CLOSEST_VIEW),
  });
  map.style.transform = `scale(${scale}) translate(${x}px, ${y}px)`;
  // How much of the sheet is out of sight to the left and above: the rulers slide by as much.
  map.style.setProperty("--cut-left", `${(slackX - x) / fit}px`);
  map.style.setProperty("--cut-top", `${(slackY - y) / fit}px`);
  map.classList.toggle("map-zoomed", scale > 1);
}

/** @param {HTMLElement} frame */
function swallowClicksAfterDrags(frame) {
  let origin = { x: 0, y: 0 };
  let dragged = false;
  frame.addEventListener("pointerdown", (event) => {
    origin = { x: event.clientX, y: event.clientY };
    dragged = !event.isPrimary;
  });
  frame.addEventListener("pointermove", (event) => {
    const strayed = Math.hypot(event.clientX - origin.x, event.clientY - origin.y) > TAP_SLOP_PX;
    if (event.buttons && strayed) dragged = true;
  });
  frame.addEventListener("click", (event) => dragged && event.stopPropagation(), { capture: true });
}
