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

/** @import { Seated } from "../desk.js" */

/** @param {Seated} table */
const formOf = ({ seat }) => `army/${seat}`;

/**
 * The army being put together. A second seat's is void once the senior has chosen.
 * @param {Seated} table @returns {string[] | undefined}
 */
export const draftOf = (table) =>
  seniorHasChosen(table) ? undefined : table.game.forms[formOf(table)];

/** One that is back to what was sent is no draft. @param {Seated} table @param {string[]} army */
function keepDraft(table, army) {
  const isSent = String(army) === String(musterOf(table.game, table.seat).army);
  table.game.keepForm(formOf(table), isSent ? undefined : army);
}

/** The army on the screen: the draft, or else what was sent. @param {Seated} table */
const shownArmy = (table) => draftOf(table) ?? armyOf(table.game, table.side) ?? [];

/** @param {Seated} table */
function seniorHasChosen({ game, side, seat }) {
  const [senior] = viewOf(game).setup.seats[side];
  return seat !== senior && musterOf(game, senior).army !== undefined;
}

/** @param {Seated} table */
export function musterPanel(table) {
  return html`<div class="verdict">${verdict(table)}</div>
    ${bonusChoice(table)}
    <p class="hint">
      ${seniorHasChosen(table) ? t("muster.senior_chose") : t("muster.hint", { regiments: REGIMENTS, kinds: MOST_KINDS })}
    </p>
    <ul class="list">${REGIMENT_KINDS.map((kind) => kindRow(table, kind))}</ul>`;
}

/** @param {Seated} table */
function verdict(table) {
  const { game, side, seat } = table;
  const camp = viewOf(game).camps[side];
  if (draftOf(table) || !armyOf(game, side)) return nothing;
  if (unsentPlan(game, seat, MUSTER)) return notice("warn", t("fate_of_order.unsent"));
  if (!camp?.verdict) return notice("info", t("muster.waiting"));
  if (camp.verdict.approved) return notice("good", t("muster.approved"));
  return notice("bad", `${t("muster.sent_back")} ${camp.verdict.answer}`);
}

/** @param {Seated} table @param {string} kind */
function kindRow(table, kind) {
  const army = shownArmy(table);
  const { rulebook } = table.board;
  const troop = rulebook.troops[kind];
  const isChanged = differences(rulebook).some((entry) => entry.kind === kind);
  const name = t(`kind.${kind}`);
  const count = army.filter((one) => one === kind).length;
  const locked = seniorHasChosen(table);
  const full = army.length >= REGIMENTS || new Set([...army, kind]).size > MOST_KINDS;
  const add = () => keepDraft(table, [...army, kind]);
  const remove = () =>
    keepDraft(
      table,
      army.filter((_, index) => index !== army.lastIndexOf(kind)),
    );
  return html`<li class="item ${count ? "chosen" : ""}">
    ${badge(table.side, kind)}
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

/** @param {Seated} table */
export function bonusChoice(table) {
  const { game, seat, board } = table;
  const percent = board.rulebook.settings.commander_bonus_percent;
  /** @type {[string, string][]} */
  const choices = ["attack", "defence"].map((bonus) => [bonus, t(`bonus.${bonus}`)]);
  const choose = (/** @type {string} */ bonus) =>
    writePlan(game, seat, MUSTER, () => {
      // In deployment, naming any army but the one in the field would make the plan late.
      const isOpen = !hasClosed(game, MUSTER) && !seniorHasChosen(table);
      const army = isOpen ? musterOf(game, seat).army : undefined;
      return { type: "muster", army, bonus };
    });
  const label = t("muster.bonus", { percent });
  return html`<h2>${label}</h2>${segments(label, choices, musterOf(game, seat).bonus, choose)}`;
}

/** @param {Seated} table */
export function sendArmyButton(table) {
  const { game, seat } = table;
  const army = shownArmy(table);
  const send = async () => {
    await writePlan(game, seat, MUSTER, () => ({ ...musterOf(game, seat), army }));
    if (!game.storageFailed) game.keepForm(formOf(table), undefined);
  };
  if (army.length < REGIMENTS) {
    return button(t("muster.count", { chosen: army.length, regiments: REGIMENTS }), send, {
      disabled: true,
    });
  }
  return button(t(draftOf(table) ? "muster.send" : "muster.sent"), send, {
    look: "primary",
    about: seat,
    disabled: !draftOf(table),
  });
}
