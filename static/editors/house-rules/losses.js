// What one attack of each kind does to each kind, by the same hints as in a battle.

import { badge } from "../../battle/board/emblems.js";
import { forecast } from "../../battle/hints.js";
import { REGIMENT_KINDS } from "../../battle/original.js";
import { segments } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { html } from "../../vendor/lit-html/lit-html.js";

/** @import { Tables } from "../../battle/original.js" */
/** @import { Kind, Piece, Side } from "../../battle/types.js" */

const MEADOW = { rows: [".."], points: [], zones: { initiator: [], defender: [] } };
const GROUND = { plain: { waded: false, blocks_shots: false, shelters: false, high: false } };

/**
 * The men killed, by attacker and then by target. Both are at full strength, with no commander.
 * @param {Tables} tables @param {boolean} defending
 */
export function losses({ settings, troops }, defending) {
  /** @param {Side} side @param {Kind} kind @param {string} at @returns {Piece} */
  const regiment = (side, kind, at) => {
    return { id: side, side, kind, at, men: troops[kind].men, spells: {}, wading: [], defending };
  };
  const rulebook = { settings, troops, ground: GROUND };
  /** @param {Kind} attacker @param {Kind} target */
  const dead = (attacker, target) => {
    const pieces = {
      initiator: regiment("initiator", attacker, "a1"),
      defender: regiment("defender", target, "b1"),
    };
    const board = { rulebook, map: MEADOW, halfTurn: 1, pieces, smoke: {} };
    const way = troops[attacker].shot_range ? "shoot" : "melee";
    return forecast(board, { piece: "initiator", do: way, target: "defender" }).blow?.dead ?? 0;
  };
  return REGIMENT_KINDS.map((attacker) => REGIMENT_KINDS.map((target) => dead(attacker, target)));
}

export function lossesPanel() {
  let defending = true;
  /** @param {Tables} tables */
  return (tables) => {
    /** @type {[boolean, string][]} */
    const stances = [
      [true, t("house_rules.losses.defending")],
      [false, t("house_rules.losses.busy")],
    ];
    // Under `always` the target's last order makes no difference.
    const stance =
      tables.settings.defence !== "always" &&
      segments(t("house_rules.losses.target"), stances, defending, (is) => (defending = is));
    return html`<section class="card stack">
      <h2>${t("house_rules.losses")}</h2>
      <p class="hint">${t("house_rules.losses.about")}</p>
      ${stance || ""} ${table(tables, losses(tables, defending))}
    </section>`;
  };
}

/** @param {Tables} tables @param {number[][]} rows */
function table({ troops }, rows) {
  /** @param {number} dead @param {number} column */
  const destroys = (dead, column) => dead === troops[REGIMENT_KINDS[column]].men;
  /** @param {number} dead @param {number} column */
  const cell = (dead, column) =>
    html`<td>${destroys(dead, column) ? html`<mark>${dead}</mark>` : dead}</td>`;
  /** @param {string} kind */
  const target = (kind) => html`<th scope="col" title=${t(`kind.${kind}`)}>
    ${badge("defender", kind)}<span class="unseen">${t(`kind.${kind}`)}</span>
  </th>`;
  /** @param {string} kind @param {number} row */
  const attacker = (kind, row) => html`<tr>
    <th scope="row"><span>${badge("initiator", kind)}<span>${t(`kind.${kind}`)}</span></span></th>
    ${rows[row].map(cell)}
  </tr>`;
  const count = rows.flatMap((row) => row.filter(destroys)).length;
  return html`<table class="house-losses">
      <thead><tr><td></td>${REGIMENT_KINDS.map(target)}</tr></thead>
      <tbody>${REGIMENT_KINDS.map(attacker)}</tbody>
    </table>
    <p class="hint" role="status">${t("house_rules.losses.destroyed", { count, all: rows.flat().length })}</p>`;
}
