// The bar under the thumb: which plan is open, and its done mark.

import { button, confirm, iconButton } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { toast } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { ownPieces } from "../deploying.js";
import { openPlan, select } from "../desk.js";
import {
  deployOf,
  hasClosed,
  isDone,
  isEmpty,
  openHalfTurns,
  ordersOf,
  viewOf,
  writePlan,
} from "../plans.js";
import { DEPLOYMENT, isRegiment, isStanding, MUSTER } from "../terms.js";
import { stageName } from "../words.js";
import { sendArmyButton } from "./muster.js";

/** @import { Seated } from "../desk.js" */

/** @param {Seated} table @param {unknown} [first] A button to put before the others. */
export function planBar(table, first = nothing) {
  const { game, desk, side, halfTurn } = table;
  const open = openHalfTurns(viewOf(game), side);
  const index = open.indexOf(halfTurn);
  /** @param {"left" | "right"} arrow @param {number | undefined} turn */
  const turnTo = (arrow, turn) => {
    const go = () => openPlan(desk, turn ?? null);
    const label =
      turn === undefined ? t("plan.no_more") : t("plan.go_to", { stage: stageName(turn) });
    return iconButton(arrow, label, go, { disabled: turn === undefined, repeats: true });
  };
  return html`<footer class="bar">
    ${first}${turnTo("left", open[index - 1])}
    ${halfTurn === MUSTER ? sendArmyButton(table) : doneButton(table)}
    ${turnTo("right", open[index + 1])}
  </footer>`;
}

/** @param {Seated} table */
function doneButton(table) {
  const { game, seat, halfTurn, desk } = table;
  const done = isDone(game, seat, halfTurn);
  const regiments = ownPieces(table).filter(isRegiment);
  const deploying = halfTurn === DEPLOYMENT;
  const toggle = () => {
    select(desk, null);
    mark(table, { done: !done });
  };
  const label = html`<span class="lines">
    <strong>${t(done ? "plan.is_done" : "plan.done")}</strong><small>${stageName(halfTurn)}</small>
  </span>`;
  return button(label, toggle, {
    look: done ? "done" : "done primary",
    icon: done ? "check" : undefined,
    pressed: done,
    about: `${seat} ${halfTurn}`,
    disabled: deploying && !done && !(regiments.length > 0 && regiments.every(isStanding)),
  });
}

/**
 * Whether the plan is empty is known only once the order tapped just before has been stored.
 * @param {Seated} table @param {{done: boolean, mayBeEmpty?: boolean}} wish
 */
function mark(table, { done, mayBeEmpty }) {
  const { game, seat, halfTurn } = table;
  const stage = stageName(halfTurn);
  writePlan(game, seat, halfTurn, () => {
    const plan = halfTurn === DEPLOYMENT ? deployOf(game, seat) : ordersOf(game, seat, halfTurn);
    if (hasClosed(game, halfTurn)) toast(t("plan.closed", { stage }));
    else if (done && !mayBeEmpty && plan.type === "orders" && isEmpty(plan)) askIfMeant(table);
    else return { ...plan, done };
  });
}

/** @param {Seated} table */
function askIfMeant(table) {
  const title = t("plan.empty_title", { stage: stageName(table.halfTurn) });
  confirm({ title, text: t("plan.empty_text"), verb: t("plan.done_empty") }, () =>
    mark(table, { done: true, mayBeEmpty: true }),
  );
}
