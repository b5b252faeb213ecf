// Reads test_realm_editor.py's calls as JSON, and prints what the editor's code returns.

import { json } from "node:stream/consumers";
import * as edits from "../../../static/editors/realm/edits.js";
import { warningsOf } from "../../../static/editors/realm/warnings.js";
import { groundOf } from "../../../static/realm/map/ground.js";
import { regions, touching } from "../../../static/realm/map/regions.js";
import { mend } from "../../../static/realm/mending.js";

const EDITS = { ...edits };

function edit(charter, ...steps) {
  for (const [name, ...values] of steps) {
    EDITS[name](charter, ...values);
    mend(charter);
  }
  return charter;
}

function drawing(places) {
  const cut = regions(places);
  const touches = touching(cut).map(({ id, beyond }) => [id, beyond]);
  return { touches, edges: cut.edges, outlines: Object.fromEntries(cut.outlines) };
}

const isSurveyedOnce = (before, after) => groundOf(before) === groundOf(after);
const FUNCTIONS = { drawing, edit, isSurveyedOnce, warningsOf };

const calls = await json(process.stdin);
console.log(JSON.stringify(calls.map(([name, ...values]) => FUNCTIONS[name](...values))));
