// R14: an enemy is entering a fortress's district, and its owner decides whether to ambush him.

import { button, notice } from "../../ui/controls.js";
import { duration, t } from "../../ui/i18n.js";
import { stepper } from "../../ui/stepper.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { ambush } from "../hints/clashes.js";
import { ambushersOf, defendersOf, SHELTERED_UNITS, unitsOf } from "../hints/land.js";
import { diceOf } from "../hints/odds.js";
import { standingOrder } from "../orders.js";
import { districtName, nobleName } from "../words.js";

/** @import { Context } from "../context.js" */
/** @import { Force, SeenEntering } from "../types.js" */

/** Who is picked so far. It is dropped if the question or the defenders change. @type {{key: string, party?: Force}} */
let picked = { key: "" };

/** Whether the question is for this device's player, who has yet to answer it. @param {Context} context */
export function isAsked({ realm, view: { entering } }) {
  const isOwn = entering && entering.faction === realm.credential.role;
  return Boolean(
    isOwn && !entering.declined && standingOrder(realm, entering.faction, entering.district).ask,
  );
}

/** The master may answer for the owner, or end the wait. @param {Context} context */
export function enteringPanel(context) {
  const { realm, view, master } = context;
  const { entering, land, clock } = view;
  if (!entering) return nothing;
  const { number, faction, noble, district, declined } = entering;
  const isRunning = realm.online && clock.state === "paused" && clock.cause === "ambush";
  const title = t("realm.entering", {
    noble: nobleName(land, noble),
    district: districtName(land, district),
  });
  const heading = html`<p><b>${title}</b>
    ${isRunning ? html`<b role="timer">${duration(entering.until_ms - realm.nowMs)}</b>` : nothing}</p>`;
  const unsent = realm.outbox.some(
    ({ command }) => "question" in command && command.question === number,
  );
  const stop = () => realm.send(() => [{ command: { type: "stop_asking", question: number } }]);
  const mayAnswer = master
    ? standingOrder(realm, faction, district).ask && !declined
    : isAsked(context);
  const state = unsent
    ? "fate_of_order.unsent"
    : declined
      ? "realm.entering.declined"
      : "realm.entering.waits";
  return notice(
    "warn",
    html`<div class="stack realm-entering" data-about="entering ${number}">
      ${heading} ${mayAnswer && !unsent ? question(context, entering) : html`<p>${t(state)}</p>`}
      ${master && !unsent ? button(t("decree.stop_asking"), stop, { icon: "skip" }) : nothing}
    </div>`,
  );
}

/** @param {Context} context @param {SeenEntering} entering */
function question({ realm, view: { land } }, { number, faction, noble, district }) {
  const fortress = land.districts[district];
  const defenders = defendersOf(land, fortress);
  const key = JSON.stringify([realm.game, number, defenders]);
  const party = (picked.key === key && picked.party) || ambushersOf(land, fortress);
  const room = SHELTERED_UNITS - unitsOf(party);
  /** @param {string} label @param {number} going @param {number} present @param {(units: number) => Partial<Force>} changed */
  const row = (label, going, present, changed) => {
    const pick = (/** @type {number} */ units) => {
      picked = { key, party: { ...party, ...changed(units) } };
    };
    return present
      ? stepper(label, going, pick, { most: Math.min(present, going + room) })
      : nothing;
  };
  const nobleRow = (/** @type {[string, number]} */ [id, present]) =>
    row(nobleName(land, id), party.nobles[id] ?? 0, present, (units) => ({
      nobles: { ...party.nobles, [id]: units },
    }));
  const { garrison, nobles } = party;
  const answer = (/** @type {boolean} */ attacks) =>
    realm.send(() => [
      {
        command: {
          type: "answer_ambush",
          faction,
          question: number,
          ambush: attacks,
          garrison,
          nobles,
        },
      },
    ]);
  const { units } = land.nobles[noble];
  const clash = ambush(land, land.nobles[noble], fortress);
  const dice = clash ? diceOf(clash.other) : 0;
  const fallback = t(
    standingOrder(realm, faction, district).ambush ? "realm.ambush.on" : "realm.ambush.off",
  );
  return html`<p>${t("realm.entering.army", { units, dice, fallback })}</p>
    <div class="row">
      ${button(t("realm.entering.let_pass"), () => answer(false))}
      ${button(t("realm.entering.ambush", { units: unitsOf(party) }), () => answer(true), { look: "primary", disabled: room === SHELTERED_UNITS })}
    </div>
    <b>${t("realm.entering.who")}</b>
    ${row(t("realm.entering.garrison"), garrison, defenders.garrison, (going) => ({ garrison: going }))}
    ${Object.entries(defenders.nobles).map(nobleRow)}`;
}
