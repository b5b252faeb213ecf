// The battle draws its flier through a part that it is given, and loads only once that is needed.

import { redraw } from "../ui/screen.js";

/** @import { Scene } from "./board/scene.js" */
/** @import { Context, Seated } from "./context.js" */
/** @import { Step } from "./outlook.js" */
/** @import { Cell, Flier, Line, Order, Piece, Side, View } from "./types.js" */

/**
 * @typedef {object} Dragon
 * @property {(scene: Scene, context: Context) => Scene} overfly Adds it to the board.
 * @property {(context: Seated) => {panel: unknown, bar: unknown, tap: (cell: Cell) => unknown} | undefined} planner
 * @property {(context: Context) => unknown} placingButton
 * @property {(context: Context) => unknown} placingPanel
 * @property {(flier: Flier) => unknown} rosterRow
 * @property {(context: Seated, flier: Flier) => unknown} idleRow
 * @property {(step: Step, index: number, last: unknown) => unknown} stepSummary
 * @property {(view: View, line: Line, side: Side) => unknown} logLine
 * @property {(view: View) => unknown} tollTable
 * @property {() => unknown} rulesSection
 * @property {(facing?: string) => string} facingText
 * @property {(flier: Flier) => string} flierText
 * @property {(order: Order) => string} flightText
 * @property {(pieces: Record<string, Piece>, sight: any) => string} sightText
 */

/** @type {(() => Promise<Dragon>) | undefined} */
let source;
/** @type {Dragon | undefined} */
let loaded;
let isLoading = false;

/** @param {() => Promise<Dragon>} load */
export function provideDragon(load) {
  source = load;
}

/** Undefined until it has loaded. The screen is then drawn again. */
export function dragon() {
  if (!loaded && !isLoading) loadDragon();
  return loaded;
}

export async function loadDragon() {
  isLoading = true;
  // With no link and nothing kept, the rest of the battle is still drawn.
  loaded = await source?.().catch(() => undefined);
  isLoading = false;
  if (loaded) redraw();
}
