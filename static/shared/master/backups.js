// Tells the master of backups that fail. He may not see the lobby for hours.

import { button, notice } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { redraw } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { fetchLaptop } from "./laptop.js";

/** @import { Place } from "./laptop.js" */

/** Half the time between two backups. */
const ASK_EVERY_MS = 60_000;

/** @type {Place[]} */
let failing = [];
/** @type {Set<string>} The paths that he has put away, until they work again. */
let dismissed = new Set();
let askedMs = -Infinity;

/** @param {Place} place @param {unknown} [control] */
export const backupFailure = ({ path, problem = "" }, control = nothing) =>
  notice(
    "warn",
    html`<p class="laptop-path">${t("laptop.backup_failed", { path, problem })}</p>${control}`,
  );

/** @param {{backups: Place[]}} laptop */
function keep({ backups }) {
  const hadAny = failing.length > 0;
  failing = backups.filter(({ problem }) => problem);
  dismissed = new Set(failing.map(({ path }) => path).filter((path) => dismissed.has(path)));
  if (hadAny || failing.length > 0) redraw();
}

/** Each ping's answer redraws a game, so no timer is needed. @param {import("../../sync/replica.js").Replica<any, any>} game */
export function failingBackups(game) {
  if (!game.online || game.isHeld) {
    // The server may come back with another stick.
    askedMs = -Infinity;
    return nothing;
  }
  if (performance.now() - askedMs > ASK_EVERY_MS) {
    askedMs = performance.now();
    // The game itself tells of a server that cannot be reached.
    fetchLaptop(game.credential).then(keep, () => {});
  }
  return failing
    .filter(({ path }) => !dismissed.has(path))
    .map((place) =>
      backupFailure(
        place,
        button(t("close"), () => dismissed.add(place.path)),
      ),
    );
}
