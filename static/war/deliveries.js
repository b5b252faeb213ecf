// S9: the commands that are still on this device, and those that were refused.

import { timeText } from "../shared/calendar/times.js";
import { sendByCourier } from "../shared/game/entries.js";
import { button, notice } from "../ui/controls.js";
import { t } from "../ui/i18n.js";
import { dismissButton, dismissIfResent, refusalOf } from "../ui/refusals.js";
import { toast } from "../ui/screen.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { changeText, rosterChangeText, warEndText } from "./changes.js";
import { isPost } from "./dispatches/post.js";
import { send } from "./forms.js";
import { nextFreeMs } from "./timing.js";
import { banner, frontOf, isMaster, nowOf, refusalText, seatName, viewOf } from "./words.js";

/** @import { Stored } from "../sync/browser-types.js" */
/** @import { War } from "./browser-types.js" */
/** @import { WarTools } from "./master/index.js" */
/** @import { Command, Post, View } from "./types.js" */

/** @typedef {Exclude<Command, Post>} Shown The dispatches have a place of their own. */

/** @param {Stored<Command>[]} stored */
const shown = (stored) =>
  /** @type {Stored<Shown>[]} */ (stored.filter(({ command }) => !isPost(command)));

/** @param {War} war @param {WarTools} [tools] */
export const deliveries = (war, tools) => [
  ...shown(war.outbox).map(({ command }) =>
    notice(
      "warn",
      html`<strong class="in-lines">${commandText(viewOf(war), command)}</strong>
      <p>${t(command.type === "declare" ? "war.unsent_declaration" : "war.unsent")}</p>`,
    ),
  ),
  unsentAcknowledgement(war),
  sendByCourier(war),
  ...shown(war.refused).map((refused) => returned(war, refused, tools)),
];

/** It counts as unsent, although nobody wrote it. @param {War} war */
function unsentAcknowledgement(war) {
  const waits = war.isCutOff && war.outbox.some(({ command }) => command.type === "acknowledge");
  return waits && !isMaster(war) ? html`<p class="hint">${t("told.unsent")}</p>` : nothing;
}

/** @param {View} view @param {Shown} command */
function commandText(view, command) {
  if (command.type === "change_roster") return rosterChangeText(view, command);
  if (command.type === "change_war") return changeText(view, command);
  if (command.type === "end_war") return warEndText(view, command.winner);
  const { names, fronts, time_zone } = view.setup;
  // A front may have several battles, so one that is called off is named by its time too.
  const isOff = command.type === "cancel" || command.type === "withdraw";
  const { starts_ms } = isOff ? view.battles[command.battle] : { starts_ms: 0, ...command };
  const party = command.type === "hand_over" ? command.owner : "party" in command && command.party;
  const place = "battle" in command ? frontOf(view, command.battle) : "";
  return t(`war.command.${command.type}`, {
    front: "front" in command ? fronts[command.front].name : place,
    time: starts_ms ? timeText(starts_ms, time_zone) : t("war.at_once"),
    side: party ? names[party] : "",
    seat: "seat" in command ? seatName(view, command.seat) : "",
  });
}

/** Says so if the time that was asked for has passed meanwhile. @param {War} war @param {Command} command @param {() => void} again */
function confirmButton(war, command, again) {
  const isPast = "starts_ms" in command && Number(command.starts_ms) < nowOf(war);
  return button(t(isPast ? "war.open_now" : "war.confirm"), again);
}

/** @type {Set<string>} The ids of the refusals that have been drawn. */
const drawn = new Set();

/** A new refusal is at the top of the page, which may be scrolled away. @param {Stored<Shown>} refused */
function pointOut({ id }) {
  if (!drawn.has(id) && scrollY > 0) toast(t("war.refused_above"));
  drawn.add(id);
}

/** @param {War} war @param {Stored<Shown>} refused @param {WarTools} [tools] */
function returned(war, refused, tools) {
  pointOut(refused);
  const { command } = refused;
  const view = viewOf(war);
  const { params, code: given } = refusalOf(refused);
  const heading = html`<strong class="in-lines">${t("news.refused", { what: commandText(view, command) })}</strong>`;
  if (command.type === "change_war" && given === "edit_clashed") {
    return notice("bad", [heading, tools?.clashAnswers(war, refused, command)]);
  }
  const moved = "battle" in command ? command.battle : undefined;
  // Confirming cannot help a ruling on a battle that has since opened or been called off.
  const isGone = moved && view.battles[moved].stage !== "declared";
  const code = given === "moved_on" && isGone ? "not_declared" : given;
  const again = (/** @type {Command} */ next) => async () => {
    await send(war, next);
    dismissIfResent(war, refused);
  };
  // The earliest time may itself have become too soon while the refusal waited to be read.
  const starts_ms =
    !view.end && params.earliest_ms && nextFreeMs(war, Number(params.earliest_ms), moved);
  const later = t("war.use_time", {
    time: starts_ms ? timeText(Number(starts_ms), view.setup.time_zone) : "",
  });
  // He confirms the war's end over the fronts' count as it is now.
  const counted = command.type === "end_war" ? tools?.countedView(war) : undefined;
  const confirmed = counted ? { ...command, owners: counted.owners } : command;
  return notice(
    "bad",
    html`${heading}
      <p>${refusalText(view, { code, params })}</p>
      ${"reason" in command && command.reason ? html`<blockquote>${command.reason}</blockquote>` : nothing}
      ${command.type === "hand_over" ? html`<p>${t("founding.owner")}: ${banner(view, view.owners[command.front])}</p>` : nothing}
      ${counted ? tools?.frontsCount(counted) : nothing}
      <div class="row" data-about=${refused.id}>
        ${starts_ms ? button(later, again(/** @type {Command} */ ({ ...command, starts_ms }))) : nothing}
        ${code === "moved_on" ? confirmButton(war, command, again(confirmed)) : nothing}
        ${dismissButton(war, refused)}
      </div>`,
  );
}
