// What a battle's screen has of the war that opened it. That part is given from above, and is
// loaded only once the battle is drawn.

import { rootOf, systemOf } from "../sync/ids.js";
import { t } from "../ui/i18n.js";
import { afterPaint, redraw } from "../ui/screen.js";

/** @import { Screen } from "../ui/screen.js" */
/** @import { View } from "./types.js" */

/**
 * @typedef {object} WarLink
 * @property {() => unknown} notices
 * @property {() => unknown} dispatchesButton
 * @property {() => boolean | undefined} isSealed Undefined until the war's view has this battle.
 * @property {() => unknown} unsealButton
 * @property {() => void} close
 */

/** @type {WarLink | undefined} */
let current;

export const warLink = () => current;

/**
 * Follows the war for as long as its battle's screen is shown.
 * @param {string} game @param {Screen & {usable?: Promise<void>}} screen
 * @param {() => Promise<WarLink>} follow
 */
export function withWarLink(game, screen, follow) {
  if (systemOf(rootOf(game)) !== "war") return screen;
  let hasLeft = false;
  /** @type {WarLink | undefined} */
  let link;
  // With no link and nothing kept, the battle is played without it.
  Promise.resolve(screen.usable)
    .then(() => new Promise(afterPaint))
    .then(follow)
    .then((opened) => {
      if (hasLeft) return opened.close();
      link = current = opened;
      redraw();
    })
    .catch(() => {});
  function leave() {
    hasLeft = true;
    link?.close();
    if (current === link) current = undefined;
    screen.leave?.();
  }
  return { ...screen, leave };
}

/** W1: whether the battle's end leaves its secrets as they are. @param {View} view */
export const isSealed = ({ setup }) => current?.isSealed() ?? setup.reveal === "after_war";

/** For a dialog that ends the battle or takes a secret: when all will read the secrets. @param {View} view */
export const revealText = (view) => t(isSealed(view) ? "sealing.after_war" : "sealing.at_the_end");
