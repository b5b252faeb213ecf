// Pinch, wheel and drag. The state lives with the element, so it outlasts every render.

import { Directive, directive } from "../vendor/lit-html/directive.js";
import { noChange } from "../vendor/lit-html/lit-html.js";
import Panzoom from "../vendor/panzoom/panzoom.js";
import { watchDrags, watchPinches } from "./gestures.js";
import { clamp } from "./numbers.js";

/** @import { ElementPart } from "../vendor/lit-html/directive.js" */
/** @import { Pen, Point } from "./gestures.js" */

/** @typedef {{left: number, top: number, unitPx: number}} Sight The frame's corner on the sheet, and the scale. */
/**
 * @typedef {object} Options Places are in the svg's units.
 * @property {Point} [focus] Is brought into sight when it changes.
 * @property {Pen<Point>} [pen]
 * @property {(frame: HTMLElement, sight: Sight) => void} [onSight]
 */

/** Zooming stops when the map's longer side shows about this many SVG units. */
const CLOSEST_VIEW = 140;
/** The map moves when its focus is nearer than this to the frame, in SVG units. */
const LEAST_CLEARANCE = 20;
const PINCH_STEP = 0.9;
const WHEEL_STEP = 0.6;

/** @type {WeakMap<Element, Lens>} */
const lenses = new WeakMap();

class Viewport extends Directive {
  /** @type {Options} */
  options = {};
  /** @type {ResizeObserver | undefined} */
  observer;

  /** @param {Options} [_options] */
  render(_options) {
    return noChange;
  }

  /** @param {ElementPart} part @param {[Options?]} values */
  update(part, [options = {}]) {
    const frame = /** @type {HTMLElement} */ (part.element);
    this.options = options;
    // The svg inside is drawn after this.
    queueMicrotask(() => lenses.get(frame)?.follow(options));
    // Panzoom needs an attached element, so it starts on the first resize event.
    if (!this.observer) {
      this.observer = new ResizeObserver(() => {
        if (!frame.isConnected) return;
        if (!lenses.has(frame)) lenses.set(frame, new Lens(frame, this.options));
        lenses.get(frame)?.settle();
      });
      this.observer.observe(frame);
    }
    return noChange;
  }
}

/** Makes this element's child zoomable: an svg, or a stack of svgs with one view box. */
export const viewport = directive(Viewport);

/** Zooms on the last focus or tap. @param {Element | null | undefined} frame @param {number} factor */
export const zoom = (frame, factor) => frame && lenses.get(frame)?.zoom(factor);

class Lens {
  /** @param {HTMLElement} frame @param {Options} options */
  constructor(frame, options) {
    this.frame = frame;
    this.options = options;
    this.content = /** @type {HTMLElement} */ (frame.firstElementChild);
    this.map = /** @type {SVGSVGElement} */ (frame.querySelector("svg"));
    /** What the buttons zoom on. After a drag, it is whatever is in the middle. */
    this.aim = options.focus;
    /** The view box, and the part of it that is in sight, as last settled. */
    this.shown = { box: "", left: 0, top: 0, right: 0, bottom: 0 };
    // Panzoom's own listeners go on the document, where they would outlive the board.
    this.panzoom = Panzoom(this.content, {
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
    this.listen();
  }

  listen() {
    const { frame, panzoom } = this;
    frame.addEventListener("pointerdown", (event) => {
      const draws = this.options.pen && event.isPrimary && event.button === 0;
      panzoom.setOptions({ disablePan: Boolean(draws) });
      panzoom.handleDown(event);
    });
    frame.addEventListener("pointerup", panzoom.handleUp);
    frame.addEventListener("pointercancel", panzoom.handleUp);
    // Panzoom's own `pinchAndPan` would lose the place between the fingers.
    watchPinches(frame, ({ x, y }) => {
      const scale = panzoom.getScale();
      panzoom.pan(x / scale, y / scale, { relative: true });
    });
    frame.addEventListener("pointermove", (event) => {
      if (!event.buttons) return;
      panzoom.handleMove(event);
      if (panzoom.getOptions().disablePan) return;
      this.aim = undefined;
      this.settle();
    });
    frame.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    watchDrags(frame, {
      tap: (at) => (this.aim = this.onSheet(at)),
      draw: (from, to) => this.options.pen?.draw(this.onSheet(from), this.onSheet(to)),
      lift: (kept) => this.options.pen?.lift(kept),
    });
  }

  /** @param {WheelEvent} event */
  wheel(event) {
    // With nothing left to zoom out of, the wheel scrolls the page.
    if (event.deltaY >= 0 && this.panzoom.getScale() === 1) return;
    this.panzoom.setOptions({ disablePan: false });
    this.panzoom.zoomWithWheel(event, { step: WHEEL_STEP });
    this.aim = undefined;
    this.settle();
  }

  /** @param {Point} point On the screen. @returns {Point} */
  onSheet({ x, y }) {
    const { left, top, right } = this.shown;
    const frame = this.frame.getBoundingClientRect();
    const units = (right - left) / frame.width;
    return { x: left + (x - frame.left) * units, y: top + (y - frame.top) * units };
  }

  /** After each render. It measures nothing unless the map must move. @param {Options} options */
  follow(options) {
    const [before, { focus }] = [this.options.focus, options];
    const { box, left, top, right, bottom } = this.shown;
    this.options = options;
    if (box !== this.map.getAttribute("viewBox")) this.settle();
    if (!focus || (focus.x === before?.x && focus.y === before.y)) return;
    this.aim = focus;
    const clearance = Math.min(focus.x - left, focus.y - top, right - focus.x, bottom - focus.y);
    if (clearance < LEAST_CLEARANCE) this.settle(focus);
  }

  /** @param {number} factor */
  zoom(factor) {
    this.panzoom.zoom(this.panzoom.getScale() * factor);
    this.settle(this.aim);
  }

  /**
   * Holds the sheet in view and shows the result. Panzoom's own containment would count the empty
   * bands beside a centred map as part of it, and let a narrow map slip out of sight.
   * @param {Point} [centre] What to bring to the middle.
   */
  settle(centre) {
    const { frame, panzoom, map, content } = this;
    const sheet = map.viewBox.baseVal;
    const fit = Math.min(frame.clientWidth / sheet.width, frame.clientHeight / sheet.height);
    if (!fit) return;
    const maxScale = Math.max(1, sheet.width / CLOSEST_VIEW, sheet.height / CLOSEST_VIEW);
    panzoom.setOptions({ maxScale });
    if (panzoom.getScale() > maxScale) panzoom.zoom(maxScale);
    const scale = panzoom.getScale();
    const unitPx = fit * scale;
    /** The first unit in sight, the last, and the pan in pixels. @param {"x" | "y"} axis @param {number} length @param {number} framePx */
    const along = (axis, length, framePx) => {
      const [middle, seen] = [sheet[axis] + length / 2, framePx / unitPx];
      const slack = Math.max(0, length - seen) / 2;
      const wanted = centre ? middle - centre[axis] : panzoom.getPan()[axis] / fit;
      const shift = clamp(wanted, -slack, slack);
      return [middle - shift - seen / 2, middle - shift + seen / 2, shift * fit];
    };
    const [left, right, x] = along("x", sheet.width, frame.clientWidth);
    const [top, bottom, y] = along("y", sheet.height, frame.clientHeight);
    panzoom.pan(x, y, { force: true });
    this.shown = { box: map.getAttribute("viewBox") ?? "", left, top, right, bottom };
    content.style.transform = `scale(${scale}) translate(${x}px, ${y}px)`;
    content.classList.toggle("map-zoomed", scale > 1);
    this.options.onSight?.(frame, { left, top, unitPx });
  }
}
