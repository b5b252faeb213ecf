// Line icons on a 24-unit square, in the colour of the text around them.

import { html } from "../vendor/lit-html/lit-html.js";

/** A circle, as path data. @param {number} x @param {number} y @param {number} r */
export function ring(x, y, r) {
  return `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
}

const EYE = `M2 12q4-7 10-7t10 7q-4 7-10 7T2 12${ring(12, 12, 3)}`;
const SIGNAL = "M2.5 9.5q9.5-9 19 0M6 13.2q6-5.6 12 0M9.3 16.7q2.7-2.4 5.4 0M12 20h.01";

export const ICONS = {
  menu: "M4 6.5h16M4 12h16M4 17.5h16",
  close: "M5.5 5.5l13 13m0-13l-13 13",
  check: "M4.5 13l5 5 10-11.5",
  "double-check": "M2 13l4.5 4.5L16 6.5M12 17l.5.5L22 6.5",
  up: "M5 15.5l7-7 7 7",
  down: "M5 8.5l7 7 7-7",
  left: "M15.5 5l-7 7 7 7",
  right: "M8.5 5l7 7-7 7",
  hidden: `${EYE}M4 21L20 3`,
  eye: EYE,
  trash: "M4 7h16M9 7l1-3.5h4L15 7M6 7l1.2 13.5h9.6L18 7M10.2 11v5.5m3.6 0V11",
  pause: "M6.5 5h3v14h-3zm8 0h3v14h-3z",
  play: "M7.5 4.5v15L19.5 12z",
  undo: "M8.5 4.5L4 9l4.5 4.5M4 9h10.5a5.25 5.25 0 0 1 0 10.5H9",
  skip: "M5 5.5v13l9.5-6.5zM19 5v14",
  clock: `${ring(12, 12, 9)}M12 7v5.5l3.5 2`,
  flag: "M5.5 21V3.5m0 1h14L16 9l3.5 4.5h-14",
  star: "M12 3l2.7 6 6.5.7-4.9 4.4 1.4 6.4-5.7-3.3-5.7 3.3 1.4-6.4-4.9-4.4L9.3 9z",
  online: SIGNAL,
  offline: `${SIGNAL}M4 3l16 18`,
  phone: "M8.5 2.5h7q2 0 2 2v15q0 2-2 2h-7q-2 0-2-2v-15q0-2 2-2M11 18h2",
  tablet: "M4.5 5h15q2 0 2 2v10q0 2-2 2h-15q-2 0-2-2V7q0-2 2-2zM18 11v2",
  inbox: "M3 13l3.5-8.5h11L21 13v6.5H3zh5l1.5 3h5l1.5-3h5",
  qr: "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 3v-3h3v3h3v3m0-6h.01M14 20h2.5",
  book: "M12 6.5q-4-3-9-1.5v13.5q5-1.5 9 1.5q4-3 9-1.5V5q-5-1.5-9 1.5V20",
  log: "M9 6.5h11M9 12h11M9 17.5h7M4 6.5h1M4 12h1m-1 5.5h1",
  warning: "M12 3.5L2.5 20h19zM12 10v4m0 3h.01",
  shield: "M12 3q4 2.5 8 2.5V11q0 7-8 10.5Q4 18 4 11V5.5q4 0 8-2.5z",
  sword: "M7.5 13.5l9-9.5 4-.5-.5 4-9.5 9M5 11.5l7.5 7.5M8.5 15.5l-5 5",
  arrow: "M4 12h16m-6.5-6.5L20 12l-6.5 6.5",
  bow: "M7 2.5c11 3 11 16 0 19zM2 12h20m-3-3l3 3-3 3",
  spell: "M10.5 6q1 6.5 7.5 7.5-6.5 1-7.5 7.5-1-6.5-7.5-7.5Q9.5 12.5 10.5 6zM18.5 3v5M16 5.5h5",
  move: `${ring(5.5, 18.5, 2)}M7.5 18.5C17 18.5 6 7 20 7m-3.5-4l4 4-4 4`,
  request:
    "M7 8.5H3V6a2 2 0 0 1 4 0v12a2 2 0 0 0 4 0v-2h10v2q0 2-2 2H9M5 4h11q2 0 2 2v10M11 8.5h3.5M11 12h3.5",
  coin: `${ring(12, 12, 9)}M8 15V9.5l2.2 2L12 8l1.8 3.5 2.2-2V15z`,
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  edit: "M3.5 20.5l1.2-5.2L16.5 3.5l4 4L8.7 19.3zM14 6l4 4",
  sound: "M3 9.5h3.5l5-4.5v14l-5-4.5H3zM15 9q2.2 3 0 6m3-9.5q5.5 6.5 0 13",
  home: "M2.5 12L12 3.5l9.5 8.5M5.5 10v10.5H10V15h4v5.5h4.5V10",
  tower: "M5.5 21l1.5-11-2-2V3.5h3.5V6h2V3.5h3V6h2V3.5H19V8l-2 2 1.5 11zM10 21v-4a2 2 0 0 1 4 0v4",
  tent: "M2.5 20.5L12 7l9.5 13.5zM9 20.5l3-5.5 3 5.5M12 7V2.5l4 1.5-4 1.5",
};

/** @typedef {keyof typeof ICONS} IconName */

/** Any path data, drawn as one of the set. @param {string} path */
export function lineIcon(path) {
  return html`<svg class="icon" aria-hidden="true" viewBox="0 0 24 24" width="24" height="24"
    fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round"
    stroke-linejoin="round"><path d=${path} /></svg>`;
}

/** @param {IconName} name */
export function icon(name) {
  return lineIcon(ICONS[name]);
}
