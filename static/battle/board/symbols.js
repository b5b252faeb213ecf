// The map symbols of the terrains.
//
// A symbol is a list of strokes, back to front. Each stroke is path data relative to the centre of
// its cell, so that one path element can carry that stroke for every cell of a large map.

/** @typedef {[ink: string, path: string]} Stroke The ink is a class in board.css, less "map-". */

/** @param {number} x @param {number} y @returns {Stroke[]} */
function tree(x, y) {
  const crown = "a4 4 0 0 1-2.5-7 5.6 5.6 0 0 1 11 0 4 4 0 0 1-2.5 7z";
  return [
    ["pen", `m${x} ${y}v-5`],
    ["leaves", `m${x - 3} ${y - 4}${crown}`],
    ["leaf-shade", `m${x - 1} ${y - 4.6}q6.5-1.5 6.2-6 3.5 4-1.7 6z`],
  ];
}

/**
 * @param {number} x @param {number} y
 * @param {number} w Half the foot.
 * @param {number} h @returns {Stroke[]}
 */
function peak(x, y, w, h) {
  const slopes = `l${w * 0.55} ${-h * 0.5} ${w * 0.45} ${-h * 0.5} ${w * 0.5} ${h * 0.6} ${w * 0.5} ${h * 0.4}`;
  const shade = `l-2 ${h * 0.4} 3.5 ${h * 0.2} -1.5 ${h * 0.4}h${w}l${-w * 0.5} ${-h * 0.4}z`;
  return [
    ["rock", `m${x - w} ${y}${slopes}`],
    ["rock-shade", `m${x} ${y - h}${shade}`],
  ];
}

/** @param {number} x @param {number} y @returns {Stroke[]} */
function reeds(x, y) {
  return [
    ["ripple", `m${x - 8} ${y}h16m-12 3h8`],
    ["reed", `m${x} ${y}v-9m-2 9q0-4-3.5-6.5m7.5 6.5q0-4 3.5-6.5`],
    ["bulrush", `m${x} ${y - 8}v-3`],
  ];
}

/** @param {number} x @param {number} y @returns {Stroke} */
const wave = (x, y) => ["ripple", `m${x - 8} ${y}q2-3 4 0t4 0 4 0 4 0`];

/** @param {number} x @param {number} y @returns {Stroke} */
const grass = (x, y) => ["grass", `m${x} ${y}v-4m-2 4l-1.5-2.5m5.5 2.5l1.5-2.5`];

/** @param {number} x @param {number} y @returns {Stroke} */
const stone = (x, y) => ["stone", `m${x - 3.6} ${y}a3.6 2.9 0 1 0 7.2 0 3.6 2.9 0 1 0-7.2 0`];

/** @type {Stroke[]} */
const HOUSE = [
  ["wall", "m-12-1v13h24v-13z"],
  ["wall", "m5-8v-7h4v7z"],
  ["roof", "m-15 0l5.5-11h19l5.5 11z"],
  ["pen", "m-16 12h32m-23-19.5l-1.5 4m6.2-4l-.5 4m5.2-4l.5 4m4.2-4l1.5 4"],
  ["doorway", "m-7 12v-6a2.5 2.5 0 0 1 5 0v6zm10-8.5h5v4h-5z"],
];

/** @type {Stroke} */
const GRAINS = [
  "grain",
  "m-12-10h.1m9-3h.1m13 2h.1m4 7h.1m-28 12h.1m6 6h.1m9-2h.1m11 2h.1m-8-13h.1",
];

/** By terrain letter, the variants that a cell may get. @type {Record<string, Stroke[][]>} */
export const SYMBOLS = {
  ".": [[grass(-7, 9), grass(8, -4)], [], [grass(6, 10)], [], [grass(-6, -5)], []],
  H: [HOUSE],
  S: [
    [...reeds(-7, -3), ...reeds(7, 11)],
    [...reeds(7, -4), ...reeds(-6, 11)],
  ],
  ":": [
    [GRAINS, ["dune", "m-13-1q7-8 15-3m-5 12q7-7 16-2"]],
    [GRAINS, ["dune", "m-4-4q6-6 14-2m-21 12q7-8 17-1"]],
  ],
  "~": [
    [wave(-4, -6), wave(4, 7)],
    [wave(4, -7), wave(-3, 6)],
  ],
  "^": [
    [...peak(8, 5, 12, 21), ...peak(-4, 15, 16, 28)],
    [...peak(-8, 4, 12, 20), ...peak(4, 15, 16, 30)],
  ],
  T: [
    [...tree(-9, 2), ...tree(9, 0), ...tree(0, 16)],
    [...tree(0, -1), ...tree(-9, 14), ...tree(9, 16)],
  ],
};

/**
 * A ford or a pass is drawn along the way through it: up the map, or across it.
 * `through` is the letter of what it leads through.
 * @type {Record<string, {through: string, up: Stroke[], across: Stroke[]}>}
 */
export const CROSSINGS = {
  "=": {
    through: "~",
    up: [stone(-2, -14), stone(2, -5), stone(-2, 4), stone(2, 13), ["ripple", "m-15-5h7m16 9h7"]],
    across: [stone(-14, 2), stone(-5, -2), stone(5, 2), stone(14, -2), wave(-2, -11), wave(2, 12)],
  },
  P: {
    through: "^",
    up: [
      ["road", "m0-19q-5 10 0 19t0 19"],
      ["track", "m0-19q-5 10 0 19t0 19"],
      ...peak(-13, 10, 7, 15),
      ...peak(13, 2, 7, 15),
    ],
    across: [
      ["road", "m-19 1q10-5 19 0t19 0"],
      ["track", "m-19 1q10-5 19 0t19 0"],
      ...peak(6, -5, 9, 13),
      ...peak(-6, 18, 9, 13),
    ],
  },
};
