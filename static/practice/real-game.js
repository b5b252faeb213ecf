// Watches a player's real game while he practises.

import { MUSTER, sideOfSeat } from "../battle/terms.js";
import { childOf } from "../sync/ids.js";
import { Replica } from "../sync/replica.js";
import { routeOf } from "../ui/home.js";
import { redraw } from "../ui/screen.js";
import { signal } from "../ui/signal.js";
import { battlesOf, isOn } from "../war/words.js";

/** @import { View } from "../battle/types.js" */
/** @import { Credential } from "../sync/browser-types.js" */
/** @import { View as WarView } from "../war/types.js" */

/** @typedef {{why: "begun" | "sent_back" | "opened", route: string}} Alert */

/** @param {Replica<View | WarView, unknown>} real @returns {Alert | undefined} */
function alertFrom({ snapshot, credential, game }) {
  const view = snapshot?.view;
  if (!view) return;
  if ("battles" in view) {
    const battle = battlesOf(view).find(isOn);
    return battle && { why: "opened", route: routeOf(credential, childOf(game, battle.number)) };
  }
  if (!("camps" in view) || view.result) return;
  const route = routeOf(credential, game);
  if (view.moment.turn > MUSTER) return { why: "begun", route };
  const side = sideOfSeat(view, credential.role);
  if (side && view.camps[side]?.verdict?.approved === false) return { why: "sent_back", route };
}

/** It also delivers whatever he had queued there. @param {Credential} credential @param {string} game */
export async function watchRealGame(credential, game) {
  /** @type {Replica<View | WarView, unknown>} */
  const real = new Replica(credential, game);
  /** @type {string | undefined} */
  let sounded;
  await real.open(() => {
    const why = alertFrom(real)?.why;
    if (why === sounded) return;
    sounded = why;
    if (why) signal("turn");
    redraw();
  });
  return { realGameAlert: () => alertFrom(real), close: () => real.close() };
}
