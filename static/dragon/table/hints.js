// Whom an ability would reach, and behind what cover. It is held to the server's answers by a test.

import { isImmune } from "../odds.js";

/** @import { Ability, Cover, Dragon, Point, Wall, Warrior } from "../types.js" */
/** @typedef {"kind" | "friend" | "wall"} Immunity */
/** @typedef {{warrior: Warrior, cover: Cover, immunity?: Immunity}} Reached */
/** @typedef {[low: number, high: number]} Shadow A stretch of a warrior's width. */

export const RANGE_STEPS = { roar: 8, fire: 5 };
const TOLERANCE = 1e-9;
const HALF_WIDTH = 0.5;

/**
 * Everyone within range, in the order given. A die is rolled for each who has no immunity.
 * @param {Dragon} dragon @param {Ability} ability @param {Warrior[]} warriors @param {Wall[]} walls
 * @returns {Reached[]}
 */
export function reachedBy(dragon, ability, warriors, walls) {
  /** @param {Warrior} warrior @param {Cover} cover @returns {Immunity | undefined} */
  function immunityOf({ side, kind }, cover) {
    if (ability === "roar" && side === dragon.side) return "friend";
    if (isImmune(ability, kind, "open")) return "kind";
    return isImmune(ability, kind, cover) ? "wall" : undefined;
  }
  return warriors
    .filter(({ at }) => reaches(dragon, ability, at))
    .map((warrior) => {
      const cover = warrior.cover ?? coverOf(dragon.at, warrior.at, walls);
      return { warrior, cover, immunity: immunityOf(warrior, cover) };
    });
}

/** D2, D3, D6. @param {Dragon} dragon @param {Ability} ability @param {Point} at */
function reaches({ at: head, facing }, ability, at) {
  const [ahead, across] = seenFrom(head, (facing * Math.PI) / 180, at);
  const isInArc = ability === "roar" || ahead >= -TOLERANCE;
  return isInArc && Math.hypot(ahead, across) <= RANGE_STEPS[ability] + TOLERANCE;
}

/**
 * How far ahead a point is, and how far across, for a head that looks along `radians`.
 * @param {Point} head @param {number} radians @param {Point} point @returns {Point}
 */
function seenFrom(head, radians, point) {
  const [x, y] = [point[0] - head[0], point[1] - head[1]];
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  return [x * cos + y * sin, y * cos - x * sin];
}

/** D11. @param {Point} head @param {Point} at @param {Wall[]} walls @returns {Cover} */
function coverOf(head, at, walls) {
  const [x, y] = [at[0] - head[0], at[1] - head[1]];
  const [distance, bearing] = [Math.hypot(x, y), Math.atan2(y, x)];
  if (distance <= TOLERANCE) return "open";
  /** @type {Record<Wall["kind"], Shadow[]>} */
  const shadows = { solid: [], holed: [] };
  for (const { start, end, kind } of walls) {
    const shadow = shadowOf(seenFrom(head, bearing, start), seenFrom(head, bearing, end), distance);
    if (shadow) shadows[kind].push(shadow);
  }
  const hidden = shareOf([...shadows.solid, ...shadows.holed]);
  if (hidden >= 1 - TOLERANCE) return shareOf(shadows.solid) >= 1 - TOLERANCE ? "solid" : "hidden";
  return hidden > 0.5 + TOLERANCE || shadows.holed.length ? "partial" : "open";
}

/**
 * Only the part of a wall that is between the head and the warrior counts.
 * @param {Point} start @param {Point} end @param {number} distance @returns {Shadow | undefined}
 */
function shadowOf(start, end, distance) {
  const [near, far] = start[0] <= end[0] ? [start, end] : [end, start];
  const first = TOLERANCE * distance;
  const length = Math.hypot(far[0] - near[0], far[1] - near[1]);
  const isEdgeOn = Math.abs(near[0] * far[1] - near[1] * far[0]) <= TOLERANCE * length;
  if (far[0] <= first || near[0] >= distance - TOLERANCE || isEdgeOn) return undefined;
  const slope = (far[1] - near[1]) / (far[0] - near[0]);
  /** @param {Point} point @param {number} ahead Where the wall is cut short. */
  const cast = (point, ahead) =>
    ((point[0] === ahead ? point[1] : near[1] + slope * (ahead - near[0])) * distance) / ahead;
  const ends = [cast(near, Math.max(near[0], first)), cast(far, Math.min(far[0], distance))];
  const low = Math.max(Math.min(...ends), -HALF_WIDTH);
  const high = Math.min(Math.max(...ends), HALF_WIDTH);
  return high - low > TOLERANCE ? [low, high] : undefined;
}

/** @param {Shadow[]} shadows */
function shareOf(shadows) {
  let [total, covered] = [0, -HALF_WIDTH];
  for (const [low, high] of [...shadows].sort((a, b) => a[0] - b[0])) {
    total += Math.max(0, high - Math.max(low, covered));
    covered = Math.max(covered, high);
  }
  return total;
}
