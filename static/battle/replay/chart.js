// A line for each side, told apart by its dash and by its counter's shape as well as by colour.

import { shapeOf } from "../../ui/naming.js";
import { html, svg } from "../../vendor/lit-html/lit-html.js";

/** @import { Side } from "../types.js" */

const [WIDTH, HEIGHT] = [330, 210];
const PLOT = { left: 38, right: WIDTH - 12, top: 12, bottom: HEIGHT - 40 };
const MOST_TICKS = { across: 10, up: 5 };
/** Armies often start level, and the first marker must then show from behind the second. */
const MARKER_SCALE = { initiator: 0.32, defender: 0.2 };

/** Round numbers from 0 until `most` is reached. @param {number} most @param {number} count */
function ticks(most, count) {
  const rough = Math.max(1, most / count);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
  return Array.from({ length: Math.ceil(most / step) + 1 }, (_, index) => index * step);
}

/**
 * @param {{side: Side, values: number[]}[]} lines
 * @param {{label: string, across: string}} words The accessible name, and what is counted across.
 */
export function chart(lines, { label, across }) {
  const steps = Math.max(1, lines[0].values.length - 1);
  const levels = ticks(Math.max(1, ...lines.flatMap(({ values }) => values)), MOST_TICKS.up);
  const x = (/** @type {number} */ step) => PLOT.left + ((PLOT.right - PLOT.left) * step) / steps;
  const y = (/** @type {number} */ value) =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * value) / levels[levels.length - 1];
  return html`<svg class="chart" role="img" aria-label=${label} viewBox="0 0 ${WIDTH} ${HEIGHT}">
    ${levels.map(
      (value) => svg`<path class="level" d="M${PLOT.left} ${y(value)}H${PLOT.right}" />
        <text x=${PLOT.left - 10} y=${y(value) + 4} text-anchor="end">${value}</text>`,
    )}
    ${ticks(steps, MOST_TICKS.across)
      .filter((step) => step <= steps)
      .map((step) => svg`<text x=${x(step)} y=${PLOT.bottom + 19}>${step}</text>`)}
    <text x=${x(steps / 2)} y=${HEIGHT - 4}>${across}</text>
    ${lines.map(
      ({ side, values }) => svg`<g class=${side}>
        <polyline points=${values.map((value, step) => `${x(step)},${y(value)}`).join(" ")} />
        ${values.map(
          (value, step) => svg`<path d=${shapeOf(side)}
            transform="translate(${x(step)} ${y(value)}) scale(${MARKER_SCALE[side]})" />`,
        )}
      </g>`,
    )}
  </svg>`;
}
