// Choosing an army and a commander's bonus (B5, B24), within the side's roster (W3).

import { button, iconButton, notice, segments } from "../../ui/controls.js";
import { typed } from "../../ui/fields.js";
import { joined, t } from "../../ui/i18n.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { badge } from "../board/emblems.js";
import { differences, REGIMENT_KINDS } from "../original.js";
import { armyOf, regimentNames } from "../outlook.js";
import { hasClosed, musterOf, unsentPlan, viewOf, writePlan } from "../plans.js";
import { BONUSES, menOf, ranksText, rosterOf, rosterTerms } from "../roster.js";
import { barredText, troopNumbers } from "../rule-words.js";
import { MOST_KINDS, MUSTER } from "../terms.js";
import { seatName } from "../words.js";

/** @import { Seated } from "../context.js" */
/** @import { Bonus, Kind, Ranks } from "../types.js" */

/** The server's limit. */
const MAX_REGIMENT_NAME = 30;

/** @param {Seated} context */
const ownRoster = ({ game, side }) => rosterOf(viewOf(game), side);

/** @param {Seated} context */
const formOf = ({ seat }) => `army/${seat}`;

/**
 * The army being put together. A second seat's is void once the senior has chosen.
 * @param {Seated} context @returns {Kind[] | undefined}
 */
export const draftOf = (context) =>
  seniorHasChosen(context) ? undefined : context.game.forms[formOf(context)];

/** A draft that equals what was sent is dropped. @param {Seated} context @param {Kind[]} army */
function keepDraft(context, army) {
  const isSent = String(army) === String(musterOf(context.game, context.seat).army);
  context.game.keepForm(formOf(context), isSent ? undefined : army);
}

/** The army on the screen: the draft, or else what was sent. @param {Seated} context */
const shownArmy = (context) => draftOf(context) ?? armyOf(context.game, context.side) ?? [];

/** The regiments' names as they are being typed. @param {Seated} context @returns {string[] | undefined} */
const namesDraft = (context) =>
  seniorHasChosen(context) ? undefined : context.game.forms[`${formOf(context)}/names`];

/** @param {Seated} context @param {string[] | undefined} names */
function keepNames(context, names) {
  const isSent = names?.join("\n") === regimentNames(context.game, context.side).join("\n");
  context.game.keepForm(`${formOf(context)}/names`, isSent ? undefined : names);
}

/** @param {Seated} context */
const shownNames = (context) => namesDraft(context) ?? regimentNames(context.game, context.side);

/** @param {Seated} context */
const hasDraft = (context) => Boolean(draftOf(context) ?? namesDraft(context));

/** @param {Seated} context */
function seniorHasChosen({ game, side, seat }) {
  const [senior] = viewOf(game).setup.seats[side];
  return seat !== senior && musterOf(game, senior).army !== undefined;
}

/** @param {Seated} context */
export function musterPanel(context) {
  const regiments = ownRoster(context).regiments.length;
  const hint = t("roster.choose", { count: regiments, kinds: MOST_KINDS });
  return html`<div class="verdict">${verdict(context)}</div>
    ${rosterNotice(context)} ${bonusChoice(context)}
    <p class="hint">${seniorHasChosen(context) ? t("muster.senior_chose") : hint}</p>
    <ul class="list">${REGIMENT_KINDS.map((kind) => kindRow(context, kind))}</ul>
    ${viewOf(context.game).setup.rosters ? slots(context) : nothing}`;
}

/** @param {Seated} context */
export function rosterNotice(context) {
  const terms = rosterTerms(ownRoster(context), (seat) => seatName(viewOf(context.game), seat));
  return terms.length ? notice("info", joined(terms)) : nothing;
}

/** A slot has its name and its strength whatever its kind, so the kinds can change places. @param {Seated} context */
function slots(context) {
  const { regiments } = ownRoster(context);
  const [army, names] = [shownArmy(context), shownNames(context)];
  const disabled = seniorHasChosen(context);
  const row = (/** @type {Ranks} */ ranks, /** @type {number} */ index) => {
    const [slot, kind, above] = [index + 1, army[index], army[index - 1]];
    const men = kind && menOf(ranks, context.board.rulebook.troops[kind].men);
    const rename = typed((name) =>
      keepNames(context, Object.assign([...shownNames(context)], { [index]: name })),
    );
    const raise = () =>
      keepDraft(context, Object.assign([...army], { [index - 1]: kind, [index]: above }));
    const troops = kind
      ? joined([t(`kind.${kind}`), t("men", { count: men })])
      : t("roster.unchosen");
    return html`<li class="item">
      <span class="number">${slot}</span>
      <span class="lines">
        <input maxlength=${MAX_REGIMENT_NAME} autocomplete="off" placeholder=${t("roster.slot", { slot })}
          aria-label=${t("roster.name", { slot })} .value=${names[index]} ?disabled=${disabled} @input=${rename} />
        <span>${ranksText(ranks) ? `${troops} (${ranksText(ranks)})` : troops}</span>
      </span>
      ${iconButton("up", t("roster.raise", { slot }), raise, { look: "bare", disabled: disabled || !kind || !above })}
    </li>`;
  };
  return html`<h2>${t("roster.names")}</h2><ul class="list">${regiments.map(row)}</ul>`;
}

/** @param {Seated} context */
function verdict(context) {
  const { game, side, seat } = context;
  const camp = viewOf(game).camps[side];
  if (hasDraft(context) || !armyOf(game, side)) return nothing;
  if (unsentPlan(game, seat, MUSTER)) return notice("warn", t("fate_of_order.unsent"));
  if (!camp?.verdict) return notice("info", t("muster.waiting"));
  if (camp.verdict.approved) return notice("good", t("muster.approved"));
  return notice("bad", `${t("muster.sent_back")} ${camp.verdict.answer}`);
}

/** @param {Seated} context @param {Kind} kind */
function kindRow(context, kind) {
  const army = shownArmy(context);
  const { rulebook } = context.board;
  const troop = rulebook.troops[kind];
  const isChanged = differences(rulebook).some((entry) => entry.kind === kind);
  const name = t(`kind.${kind}`);
  const count = army.filter((one) => one === kind).length;
  const locked = seniorHasChosen(context);
  const { regiments, barred } = ownRoster(context);
  if (barred.includes(kind)) return nothing;
  const full = army.length >= regiments.length || new Set([...army, kind]).size > MOST_KINDS;
  const add = () => keepDraft(context, [...army, kind]);
  const remove = () =>
    keepDraft(
      context,
      army.filter((_, index) => index !== army.lastIndexOf(kind)),
    );
  return html`<li class="item ${count ? "chosen" : ""}">
    ${badge(context.side, kind)}
    <span class="lines">
      <strong>${name}</strong>
      <span>${troopNumbers(troop)}</span>
      ${isChanged ? html`<span>${barredText(troop)}</span><span class="house-mark">${t("rules.changed")}</span>` : nothing}
    </span>
    ${iconButton("minus", t("muster.fewer", { kind: name }), remove, { disabled: locked || !count, look: "bare", repeats: true })}
    <output class="count">${count}</output>
    ${iconButton("plus", t("muster.more", { kind: name }), add, { disabled: locked || full, look: "bare", repeats: true })}
  </li>`;
}

/** @param {Seated} context */
export function bonusChoice(context) {
  const { game, seat, board } = context;
  if (ownRoster(context).absent.includes(seat)) return nothing;
  const percent = board.rulebook.settings.commander_bonus_percent;
  /** @type {[Bonus, string][]} */
  const choices = BONUSES.map((bonus) => [bonus, t(`bonus.${bonus}`)]);
  const choose = (/** @type {Bonus} */ bonus) =>
    writePlan(game, seat, MUSTER, () => {
      // In deployment, naming any army but the one in the field would make the plan late.
      const isOpen = !hasClosed(game, MUSTER) && !seniorHasChosen(context);
      return { ...(isOpen && musterOf(game, seat)), type: "muster", bonus };
    });
  const label = t("muster.bonus", { percent });
  return html`<h2>${label}</h2>${segments(label, choices, musterOf(game, seat).bonus, choose)}`;
}

/** @param {Seated} context */
export function sendArmyButton(context) {
  const { game, seat } = context;
  const army = shownArmy(context);
  const regiments = ownRoster(context).regiments.length;
  const names = viewOf(game).setup.rosters && shownNames(context).map((name) => name.trim());
  const send = async () => {
    await writePlan(game, seat, MUSTER, () => ({ ...musterOf(game, seat), army, names }));
    if (game.storageFailed) return;
    game.keepForm(formOf(context), undefined);
    keepNames(context, undefined);
  };
  if (army.length < regiments) {
    return button(t("muster.count", { chosen: army.length, regiments }), send, { disabled: true });
  }
  return button(t(hasDraft(context) ? "muster.send" : "muster.sent"), send, {
    look: "primary",
    about: seat,
    disabled: !hasDraft(context),
  });
}
