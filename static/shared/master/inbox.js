// What the master's inbox is made of, in a battle and in a realm.

import { button, notice } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { openDialog } from "../../ui/screen.js";
import { repeat } from "../../vendor/lit-html/directives/repeat.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { sendByCourier } from "../game/entries.js";

/** @import { Replica } from "../../sync/replica.js" */
/** @typedef {{key: string, title: string, subject: string, body?: unknown, answers: unknown[]}} Card */

/** Keyed, so that the focus never passes to the next card's button. @param {Card[]} list */
export const cards = (list) =>
  repeat(
    list,
    ({ key }) => key,
    ({
      key,
      title,
      subject,
      body,
      answers,
    }) => html`<section class="card stack inbox-card" aria-label=${title} data-about=${key}>
      <h2>${title} <small>${subject}</small></h2>
      ${body}
      <div class="row">${answers}</div>
    </section>`,
  );

/**
 * Stays in sight whatever the panel shows.
 * @param {() => Card[]} waiting @param {() => unknown} inbox
 */
export function inboxButton(waiting, inbox) {
  const count = waiting().length;
  const body = () =>
    html`${waiting().length ? nothing : html`<p class="hint">${t("inbox.empty")}</p>`}${inbox()}`;
  const label = html`<span class="row">${icon("inbox")}<b class="inbox-count">${count}</b></span>
    <span>${t("inbox.title")}</span>`;
  return button(label, () => openDialog({ title: () => t("inbox.title"), body }), {
    look: count ? "inbox-button some" : "inbox-button",
  });
}

/**
 * The rulings in the outbox. With a link they are gone before they could be read.
 * @template Ruling
 * @param {Replica<any, any>} game @param {Ruling[]} rulings @param {(ruling: Ruling) => string} textOf
 */
export function unsentRulings(game, rulings, textOf) {
  if (rulings.length === 0 || (game.online && !game.trouble)) return nothing;
  return notice(
    "warn",
    html`<strong>${t("inbox.queued")}</strong>
      <ul class="queued">${rulings.map((one) => html`<li>${textOf(one)}</li>`)}</ul>
      ${sendByCourier(game)}`,
  );
}
