// The master's inbox. An answered card disappears at once, even with no link (S6).

import { codesButton } from "../../shared/master/codes.js";
import { cards, unsentRulings } from "../../shared/master/inbox.js";
import { button } from "../../ui/controls.js";
import { t, timeOfDay } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { impulseKey } from "../context.js";
import { viewOf } from "../orders.js";
import { factionName } from "../words.js";
import { battlesAhead, battlesFought } from "./battles.js";
import { diceWanted } from "./dice.js";
import { drafts, missedEnds } from "./drafts.js";
import { blazon, factionsOf } from "./fields.js";
import { refusedRulings } from "./refusals.js";
import { impulseEnder, isEnd, isEnding, isPaused, isRuling, queued } from "./rulings.js";
import { endText, rulingText } from "./wording.js";

/** @import { Card } from "../../shared/master/inbox.js" */
/** @import { Context } from "../context.js" */
/** @import { Realm } from "../browser-types.js" */
/** @import { Faction } from "../types.js" */

/** What holds the game up comes first. @param {Realm} realm */
export const waiting = (realm) => [
  ...refusedRulings(realm),
  ...diceWanted(realm),
  ...silence(realm),
  ...battlesFought(realm),
  ...missedEnds(realm),
  ...drafts(realm).his,
];

/** While he looks at a district or a noble, only what cannot wait stays. @param {Context} context */
export function panelInbox({ realm, selected }) {
  if (!selected.district && !selected.noble) return inbox(realm);
  return [unsent(realm), cards([...refusedRulings(realm), ...diceWanted(realm)])];
}

/** @param {Realm} realm */
export function inbox(realm) {
  const { theirs } = drafts(realm);
  const others = html`<details class="answered">
    <summary>${t("decree.their_drafts")}</summary>
    <div class="stack">${cards(theirs)}</div>
  </details>`;
  const all = [...waiting(realm), ...gathering(realm), ...battlesAhead(realm)];
  return [unsent(realm), cards(all), theirs.length ? others : nothing];
}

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
  if (clock.state !== "expired" || !land.impulse || isPaused(realm) || isEnding(realm)) return [];
  const { faction } = land.impulse;
  return [
    {
      key: `silence ${impulseKey(land)}`,
      title: t("inbox.silent"),
      subject: factionName(land, faction),
      body: html`<p>${t("decree.silent_text")}</p>${presence(realm, faction)}`,
      answers: [button(t("inbox.close_now"), impulseEnder(realm))],
    },
  ];
}

/** @param {Realm} realm */
function unsent(realm) {
  const texts = queued(realm).flatMap((one) => {
    if (isEnd(one)) return endText(viewOf(realm), one);
    return isRuling(one) ? rulingText(realm, one) : [];
  });
  return unsentRulings(realm, texts, String);
}
