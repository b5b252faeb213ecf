// What is always on the screen: the round, the turn, the clock, the holds, the link and spells.

import { linkState } from "../../shared/game/link-facts.js";
import { asOf, clockFace, isReplaced } from "../../ui/clock.js";
import { notice } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { naming } from "../../ui/naming.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { spellIcon } from "../board/emblems.js";
import { unsentCount, viewOf } from "../plans.js";
import { isComputer } from "../stand-in.js";
import { DEPLOYMENT, roundOf, SIDES, sideOf, sideOfSeat } from "../terms.js";
import { endingText, nameOf, seatName, sideName, stageName, winnerText } from "../words.js";

/** @import { Game } from "../browser-types.js" */
/** @import { Side, View } from "../types.js" */

/** With more spells than this, only shorter chips keep to one line of a phone. */
const FEW_SPELLS = 3;

/** Whether the clock is running for this seat. @param {Game} game */
export function isOwnTurn(game) {
  const view = viewOf(game);
  const side = sideOfSeat(view, game.credential.role);
  const { turn } = view.moment;
  if (!side || view.result || view.plans_final || isReplaced(game) || isComputer(view, side))
    return false;
  return turn === DEPLOYMENT || (turn > DEPLOYMENT && sideOf(turn) === side);
}

/** @param {View} view @param {Side} side */
function turnOf(view, side) {
  if (isComputer(view, side)) return t("computer.turn");
  const name = view.setup.names[side];
  return name ? t("status.turn_of.named", { side: name }) : t(`status.turn_of.${side}`);
}

/** @param {Game} game @param {unknown} menu */
export function statusBar(game, menu) {
  const view = viewOf(game);
  const { turn } = view.moment;
  const { rounds } = view.setup.rulebook.settings;
  const fighting = turn > DEPLOYMENT && !view.result;
  const { role } = game.credential;
  const round = view.result?.round ?? roundOf(turn);
  const stage = turn > DEPLOYMENT ? t("status.round", { round, rounds }) : stageName(turn);
  const whose = isOwnTurn(game) ? t("status.your_turn") : turnOf(view, sideOf(turn));
  return html`<header class="status ${fighting ? sideOf(turn) : ""} ${isOwnTurn(game) ? "own" : ""}">
    <div class="headline">
      ${menu}
      <h1 aria-live="polite">
        <span>${stage}</span><small>${view.result ? t("status.over") : fighting ? whose : who(view, role)}</small>
      </h1>
      ${clock(game)}
    </div>
    <div class="facts">${linkState(game, unsentCount(game))}${holds(view)}</div>
  </header>`;
}

/** @param {View} view @param {string} role */
function who(view, role) {
  const { practice_for, name } = view.setup;
  if (practice_for) return sideName(view, practice_for);
  return sideOfSeat(view, role) ? seatName(view, role) : name;
}

/** These come and go, so they stand below the map, where they cannot move it. @param {View} view */
export const conditions = (view) =>
  html`<div class="facts conditions">${standIns(view)}${spells(view)}</div>`;

/** @param {View} view */
export function standIns(view) {
  const sides = SIDES.filter((side) => isComputer(view, side));
  if (sides.length === 0 || view.setup.practice_for) return nothing;
  const side = sides.map((one) => sideName(view, one)).join(", ");
  return html`<b class="practice-stand-ins">${t("computer.plays", { side })}</b>`;
}

/** S7: with no link there is no running clock, only how old the board is. @param {Game} game */
function clock(game) {
  if (!game.online) return html`<p class="clock stale">${asOf(game)}</p>`;
  if (!viewOf(game).setup.practice_for) return clockFace(game);
  return html`<p class="clock practice-mark">${t("practice.mark")}</p>`;
}

/** @param {View} view */
function holds(view) {
  const needed = view.setup.rulebook.settings.hold_rounds;
  return html`<span class="fact holds">${icon("star")}${SIDES.map((side) => {
    const { count, held } = view.holds[side];
    const label = t("status.hold", { side: sideName(view, side) });
    return html`<b class="${side} ${naming().banners[side].shape} ${held ? "held" : ""}" title=${label}>
      <span class="unseen">${label}</span>${count}/${needed}
    </b>`;
  })}</span>`;
}

/** Each with its cell and the half-turns that it has left. @param {View} view */
function spells({ pieces, smoke, moment, result }) {
  if (result) return nothing;
  const all = [
    ...Object.values(pieces).flatMap(({ id, side, at, spells: cast }) =>
      Object.entries(at ? cast : {}).map(([spell, last]) => {
        const on = `${nameOf(pieces, id)}, ${at}`;
        return { spell, last, at, on, side };
      }),
    ),
    ...Object.entries(smoke).map(([at, last]) => ({ spell: "smoke", last, at, on: at, side: "" })),
  ];
  return all.map(({ spell, last, at, on, side }) => {
    const count = last - moment.turn + 1;
    const words = `${t(`spell.${spell}`)}: ${on}, ${t("half_turns", { count })}`;
    return html`<span class="fact spell ${side}" role="img" aria-label=${words} title=${words}>
      ${spellIcon(spell)}<b>${at}</b>${all.length > FEW_SPELLS ? `·${count}` : t("status.spell_left", { count })}
    </span>`;
  });
}

/** @param {View} view @param {Side} side */
function survivors(view, side) {
  const left = Object.values(view.pieces).filter((piece) => piece.side === side && piece.at);
  const count = left.reduce((sum, { men }) => sum + men, 0);
  return html`<li><b>${sideName(view, side)}</b>${t("men", { count })}</li>`;
}

/** Why the battle is not moving, or how it ended. @param {View} view @param {string} [role] The reader's. */
export function standstill(view, role = "") {
  const { clock, result } = view;
  if (result) {
    const tookTheField = view.moment.turn > DEPLOYMENT;
    const side = sideOfSeat(view, role);
    const gaveUp = side && side !== result.winner && result.by === "surrender";
    return html`<section class="result ${result.winner ?? ""}" role="status">
      <h2>${winnerText(view, result.winner)}</h2>
      <p>${gaveUp ? t("surrender.own") : endingText(result, view)}</p>
      ${tookTheField ? html`<ul class="survivors">${SIDES.map((side) => survivors(view, side))}</ul>` : nothing}
    </section>`;
  }
  if (clock.state === "paused") {
    // A pause for another cause does not end a wait for the master.
    const causes = new Set([clock.cause, ...(view.plans_final ? ["dice"] : [])]);
    // His inbox tells the master what he is waited for.
    if (role === "master") causes.delete("dice");
    const text = [...causes].map((cause) => t(`paused.${cause}`)).join(" ");
    return text ? notice("warn", text) : nothing;
  }
  if (clock.state !== "expired") return nothing;
  // Only a lent seat can see itself awaited, since it never counts as heard (S4).
  if (clock.silent.includes(role)) return notice("warn", t("passing.time_is_up"));
  const seats = clock.silent.map((seat) => seatName(view, seat)).join(", ");
  return notice("warn", seats ? t("expired.silent", { seats }) : t("expired.waiting"));
}
