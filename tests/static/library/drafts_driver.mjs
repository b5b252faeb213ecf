// Reads test_drafts.py's stories as JSON, and prints the drafts that each leaves on a device.

import { json } from "node:stream/consumers";

// All that the modules ask of a browser as they load.
globalThis.document = Object.assign(new EventTarget(), { createTreeWalker: () => ({}) });
globalThis.matchMedia = () => new EventTarget();
const drafts = await import("../../../static/library/drafts.js");
const { patchBetween } = await import("../../../static/library/merge.js");

const STEPS = {
  ...drafts,
  change: (state, ref, after) => drafts.edit(state, ref, drafts.contentOf(state, ref), after),
  send: (state, ref) => drafts.sending(state, drafts.draftOf(state, ref)),
};

function told(steps) {
  const state = steps.reduce(
    (next, [name, ...values]) => STEPS[name](next, ...values),
    drafts.EMPTY,
  );
  return state.drafts.map((draft) => ({
    ...draft,
    clashes: drafts.clashes(state, draft),
    patch: patchBetween(draft.base, draft.content),
  }));
}

console.log(JSON.stringify((await json(process.stdin)).map(told)));
