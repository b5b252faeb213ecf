// Choosing an army and a commander's bonus (B5, B24).

import { button, iconButton, notice, segments } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { badge } from "../board/emblems.js";
import { differences, REGIMENT_KINDS } from "../original.js";
import { armyOf } from "../outlook.js";
import { hasClosed, musterOf, unsentPlan, viewOf, writePlan } from "../plans.js";
import { barredText, troopNumbers } from "../rule-words.js";
import { MOST_KINDS, MUSTER, REGIMENTS } from "../terms.js";

/** @import { Seated } from "../context.js" */
/** @import { Bonus, Kind } from "../types.js" */

/** @type {Bonus[]} */
const BONUSES = ["attack", "defence"];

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

/** @param {Seated} context */
function seniorHasChosen({ game, side, seat }) {
  const [senior] = viewOf(game).setup.seats[side];
  return seat !== senior && musterOf(game, senior).army !== undefined;
}

/** @param {Seated} context */
export function musterPanel(context) {
  return html`<div class="verdict">${verdict(context)}</div>
    ${bonusChoice(context)}
    <p class="hint">
      ${seniorHasChosen(context) ? t("muster.senior_chose") : t("muster.hint", { regiments: REGIMENTS, kinds: MOST_KINDS })}
    </p>
    <ul class="list">${REGIMENT_KINDS.map((kind) => kindRow(context, kind))}</ul>`;
}

/** @param {Seated} context */
function verdict(context) {
  const { game, side, seat } = context;
  const camp = viewOf(game).camps[side];
  if (draftOf(context) || !armyOf(game, side)) return nothing;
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
  const full = army.length >= REGIMENTS || new Set([...army, kind]).size > MOST_KINDS;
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
  const percent = board.rulebook.settings.commander_bonus_percent;
  /** @type {[Bonus, string][]} */
  const choices = BONUSES.map((bonus) => [bonus, t(`bonus.${bonus}`)]);
  const choose = (/** @type {Bonus} */ bonus) =>
    writePlan(game, seat, MUSTER, () => {
      // In deployment, naming any army but the one in the field would make the plan late.
      const isOpen = !hasClosed(game, MUSTER) && !seniorHasChosen(context);
      const army = isOpen ? musterOf(game, seat).army : undefined;
      return { type: "muster", army, bonus };
    });
  const label = t("muster.bonus", { percent });
  return html`<h2>${label}</h2>${segments(label, choices, musterOf(game, seat).bonus, choose)}`;
}

/** @param {Seated} context */
export function sendArmyButton(context) {
  const { game, seat } = context;
  const army = shownArmy(context);
  const send = async () => {
    await writePlan(game, seat, MUSTER, () => ({ ...musterOf(game, seat), army }));
    if (!game.storageFailed) game.keepForm(formOf(context), undefined);
  };
  if (army.length < REGIMENTS) {
    return button(t("muster.count", { chosen: army.length, regiments: REGIMENTS }), send, {
      disabled: true,
    });
  }
  return button(t(draftOf(context) ? "muster.send" : "muster.sent"), send, {
    look: "primary",
    about: seat,
    disabled: !draftOf(context),
  });
}
