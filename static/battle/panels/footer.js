// The bottom bar: which plan is open, and its done mark.

import { button, confirm, iconButton } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { toast } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { openPlan, select } from "../context.js";
import { ownPieces } from "../deploying.js";
import {
  deployOf,
  hasClosed,
  isDone,
  isEmpty,
  isFinal,
  openHalfTurns,
  ordersOf,
  viewOf,
  writePlan,
} from "../plans.js";
import { DEPLOYMENT, isRegiment, isStanding, MUSTER } from "../terms.js";
import { stageName } from "../words.js";
import { sendArmyButton } from "./muster.js";
import { markRead } from "./news.js";

/** @import { Seated } from "../context.js" */

/** @param {Seated} context @param {unknown} [first] A button to put before the others. */
export function planBar(context, first = nothing) {
  const { game, ui, side, halfTurn } = context;
  const open = openHalfTurns(viewOf(game), side);
  const index = open.indexOf(halfTurn);
  /** @param {"left" | "right"} arrow @param {number | undefined} turn */
  const turnTo = (arrow, turn) => {
    const go = () => openPlan(ui, turn ?? null);
    const label =
      turn === undefined ? t("plan.no_more") : t("plan.go_to", { stage: stageName(turn) });
    return iconButton(arrow, label, go, { disabled: turn === undefined, repeats: true });
  };
  return html`<footer class="bar">
    ${first}${turnTo("left", open[index - 1])}
    ${halfTurn === MUSTER ? sendArmyButton(context) : doneButton(context)}
    ${turnTo("right", open[index + 1])}
  </footer>`;
}

/** @param {Seated} context */
function doneButton(context) {
  const { game, seat, halfTurn, ui } = context;
  const isOpen = !isFinal(game, halfTurn);
  const done = !isOpen || isDone(game, seat, halfTurn);
  const regiments = ownPieces(context).filter(isRegiment);
  const deploying = halfTurn === DEPLOYMENT;
  const toggle = () => {
    select(ui, null);
    mark(context, { done: !done });
  };
  const label = html`<span class="lines">
    <strong>${t(done ? "plan.is_done" : "plan.done")}</strong><small>${stageName(halfTurn)}</small>
  </span>`;
  return button(label, toggle, {
    look: done ? "done" : "done primary",
    icon: done ? "check" : undefined,
    pressed: done,
    about: `${seat} ${halfTurn}`,
    disabled:
      !isOpen || (deploying && !done && !(regiments.length > 0 && regiments.every(isStanding))),
  });
}

/**
 * Whether the plan is empty is known only once the order tapped just before has been stored.
 * @param {Seated} context @param {{done: boolean, mayBeEmpty?: boolean}} wish
 */
function mark(context, { done, mayBeEmpty }) {
  const { game, seat, halfTurn } = context;
  const stage = stageName(halfTurn);
  writePlan(game, seat, halfTurn, () => {
    const plan = halfTurn === DEPLOYMENT ? deployOf(game, seat) : ordersOf(game, seat, halfTurn);
    if (hasClosed(game, halfTurn)) toast(t("plan.closed", { stage }));
    else if (done && !mayBeEmpty && plan.type === "orders" && isEmpty(plan)) askIfMeant(context);
    else {
      // He has answered the news, and the next must not open with the same losses.
      if (done && halfTurn > DEPLOYMENT && halfTurn === viewOf(game).moment.turn) markRead(game);
      return { ...plan, done };
    }
  });
}

/** @param {Seated} context */
function askIfMeant(context) {
  const title = t("plan.empty_title", { stage: stageName(context.halfTurn) });
  confirm({ title, text: t("plan.empty_text"), verb: t("plan.done_empty") }, () =>
    mark(context, { done: true, mayBeEmpty: true }),
  );
}
