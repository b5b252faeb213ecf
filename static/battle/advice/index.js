// What helps a general to read the board. ../adviser.js loads it after the first paint.

export { causeOfLine } from "./causes.js";
export { enemyPanel, figures } from "./enemy.js";
export { newsCard } from "./news.js";
export { allyState, dangerNote, orderNote } from "./notes.js";
export { playRow } from "./playback.js";
export { annotate } from "./scenery.js";
