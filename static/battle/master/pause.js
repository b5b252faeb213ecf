// Pause and Resume, in the master's panel and beside whatever he is changing.

import { button, iconButton } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { viewOf } from "../plans.js";
import { queued, rulingSender } from "./rulings.js";

/** @import { Game } from "../browser-types.js" */

/** Reflects his queued rulings, so that he can undo them with no link. @param {Game} game */
export function pauseButton(game, { small = false } = {}) {
  const { clock } = viewOf(game);
  const last = queued(game)
    .filter(({ type }) => type === "pause" || type === "resume")
    .at(-1);
  // A wait for the master ends by itself.
  const paused = last ? last.type === "pause" : clock.state === "paused" && clock.cause !== "dice";
  const type = paused ? "resume" : "pause";
  const label = t(`command.${type}`);
  const icon = paused ? "play" : "pause";
  const send = () => rulingSender(game)({ type });
  const disabled = clock.state === "stopped";
  return small
    ? iconButton(icon, label, send, { disabled })
    : button(label, send, { icon, look: paused ? "primary" : "", disabled });
}
