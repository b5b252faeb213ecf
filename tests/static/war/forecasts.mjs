// Answers test_forecasts.py: each question names a function of the war's forms, and its arguments.

import { readFileSync } from "node:fs";

// The modules ask the browser for its theme as they load.
globalThis.matchMedia = () => ({ addEventListener() {} });
const functions = {
  ...(await import("../../../static/shared/calendar/offers.js")),
  ...(await import("../../../static/war/master/edits.js")),
  ...(await import("../../../static/war/master/grants.js")),
};
const questions = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(questions.map(([name, ...given]) => functions[name](...given) ?? null)));
