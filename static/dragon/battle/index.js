// The dragon over a battle (D12, D13): all that the battle's screens ask of it.

export { logLine } from "./log.js";
export { placingButton, placingPanel } from "./placing.js";
export { planner } from "./planner.js";
export { idleRow, rosterRow, stepSummary } from "./rows.js";
export { overfly } from "./scenery.js";
export { tollTable } from "./toll.js";
export { facingText, flierText, flightText, rulesSection, sightText } from "./words.js";
