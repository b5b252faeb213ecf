// The table's picture: it stacks the layers and reports taps.

import { cached } from "../../ui/directives.js";
import { language, t } from "../../ui/i18n.js";
import { isSecondMapTap } from "../../ui/taps.js";
import { viewport } from "../../ui/viewport.js";
import { html, nothing, svg } from "../../vendor/lit-html/lit-html.js";
import { dragonArt, STEP, wallArt, warriorArt, xy } from "./art.js";
import { RANGE_STEPS } from "./hints.js";
import { numberOf } from "./names.js";
import { abilitiesOf } from "./outlook.js";
import { reach, trace } from "./overlays.js";

/** @import { Dragon, Figure, Point, Warrior } from "../types.js" */
/** @import { Aim } from "./aim.js" */
/** @import { Context } from "./context.js" */
/** @typedef {(point: Point, fingerSteps: number) => void} OnTap */

const MARGIN_STEPS = 1.5;
const RULED_EVERY = 5;
const FINGER_PX = 24;
/** A quick tap this near the last is its double. One further off is meant, as along a rank. */
const SAME_PLACE_PX = 16;
/** Among more warriors than this, only those whom the panel names are numbered. */
const CROWD = 80;
/** How far a close view sees from the dragon: all of its reach, or those who fled from it too. */
const SIGHT_STEPS = { aiming: RANGE_STEPS.roar + 1, after: 2 * RANGE_STEPS.roar };

/** @param {Context} context @param {Aim | undefined} aim @param {OnTap} onTap */
export function drawing({ table, ui }, aim, onTap) {
  const preview = aim?.isShown ? aim : undefined;
  const sight = preview ? SIGHT_STEPS.aiming : SIGHT_STEPS.after;
  const box = viewBox(table.size, ui.isClose ? aim?.dragon.at : undefined, sight);
  const outcomes = abilitiesOf(table).flatMap((one) =>
    one.turn === table.turn ? one.outcomes : [],
  );
  const rings = new Map(
    preview?.affected.map(({ warrior }) => [
      warrior.id,
      warrior.side === preview.dragon.side ? "table-friend" : "table-target",
    ]),
  );
  const ringed = (/** @type {Figure} */ { id }) => {
    const look = id === ui.chosen ? "table-chosen" : rings.get(id);
    return look ? svg`<circle class=${look} r="17" />` : nothing;
  };
  const faded = (/** @type {Figure} */ { id }) => (table.unsent.has(id) ? "table-unsent" : "");
  /** @param {Dragon | Warrior} figure @param {unknown} art */
  const stand = (figure, art) =>
    svg`<g class=${faded(figure)} data-figure=${figure.type} transform="translate(${xy(figure.at)})">${ringed(figure)}${art}</g>`;
  const told = new Set([ui.chosen, ...rings.keys(), ...outcomes.map(({ warrior }) => warrior.id)]);
  const numbered = table.warriors.filter(
    ({ id }) => table.warriors.length <= CROWD || told.has(id),
  );
  const chosen = table.figures.get(ui.chosen ?? "");
  const [width, height] = table.size.map((steps) => steps * STEP);

  return html`<div class="board" ${viewport()}>
    <svg class="map" role="img" aria-label=${t("dragon.table.picture")} viewBox=${box}
      @click=${(/** @type {MouseEvent} */ event) => report(event, onTap)}>
      <g>${cached(`${table.size} ${language()}`, () => sheet(table.size))}</g>
      <clipPath id="table-edge"><rect width=${width} height=${height} /></clipPath>
      <g clip-path="url(#table-edge)">${preview ? reach(preview.dragon, preview.ability, table.walls) : nothing}</g>
      ${chosen?.type === "wall" ? svg`<path class="table-chosen table-along" d="M${xy(chosen.start)}L${xy(chosen.end)}" />` : nothing}
      ${table.walls.map((wall) => svg`<g class=${faded(wall)} data-figure="wall">${wallArt(wall)}</g>`)}
      ${table.dragons.map((one) => stand(one, dragonArt(one.id === aim?.dragon.id ? aim.dragon : one)))}
      ${outcomes.map((outcome) => trace(table, outcome))}
      ${table.warriors.map((one) => stand(one, warriorArt(one)))}
      ${numbered.map((one) => svg`<text class="table-label" y="-15" transform="translate(${xy(one.at)})">${numberOf(one)}</text>`)}
      ${ui.wallStart ? svg`<circle class="table-chosen" r="7" transform="translate(${xy(ui.wallStart)})" />` : nothing}
    </svg>
  </div>`;
}

/** @param {Point} size @param {Point | undefined} centre @param {number} sight */
function viewBox(size, centre, sight) {
  const [[x, width], [y, height]] = size.map((side, axis) => {
    const whole = side + 2 * MARGIN_STEPS;
    if (!centre || whole <= 2 * sight) return [-MARGIN_STEPS, whole];
    const from = Math.min(centre[axis] - sight, side + MARGIN_STEPS - 2 * sight);
    return [Math.max(-MARGIN_STEPS, from), 2 * sight];
  });
  return `${xy([x, y])} ${xy([width, height])}`;
}

/** The background, gridded in steps and numbered along two edges. @param {Point} size */
function sheet([width, height]) {
  /** @param {number} length @param {number} every */
  const marks = (length, every) =>
    Array.from({ length: Math.floor(length / every) + 1 }, (_, index) => index * every);
  const lines = (/** @type {number} */ every) =>
    [
      ...marks(width, every).map((x) => `M${xy([x, 0])}V${height * STEP}`),
      ...marks(height, every).map((y) => `M${xy([0, y])}H${width * STEP}`),
    ].join("");
  const margin = MARGIN_STEPS * STEP;
  return svg`<rect class="map-margin" x=${-margin} y=${-margin} rx="10"
      width=${width * STEP + 2 * margin} height=${height * STEP + 2 * margin} />
    <rect class="table-cloth" width=${width * STEP} height=${height * STEP} />
    <path class="table-grid" d=${lines(1)} /><path class="table-grid table-ruled" d=${lines(RULED_EVERY)} />
    <g class="table-scale">
      ${marks(width, RULED_EVERY).map((x) => svg`<text x=${x * STEP} y="-10">${x}</text>`)}
      ${marks(height, RULED_EVERY).map((y) => (y ? svg`<text x="-18" y=${y * STEP + 7}>${y}</text>` : nothing))}
      <text x=${(width * STEP) / 2} y=${height * STEP + 25}>${t("dragon.table.scale")}</text>
    </g>`;
}

/** @param {MouseEvent} event @param {OnTap} onTap */
function report(event, onTap) {
  if (isSecondMapTap(SAME_PLACE_PX)) return;
  const map = /** @type {SVGSVGElement} */ (event.currentTarget);
  // Not getScreenCTM, which in some browsers leaves out the zoom's CSS transform.
  const [frame, box] = [map.getBoundingClientRect(), map.viewBox.baseVal];
  const stepPx = STEP * Math.min(frame.width / box.width, frame.height / box.height);
  const x = (box.x + box.width / 2) / STEP + (event.clientX - frame.x - frame.width / 2) / stepPx;
  const y = (box.y + box.height / 2) / STEP + (event.clientY - frame.y - frame.height / 2) / stepPx;
  onTap([x, y], FINGER_PX / stepPx);
}
