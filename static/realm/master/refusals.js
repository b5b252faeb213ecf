// Rulings that the server did not accept, and how each can be sent again (S6).

import { button } from "../../ui/controls.js";
import { explain, t } from "../../ui/i18n.js";
import { dismissButton, dismissIfResent, refusalOf } from "../../ui/refusals.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { lengthText } from "../../war/words.js";
import { viewOf } from "../orders.js";
import { whyText } from "../words.js";
import { isRuling, openDecree, ruler } from "./rulings.js";
import { undone } from "./taking-back.js";
import { rulingText, startText } from "./wording.js";

/** @import { Card } from "../../master/cards.js" */
/** @import { Stored, Trouble } from "../../sync/types.js" */
/** @import { Command, Realm, Ruling } from "../types.js" */

/** B1, B2: what a reason overrides. */
const OF_THE_CALENDAR = ["too_soon", "too_close", "already_declared"];

/** @param {Realm} realm @returns {Card[]} */
export const refusedRulings = (realm) =>
  realm.refused.flatMap((one) => (isRuling(one.command) ? card(realm, one, one.command) : []));

/** @param {Trouble} refusal */
function causeOf({ code, params = {} }) {
  if (code === "moved_on") return t("decree.moved_on");
  if (code === "attack_fails") return `${explain({ code })} ${whyText(String(params.why))}`;
  if (!params.earliest_ms) return explain({ code, params });
  const earliest = startText(Number(params.earliest_ms));
  return explain({ code, params: { earliest, length: lengthText(Number(params.minutes)) } });
}

/** @param {Realm} realm @param {Stored<Command>} stored @param {Ruling} ruling @returns {Card} */
function card(realm, stored, ruling) {
  const view = viewOf(realm);
  const { code, params } = refusalOf(stored);
  const putAway = () => dismissIfResent(realm, stored);
  const send = (/** @type {Ruling} */ again) => ruler(realm)(again).then(putAway);
  const answers = [dismissButton(realm, stored)];
  if (code === "moved_on")
    answers.push(button(t("inbox.confirm"), () => send(ruling), { look: "primary" }));
  if (
    OF_THE_CALENDAR.includes(code) &&
    (ruling.type === "declare" || ruling.type === "reschedule")
  ) {
    const verb = t("decree.override");
    const override = () =>
      openDecree(realm, {
        title: verb,
        verb,
        fields: () =>
          html`<p>${rulingText(view, ruling)}</p><p class="hint">${t("decree.reason_overrides")}</p>`,
        isReady: (reason) => reason !== "",
        write: () => [ruling],
        stored: putAway,
      });
    answers.push(button(verb, override));
    const starts_ms = Number(params.earliest_ms);
    if (starts_ms) {
      const take = t("war.use_time", { time: startText(starts_ms) });
      answers.push(button(take, () => send({ ...ruling, starts_ms }), { look: "primary" }));
    }
  }
  const reason = "reason" in ruling && ruling.reason;
  return {
    key: stored.id,
    title: t(code === "moved_on" ? "inbox.to_confirm" : "inbox.refused"),
    subject: causeOf({ code, params }),
    body: html`<p>${rulingText(view, ruling)}</p>
      ${ruling.type === "take_back" ? undone(view, ruling.entry) : nothing}
      ${reason ? html`<blockquote>${reason}</blockquote>` : nothing}`,
    answers,
  };
}
