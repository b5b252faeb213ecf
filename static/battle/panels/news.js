// What the player has not read yet: the log's new entries, and plans that were taken back.

import { button, notice } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { prefer, preference } from "../../ui/preferences.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { adviser } from "../adviser.js";
import { openPlan } from "../context.js";
import {
  heldPlan,
  isBound,
  isFinal,
  openHalfTurns,
  unsentPlan,
  viewOf,
  writePlan,
} from "../plans.js";
import { labelOf } from "../terms.js";
import { orderLine, stageName } from "../words.js";
import { logEntries } from "./log.js";

/** @import { Seated } from "../context.js" */
/** @import { Game } from "../browser-types.js" */
/** @import { Entry, Plan, View } from "../types.js" */

/** @param {Game} game */
export function markRead(game) {
  const { log, moment } = viewOf(game);
  prefer(`read/${game.place}`, `${moment.takebacks} ${Object.keys(log).length}`);
}

/** @param {Game} game @returns {Entry[]} */
export function unread(game) {
  const { log, moment } = viewOf(game);
  const entries = Object.values(log);
  const [takebacks, read] = (preference(`read/${game.place}`) ?? "0 0").split(" ").map(Number);
  // Taking back shortens the log, so the stored count of read entries may be too high.
  const takenBack = entries.map(({ type }) => type).lastIndexOf("taken_back");
  return entries.slice(takebacks === moment.takebacks ? read : Math.min(read, takenBack));
}

/** @param {Seated} context */
export function news(context) {
  const { game } = context;
  const entries = unread(game);
  if (entries.length === 0) return nothing;
  const advice = adviser();
  if (advice) return advice.newsCard(context, entries);
  return html`<section class="card stack news" aria-label=${t("news.title")}>
    ${logEntries(viewOf(game), entries)}
    ${button(t("news.read"), () => markRead(game), { icon: "check", about: String(entries.length) })}
  </section>`;
}

/** A plan's content, a line for each part. @param {View} view @param {Plan} plan */
export function planLines({ pieces }, plan) {
  if (plan.type === "muster")
    return [...(plan.army ?? []).map((kind) => t(`kind.${kind}`)), t(`bonus.${plan.bonus}`)];
  if (plan.type === "deploy")
    return Object.entries(plan.places).map(([id, cell]) => `${labelOf(id)}: ${cell}`);
  return plan.orders.map((order) => orderLine(pieces, order));
}

/** S5: plans written for a board that was taken back wait for their author. @param {Seated} context */
export function plansToConfirm({ game, ui, seat, side, halfTurn }) {
  const view = viewOf(game);
  return openHalfTurns(view, side).map((turn) => {
    const { plan, returned } = heldPlan(game, seat, turn) ?? {};
    if (!returned || !plan || plan.type === "muster") return nothing;
    if (unsentPlan(game, seat, turn) || isBound(game, seat, turn) || isFinal(game, turn))
      return nothing;
    const keep = () => writePlan(game, seat, turn, () => ({ ...plan, done: true }));
    const open = () => openPlan(ui, turn);
    return notice(
      "warn",
      html`<strong>${t("news.returned", { stage: stageName(turn) })}</strong>
        <ul>${planLines(view, plan).map((line) => html`<li>${line}</li>`)}</ul>
        <div class="row" data-about=${turn}>
          ${turn === halfTurn ? nothing : button(t("news.open_plan"), open)}${button(t("news.confirm_plan"), keep, { icon: "check" })}
        </div>`,
    );
  });
}
