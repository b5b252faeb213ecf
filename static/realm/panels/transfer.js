// R3: moves money between the treasury and a purse, or units between a garrison and a noble.

import { button } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { closeDialog } from "../../ui/screen.js";
import { stepper } from "../../ui/stepper.js";
import { html } from "../../vendor/lit-html/lit-html.js";
import { give } from "../orders.js";
import { deedText } from "../words.js";
import { askAboutOrder } from "./asking.js";
import { trend } from "./status.js";

/** @import { Plan, Context } from "../context.js" */
/** @import { Order } from "../types.js" */

/** @param {Context} context @param {Plan} plan @param {Extract<Order, {do: "load" | "take"}>} offered */
export function openTransfer(context, plan, offered) {
  const { land, faction } = plan;
  const noble = land.nobles[offered.noble];
  const [his, stock] =
    offered.do === "load"
      ? [land.purses[noble.id], land.treasuries[faction]]
      : [noble.units, land.districts[noble.at ?? ""].garrison];
  let wanted = his;
  const want = (/** @type {number} */ value) => {
    wanted = value;
  };
  /** @returns {Order} */
  const order = () =>
    offered.do === "load"
      ? { ...offered, amount: wanted - his }
      : { ...offered, units: wanted - his };
  function agree() {
    closeDialog();
    give(context.realm, plan, order());
  }
  const title = t(`realm.transfer.${offered.do}`);
  const body =
    () => html`${stepper(t(`realm.transfer.${offered.do}.his`), wanted, want, { most: his + stock })}
    <div class="row">
      ${button(t("realm.transfer.none"), () => want(0))}
      ${button(t("realm.transfer.all"), () => want(his + stock))}
    </div>
    <p aria-live="polite">${t(`realm.transfer.${offered.do}.stock`)}: <b>${trend(stock, stock + his - wanted)}</b></p>
    ${button(deedText(land, order()), agree, { look: "primary", disabled: wanted === his })}`;
  askAboutOrder(context, `${noble.name} · ${title}`, body);
}
