// Where the grid lies in a photo of the paper, which is seldom taken from straight above.

/** @import { Point } from "../../battle/board/geometry.js" */
/** @typedef {Point[]} Corners The grid's, clockwise from its top left, as shares of the photo's sides. */

/** @type {Corners} */
export const WHOLE_PHOTO = [
  { x: 0, y: 0 },
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
];

/** Corners that cross or lie in a line frame no sheet of paper. @param {Corners} corners */
export const framesASheet = (corners) =>
  corners.every((a, index) => {
    const [b, c] = [corners[(index + 1) % 4], corners[(index + 2) % 4]];
    return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x) > 1e-4;
  });

/**
 * The projection that takes the unit square to the corners, and straight lines to straight lines.
 * @param {Corners} corners @returns {(across: number, down: number) => Point}
 */
export function projection([a, b, c, d]) {
  const skew = { x: a.x - b.x + c.x - d.x, y: a.y - b.y + c.y - d.y };
  const area = (b.x - c.x) * (d.y - c.y) - (d.x - c.x) * (b.y - c.y);
  const g = (skew.x * (d.y - c.y) - (d.x - c.x) * skew.y) / area;
  const h = ((b.x - c.x) * skew.y - skew.x * (b.y - c.y)) / area;
  return (across, down) => {
    const [ofB, ofD, depth] = [across * (1 + g), down * (1 + h), 1 + across * g + down * h];
    const ofA = 1 - across - down;
    return {
      x: (a.x * ofA + b.x * ofB + d.x * ofD) / depth,
      y: (a.y * ofA + b.y * ofB + d.y * ofD) / depth,
    };
  };
}

/** The same places on the paper, once the photo is turned a quarter clockwise. @param {Corners} corners */
export const turnedCorners = ([a, b, c, d]) => [d, a, b, c].map(({ x, y }) => ({ x: 1 - y, y: x }));
