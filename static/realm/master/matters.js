// All that waits on the master's word. What he has answered leaves at once, link or no link (S6).

import { codesButton } from "../../master/codes.js";
import { button, notice } from "../../ui/controls.js";
import { t, timeOfDay } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { openDialog } from "../../ui/screen.js";
import { repeat } from "../../vendor/lit-html/directives/repeat.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { viewOf } from "../orders.js";
import { factionName } from "../words.js";
import { battlesAhead, battlesFought } from "./battles.js";
import { diceWanted } from "./dice.js";
import { drafts } from "./drafts.js";
import { blazon, factionsOf } from "./fields.js";
import { refusedRulings } from "./refusals.js";
import { isPaused, isRuling, queued, ruler } from "./rulings.js";
import { rulingText } from "./wording.js";

/** @import { Card } from "../../master/matters.js" */
/** @import { Table } from "../table.js" */
/** @import { Faction, Realm } from "../types.js" */

/** What holds the game up comes first. @param {Realm} realm */
export const waiting = (realm) => [
  ...refusedRulings(realm),
  ...diceWanted(realm),
  ...silence(realm),
  ...battlesFought(realm),
  ...drafts(realm),
];

/** @param {Realm} realm */
const everything = (realm) => [...waiting(realm), ...gathering(realm), ...battlesAhead(realm)];

/** While he looks at a district or a noble, only the answers to his own rulings stay. @param {Table} table */
export function matters({ realm, selected }) {
  const shown =
    selected.district || selected.noble
      ? [...refusedRulings(realm), ...diceWanted(realm)]
      : everything(realm);
  return html`${unsent(realm)} ${cards(shown)}`;
}

/** @param {Realm} realm */
export function openInbox(realm) {
  function body() {
    const all = everything(realm);
    return [unsent(realm), all.length ? cards(all) : html`<p class="hint">${t("inbox.empty")}</p>`];
  }
  openDialog({ title: () => t("inbox.title"), body });
}

/** Keyed, so that the focus never passes to the next matter's button. @param {Card[]} list */
const cards = (list) =>
  repeat(
    list,
    ({ key }) => key,
    ({
      title,
      subject,
      body,
      answers,
    }) => html`<section class="card stack matter" aria-label=${title}>
      <h2>${title} <small>${subject}</small></h2>
      ${body}
      <div class="row">${answers}</div>
    </section>`,
  );

/** @param {Realm} realm @param {string} faction */
function presence(realm, faction) {
  if (!viewOf(realm).phones.includes(faction))
    return html`<span class="hint">${t("decree.no_phone")}</span>`;
  const heardMs = realm.heardMs[faction];
  const text = heardMs
    ? t("master.seat.heard_at", { time: timeOfDay(heardMs) })
    : t("master.seat.phone");
  return html`<span class="realm-blazon">${icon("phone")}${text}</span>`;
}

/** Which factions have a phone. @param {Realm} realm */
export function seats(realm) {
  const row = (/** @type {Faction} */ faction) =>
    html`<li>${blazon(faction)}${presence(realm, faction.id)}</li>`;
  return html`<ul class="realm-seats">${factionsOf(viewOf(realm).land).map(row)}</ul>`;
}

/** @param {Realm} realm @returns {Card[]} */
function gathering(realm) {
  const { impulse, result } = viewOf(realm).land;
  if (impulse || result) return [];
  const [title, subject] = [t("decree.gathering"), t("decree.gathering_text")];
  return [{ key: "gathering", title, subject, body: seats(realm), answers: [codesButton(realm)] }];
}

/** S4. @param {Realm} realm @returns {Card[]} */
function silence(realm) {
  const { clock, land } = viewOf(realm);
  if (clock.state !== "expired" || !land.impulse || isPaused(realm)) return [];
  const { faction, round } = land.impulse;
  const isEnding = queued(realm).some(
    (one) =>
      one.type === "give" &&
      one.order.do === "end" &&
      one.faction === faction &&
      one.round === round,
  );
  if (isEnding) return [];
  const end = () => ruler(realm)({ type: "give", faction, round, order: { do: "end" } });
  return [
    {
      key: "silence",
      title: t("inbox.silent"),
      subject: factionName(land, faction),
      body: html`<p>${t("decree.silent_text")}</p>${presence(realm, faction)}`,
      answers: [button(t("inbox.close_now"), end)],
    },
  ];
}

/** With a link they are gone before they could be read. @param {Realm} realm */
function unsent(realm) {
  const rulings = queued(realm).filter(isRuling);
  if (rulings.length === 0 || (realm.online && !realm.trouble)) return nothing;
  return notice(
    "warn",
    html`<strong>${t("inbox.queued")}</strong>
      <ul class="queued">${rulings.map((one) => html`<li>${rulingText(viewOf(realm), one)}</li>`)}</ul>`,
  );
}
