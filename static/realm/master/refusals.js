// Rulings that the server did not accept, and how each can be sent again (S6).

import { lengthText } from "../../shared/calendar/times.js";
import { CLASHED } from "../../shared/master/clash.js";
import { button } from "../../ui/controls.js";
import { explain, t } from "../../ui/i18n.js";
import { dismissButton, dismissIfResent, refusalOf } from "../../ui/refusals.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { viewOf } from "../orders.js";
import { whyText } from "../words.js";
import { amendedLand, isRuling, openRulingForm, rulingSender } from "./rulings.js";
import { changesOf, clashes, hasClashingCount, lacksSubject, renewed } from "./stale.js";
import { takingBack, undoable, undoneFrom, undoneList } from "./taking-back.js";
import { changeText, rulingText, startText } from "./wording.js";

/** @import { Card } from "../../shared/master/inbox.js" */
/** @import { Stored, Trouble } from "../../sync/browser-types.js" */
/** @import { Realm } from "../browser-types.js" */
/** @import { Command, Ruling } from "../types.js" */

/** B1, B2: what a reason overrides. */
const CALENDAR_REFUSALS = ["too_soon", "too_close", "already_declared"];

/** @param {Realm} realm @returns {Card[]} */
export const refusedRulings = (realm) =>
  realm.refused.flatMap((one) => (isRuling(one.command) ? card(realm, one, one.command) : []));

/** @param {Trouble} refusal */
function causeOf({ code, params = {} }) {
  if (code === "attack_fails") return `${explain({ code })} ${whyText(String(params.why))}`;
  if (!params.earliest_ms) return explain({ code, params });
  const earliest = startText(Number(params.earliest_ms));
  return explain({ code, params: { earliest, length: lengthText(Number(params.minutes)) } });
}

/** @typedef {{subject: string, body?: unknown, answers: unknown[]}} Question */

/** @param {Realm} realm @param {Extract<Ruling, {type: "take_back"}>} ruling @param {(again: Ruling) => unknown} send @returns {Question} */
function staleTakingBack(realm, ruling, send) {
  const view = viewOf(realm);
  const first = undoable(realm).find(({ number, index }) =>
    ruling.lines ? number === ruling.lines[0] : index === ruling.entry,
  );
  if (!first) return { subject: t("decree.already_taken_back"), answers: [] };
  const lines = undoneFrom(realm, first.index);
  const again = { ...ruling, ...takingBack(view, lines) };
  return {
    subject: t("decree.moved_on"),
    body: undoneList(view, lines),
    answers: [confirmButton(t("inbox.confirm"), again, send)],
  };
}

/** @param {Realm} realm @param {Ruling} ruling @param {(again: Ruling) => unknown} send @returns {Question} */
function staleRuling(realm, ruling, send) {
  if (ruling.type === "take_back") return staleTakingBack(realm, ruling, send);
  const view = { ...viewOf(realm), land: amendedLand(realm) };
  if (lacksSubject(view, ruling)) return { subject: t("decree.no_subject"), answers: [] };
  const clashing = changesOf(view, ruling).filter(clashes);
  const asGiven = renewed(view, ruling);
  const answers = [confirmButton(t("inbox.confirm"), asGiven, send)];
  if (clashing.length === 0) return { subject: t("decree.moved_on"), answers };
  const since = clashing.map(({ field, was, present }) =>
    changeText(view.land, field, was, present),
  );
  const body = html`<p class="realm-clash"><strong>${t("decree.since")}</strong> ${since.join("; ")}</p>`;
  if (!hasClashingCount(view, ruling)) return { subject: t("decree.clash"), body, answers };
  /** @param {string} verb @param {Ruling} again @param {string} [look] */
  function choice(verb, again, look) {
    const outcomes = changesOf(view, again)
      .filter(
        ({ field, wanted }) =>
          typeof wanted === "number" && clashing.some((one) => one.field === field),
      )
      .map(({ was, wanted }) => `${was} → ${wanted}`);
    return confirmButton(`${verb}: ${outcomes.join(", ")}`, again, send, look);
  }
  return {
    subject: t("decree.clash"),
    body,
    answers: [
      choice(t("decree.overwrite"), asGiven, ""),
      choice(t("decree.keep_both"), renewed(view, ruling, true)),
    ],
  };
}

/** @param {string} label @param {Ruling} again @param {(again: Ruling) => unknown} send */
const confirmButton = (label, again, send, look = "primary") =>
  button(label, () => send(again), { look, about: JSON.stringify(again) });

/** @param {Realm} realm @param {Stored<Command>} stored @param {Ruling} ruling @returns {Card} */
function card(realm, stored, ruling) {
  const { code, params } = refusalOf(stored);
  const isStale = code === "moved_on" || code === CLASHED;
  const dismiss = () => dismissIfResent(realm, stored);
  const send = (/** @type {Ruling} */ again) => rulingSender(realm)(again).then(dismiss);
  /** @type {Question} */
  const { subject, body, answers } = isStale
    ? staleRuling(realm, ruling, send)
    : { subject: causeOf({ code, params }), answers: [] };
  if (
    CALENDAR_REFUSALS.includes(code) &&
    (ruling.type === "declare" || ruling.type === "reschedule")
  ) {
    const verb = t("decree.override");
    const override = () =>
      openRulingForm(realm, {
        title: verb,
        verb,
        fields: () =>
          html`<p>${rulingText(realm, ruling)}</p><p class="hint">${t("decree.reason_overrides")}</p>`,
        isReady: (reason) => reason !== "",
        write: () => [ruling],
        stored: dismiss,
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
    title: t(isStale && answers.length ? "inbox.to_confirm" : "inbox.refused"),
    subject,
    body: html`<p>${rulingText(realm, ruling)}</p> ${body}
      ${reason ? html`<blockquote>${reason}</blockquote>` : nothing}`,
    answers: [dismissButton(realm, stored), ...answers],
  };
}
