// The dialog in which the master shows where the grid's corners are in his photo.

import { button, notice, segments } from "../../ui/controls.js";
import { styled } from "../../ui/directives.js";
import { t } from "../../ui/i18n.js";
import { clamp, times } from "../../ui/numbers.js";
import { closeDialog, openDialog, redraw } from "../../ui/screen.js";
import { html, nothing, svg } from "../../vendor/lit-html/lit-html.js";
import { drawn } from "./icons.js";
import { framesASheet, projection, turnedCorners } from "./perspective.js";
import { turned } from "./photo.js";

/** @import { Point, Size } from "../../battle/board/geometry.js" */
/** @import { Corners } from "./perspective.js" */

const CORNERS = ["top_left", "top_right", "bottom_right", "bottom_left"];
/** A slider's steps across the photo. */
const STEPS = 1000;
const MOST_LINES = 16;

/**
 * @param {HTMLCanvasElement} photo @param {Corners} corners @param {Size} size
 * @param {(photo: HTMLCanvasElement, corners: Corners) => void} done
 */
export function align(photo, corners, size, done) {
  let chosen = 0;
  /** @param {Partial<Point>} place */
  const move = (place) => {
    corners = corners.map((corner, index) => (index === chosen ? { ...corner, ...place } : corner));
    redraw();
  };
  const tapped = (/** @type {MouseEvent} */ { currentTarget, clientX, clientY }) => {
    const box = /** @type {Element} */ (currentTarget)
      .querySelector("svg")
      ?.getBoundingClientRect();
    if (!box) return;
    const [x, y] = [(clientX - box.left) / box.width, (clientY - box.top) / box.height];
    move({ x: clamp(x, 0, 1), y: clamp(y, 0, 1) });
    chosen = (chosen + 1) % CORNERS.length;
  };
  const turn = () => {
    [photo, corners] = [turned(photo), turnedCorners(corners)];
  };
  const finish = () => {
    closeDialog();
    done(photo, corners);
  };
  /** @param {"x" | "y"} axis */
  const slider = (axis) => html`<label>${t(`maps.align.${axis}`)}
    <input type="range" max=${STEPS} .value=${String(corners[chosen][axis] * STEPS)}
      @input=${(/** @type {Event & {target: HTMLInputElement}} */ { target }) => move({ [axis]: target.valueAsNumber / STEPS })} />
  </label>`;
  /** @returns {[number, string][]} */
  const numbers = () => CORNERS.map((_, index) => [index, `${index + 1}`]);
  const body = () => html`
    <p aria-live="polite">${t("maps.align.how", { number: chosen + 1, corner: t(`maps.corner.${CORNERS[chosen]}`) })}</p>
    <div class="maps-photo" @click=${tapped}>
      <div ${styled({ "--shape": `${photo.width / photo.height}` })}>
        ${photo}${overlay(photo, corners, size, chosen)}
      </div>
    </div>
    ${segments(t("maps.align.corner"), numbers(), chosen, (index) => (chosen = index))}
    <div class="maps-pair">${slider("x")}${slider("y")}</div>
    ${framesASheet(corners) ? nothing : notice("warn", t("maps.align.crossed"))}
    <div class="row">
      ${button(html`${drawn("turn")}${t("maps.align.turn")}`, turn, { repeats: true })}
      ${button(t("maps.align.done"), finish, { look: "primary", disabled: !framesASheet(corners) })}
    </div>`;
  openDialog({ title: () => t("maps.align"), body, wide: true });
}

/** The map's grid as it would lie. @param {HTMLCanvasElement} photo @param {Corners} corners @param {Size} size @param {number} chosen */
function overlay({ width, height }, corners, { rows, cols }, chosen) {
  const project = projection(corners);
  const at = (/** @type {Point} */ { x, y }) => `${x * width} ${y * height}`;
  const lines = [
    ...gridLines(cols).map((share) => `M${at(project(share, 0))}L${at(project(share, 1))}`),
    ...gridLines(rows).map((share) => `M${at(project(0, share))}L${at(project(1, share))}`),
  ];
  const grid = framesASheet(corners) ? lines.join("") : `M${corners.map(at).join("L")}z`;
  const scale = Math.max(width, height) / 330;
  return html`<svg aria-hidden="true" viewBox="0 0 ${width} ${height}">
    <path class="maps-casing" d=${grid} /><path class="maps-lines" d=${grid} />
    ${corners.map(
      (corner, index) => svg`<g class="maps-corner ${index === chosen ? "maps-chosen" : ""}"
        transform="translate(${at(corner)}) scale(${scale})"><circle r="10" /><text y="4.5">${index + 1}</text></g>`,
    )}
  </svg>`;
}

/** Where a side's lines are, as shares of it. All 64 would hide the photo. @param {number} cells */
function gridLines(cells) {
  const stride = Math.ceil(cells / MOST_LINES);
  return [...times(Math.ceil(cells / stride), (line) => (line * stride) / cells), 1];
}
