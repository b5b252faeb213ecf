// The editor's own icons, drawn like those in ui/icons.js.

import { lineIcon } from "../../ui/icons.js";

const PATHS = {
  brush: "M20.5 3.5l-9 7 2 2zM9.5 13.5q-3.5 0-4 3.5-.3 2.3-2 3.5 8.5.5 7.5-5.5z",
  rectangle: "M4 6h16v12H4zM4 6h.01M20 18h.01",
  fill: "M8 2.5l9.5 9.5-7.5 7.5L2.5 12 10 4.5M3 12h14M20 16q-3.5 5 0 5t0-5",
  hand: "M12 2.5v19M2.5 12h19M9 5.5l3-3 3 3m-6 13l3 3 3-3M5.5 9l-3 3 3 3m13-6l3 3-3 3",
  eraser: "M14 4l7 7-9 9H7.5L3 15.5zM9 9.5l6.5 6.5M12 20h9",
  redo: "M15.5 4.5L20 9l-4.5 4.5M20 9H9.5a5.25 5.25 0 0 0 0 10.5H15",
  turn: "M20 4v5h-5m5 0a8.5 8.5 0 1 0 .3 5",
  download: "M12 3.5V15m-5-5l5 5 5-5M4 16.5V20h16v-3.5",
};

/** @param {keyof typeof PATHS} name */
export const drawn = (name) => lineIcon(PATHS[name]);
