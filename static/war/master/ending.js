// Ending the war, and taking its end back (W14).

import { notice } from "../../ui/controls.js";
import { choice } from "../../ui/fields.js";
import { t } from "../../ui/i18n.js";
import { openDialog } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { openForm } from "../forms.js";
import { banner, battlesOf, frontOf, frontsHeld, isOn, PARTIES, sides, viewOf } from "../words.js";
import { reasonField, reasonIn } from "./rulings.js";

/** @import { War } from "../browser-types.js" */
/** @import { Party, View } from "../types.js" */

/** With the hand-overs that are still on this device, since they run first. @param {War} war @returns {View} */
export function countedView(war) {
  const view = viewOf(war);
  const owners = { ...view.owners };
  for (const { command } of war.outbox)
    if (command.type === "hand_over") owners[command.front] = command.owner;
  return { ...view, owners };
}

/** @param {View} view */
export const frontsCount = (view) => html`<p class="row war-count">${t("war.fronts")}:
  ${PARTIES.map((one) => html`<span>${banner(view, one)} <b>${frontsHeld(view, one)}</b></span>`)}
</p>`;

/** It offers the side that holds more fronts. @param {War} war */
export function openEnding(war) {
  const view = countedView(war);
  const title = t("war.end");
  const battles = battlesOf(view);
  const on = battles.find(isOn);
  if (on) {
    const text = t("war.end.battle_first", { front: frontOf(view, on.number) });
    return openDialog({ title: () => title, body: () => notice("warn", text) });
  }
  let winner = PARTIES.find((one) => 2 * frontsHeld(view, one) > Object.keys(view.owners).length);
  /** @type {[Party | undefined, string][]} */
  const winners = [...sides(view), [undefined, t("war.end.draw")]];
  const warnings = [
    battles.some((one) => one.sealed && one.stage === "opened") && t("war.end.unseals"),
    battles.some((one) => one.stage === "declared") && t("war.end.calls_off"),
  ].filter(Boolean);
  const fields = () => html`${frontsCount(view)}
    ${choice(t("ending.winner"), winners, winner, (one) => (winner = one))}
    ${reasonField(t("war.end.words"), false)}
    ${warnings.length ? notice("warn", warnings.join(" ")) : nothing}`;
  openForm(war, { title, verb: title, fields }, (given) => ({
    type: "end_war",
    winner,
    owners: view.owners,
    reason: reasonIn(given),
  }));
}

/** @param {War} war */
export function openResuming(war) {
  const title = t("war.resume");
  const fields = () => html`<p>${t("war.resume.text")}</p>${reasonField(t("war.reason"), true)}`;
  openForm(war, { title, verb: title, fields, needsReason: true }, (given) => ({
    type: "resume_war",
    reason: reasonIn(given),
  }));
}
