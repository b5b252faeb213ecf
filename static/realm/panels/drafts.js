// S5: the orders that came back unrun, to be given again or dropped.

import { button, iconButton } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { roundToPlan } from "../hints/index.js";
import { draftsOf, giveAgain, withdraw } from "../orders.js";
import { orderText } from "../words.js";

/** @import { Context } from "../context.js" */
/** @import { Order, Returned } from "../types.js" */

/** @typedef {{id: string, order: Order, cause: Returned["cause"], round: number}} Offered */

/** @param {Offered} draft */
const isEnd = ({ order }) => order.do === "end";

/** @param {Offered} draft */
const keyOf = ({ id, round }) => `${id}/${round}`;

/** Nothing for the master, whose inbox has them. @param {Context} context */
export function drafts({ realm, view, plan, master }) {
  if (!plan || master) return nothing;
  const { land, faction, waiting } = plan;
  // Each is offered for its own round, or else for the next in which it can still run.
  const all = draftsOf(realm, faction).map(({ given: { id, order, round }, cause }) => ({
    id,
    order,
    cause,
    round: roundToPlan(view.land, faction, waiting, round),
  }));
  if (all.length === 0) return nothing;
  /** @param {Offered[]} some */
  const again = (some) => () => giveAgain(realm, faction, some);
  /** @param {Offered[]} some */
  const drop = (some) => () =>
    withdraw(
      realm,
      faction,
      some.map(({ id }) => id),
    );
  /** @param {Offered} draft */
  function row(draft) {
    const order = orderText(land, draft.order);
    const fate = isEnd(draft) ? "realm.draft.not_again" : "realm.draft.for_round";
    return html`<li class="item" data-about=${keyOf(draft)}>
      <span class="lines"><b>${order}</b>
        <span>${t(`realm.draft.${draft.cause}`)} ${t(fate, { round: draft.round })}</span></span>
      ${isEnd(draft) ? nothing : iconButton("play", t("realm.draft.again", { order }), again([draft]), { look: "bare" })}
      ${iconButton("trash", t("realm.draft.drop", { order }), drop([draft]), { look: "bare" })}
    </li>`;
  }
  return html`<section class="notice warn realm-returned">
    <h2>${t("realm.drafts")}</h2>
    <ul class="list">${all.map(row)}</ul>
    <div class="row" data-about=${all.map(keyOf).join()}>
      ${all.every(isEnd) ? nothing : button(t("realm.drafts.again"), again(all), { look: "primary" })}
      ${button(t("realm.drafts.drop"), drop(all))}
    </div>
  </section>`;
}
