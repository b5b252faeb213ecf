// Reads test_map_editor.py's calls as JSON, and prints what the editor's code returns.

import { json } from "node:stream/consumers";
import { dab, paint, region, resize, resizeWithZones } from "../../../static/editors/maps/edits.js";
import { lastRoundToArrive } from "../../../static/editors/maps/marching.js";
import { projection } from "../../../static/editors/maps/perspective.js";
import { findWarnings } from "../../../static/editors/maps/warnings.js";

function warnings(map, rules) {
  const search = findWarnings(map, rules);
  let step = search.next();
  while (!step.done) step = search.next();
  return step.value;
}

const project = (corners, across, down) => projection(corners)(across, down);
const FUNCTIONS = {
  dab,
  lastRoundToArrive,
  paint,
  project,
  region,
  resize,
  resizeWithZones,
  warnings,
};

const calls = await json(process.stdin);
console.log(JSON.stringify(calls.map(([name, ...values]) => FUNCTIONS[name](...values))));
