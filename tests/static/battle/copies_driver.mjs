// Reads settings as JSON, and prints the browser's constants and forms for test_copies.py.

import { json } from "node:stream/consumers";
import * as terms from "../../../static/battle/terms.js";

/** A lit-html template as text. */
function markup(value) {
  if (Array.isArray(value)) return value.map(markup).join("");
  if (typeof value === "symbol") return "";
  return value?.strings ? String.raw({ raw: value.strings }, ...value.values.map(markup)) : value;
}

// All that the form's modules ask of a browser until they render.
globalThis.document = { createTreeWalker() {}, addEventListener() {} };
globalThis.matchMedia = () => new EventTarget();
const { battleSettings } = await import("../../../static/battle/master/settings.js");
const { settingsFields } = await import("../../../static/shared/settings/form.js");
const { REGIMENT_FIELDS } = await import("../../../static/editors/house-rules/form.js");
const { losses } = await import("../../../static/editors/house-rules/losses.js");
const { READY } = await import("../../../static/library/sets.js");
const { originOf } = await import("../../../static/battle/original.js");

const house = {
  origins: Object.fromEntries(battleSettings().map((one) => [one.name, originOf(one)])),
  ready: READY,
  fields: REGIMENT_FIELDS,
  losses: losses(READY.default, true),
};

const settings = await json(process.stdin);
const form = markup(settingsFields(battleSettings(), settings));
console.log(JSON.stringify({ terms, form, house }));
