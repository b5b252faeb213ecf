// What just happened, played once. The motion itself is in flashes.css.

import { styled } from "../../ui/directives.js";
import { distance } from "../../ui/numbers.js";
import { Directive, directive } from "../../vendor/lit-html/directive.js";
import { repeat } from "../../vendor/lit-html/directives/repeat.js";
import { nothing, svg } from "../../vendor/lit-html/lit-html.js";
import { beside, centre, translate, xy } from "../board/geometry.js";
import { BENDS } from "./drawing.js";

/** @import { Stroke } from "./traces.js" */
/** @typedef {Stroke & {key: string}} Flash */

const FLASH_MS = 1200;
/** The flashes that arrive together all start within this time. */
const STAGGER_MS = 900;
const LONGEST_GAP_MS = 300;

const BURST = "M0-22l4 11 11-6-4 12 12 4-12 5 5 11-12-5-4 11-4-11-12 5 5-11-12-5 12-4-4-12 11 6z";
const RIPPLE = "M-20 0a20 20 0 1 0 40 0 20 20 0 1 0-40 0";

const IMPACTS = { move: "", melee: BURST, shoot: BURST, cast: RIPPLE };

/** Streaks go under the counters, to leave their numbers clear, and impacts over them. */
const LAYERS = { streaks: streak, impacts: impact };

class Flashes extends Directive {
  /** Every flash seen so far, by key. @type {Map<string, {delayMs: number, endsAt: number}>} */
  timings = new Map();

  /** @param {Flash[]} all @param {keyof typeof LAYERS} layer */
  render(all, layer) {
    const now = performance.now();
    const fresh = all.filter(({ key }) => !this.timings.has(key));
    const gapMs = Math.min(LONGEST_GAP_MS, STAGGER_MS / fresh.length);
    for (const [i, { key }] of fresh.entries()) {
      this.timings.set(key, { delayMs: i * gapMs, endsAt: now + i * gapMs + FLASH_MS });
    }
    const playing = all.flatMap((event) => {
      const timing = this.timings.get(event.key);
      return timing && timing.endsAt > now ? [{ event, delayMs: timing.delayMs }] : [];
    });
    return repeat(
      playing,
      ({ event }) => event.key,
      ({ event, delayMs }) => svg`<g class="map-flash-${event.kind} map-${event.side}"
        ${styled({ "--timing": `${FLASH_MS}ms ${delayMs}ms` })}>${LAYERS[layer](event)}</g>`,
    );
  }
}

/** Plays each flash when its key first appears on this board. */
export const flashes = directive(Flashes);

/** @param {Flash} event */
function streak({ from, to, kind }) {
  const [source, target] = [centre(from ?? to), centre(to)];
  const length = distance(source, target);
  if (!length) return nothing;
  const flight = `M${xy(source)}Q${xy(beside(source, target, BENDS[kind] * length))} ${xy(target)}`;
  return svg`<path class="map-streak" d=${flight} pathLength="100" />`;
}

/** @param {Flash} event */
function impact({ to, kind, text }) {
  return svg`<g transform=${translate(centre(to))}>
    <path class="map-impact" d=${IMPACTS[kind]} /><text class="map-toll" y="4">${text}</text>
  </g>`;
}
