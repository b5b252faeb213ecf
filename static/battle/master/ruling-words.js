// What to call a ruling that is in the outbox, or was refused (S6).

import { duration, joined, t } from "../../ui/i18n.js";
import { dragon } from "../flier.js";
import { fullNameOf, halfTurnName, orderLine, sideName, winnerText } from "../words.js";

/** @import { Moment } from "../../sync/types.js" */
/** @import { Amend, FlierField, FlierWas, Ruling, SetFate, SetFlier, SetTerrain, View } from "../types.js" */

/** @typedef {Amend | SetFate | SetTerrain | SetFlier} Edit */

/**
 * "Change the piece · Archers 2 (Defender) · e4 (made in Round 2 · Initiator)".
 * @param {View} view @param {Ruling} ruling @param {Moment} moment The one stored with it.
 */
export function rulingText(view, ruling, moment) {
  const what = summary(view, ruling, isEdit(ruling) ? wantedText(view, ruling) : "");
  const turn = halfTurnName(moment.turn, view);
  return isForOneTurn(ruling) ? `${what} · ${turn}` : t("ruling.made_in", { what, turn });
}

/** @param {Ruling} ruling @returns {ruling is Edit} */
export const isEdit = (ruling) =>
  ["amend", "set_fate", "set_terrain", "set_flier"].includes(ruling.type);

/** Sent again later, it would hit another half-turn. @param {Ruling} ruling */
export const isForOneTurn = ({ type }) => ["close", "go_on", "set_clock"].includes(type);

/** @param {View} view @param {Ruling} ruling @param {string} [values] Those that an edit sets. */
export function summary(view, ruling, values) {
  const side = "only_for" in ruling && ruling.only_for;
  return joined([
    ruling.type === "seat_computer" && !ruling.playing
      ? t("computer.take_back")
      : t(`command.${ruling.type}`),
    ...particulars(view, ruling),
    values,
    side && t("ruling.only_for", { side: sideName(view, side) }),
  ]);
}

/** @param {View} view @param {Ruling} ruling @returns {(string | false | undefined)[]} */
function particulars(view, ruling) {
  switch (ruling.type) {
    case "take_back":
      return [halfTurnName(ruling.to ?? view.moment.turn - 1, view)];
    case "judge_army":
      return [
        sideName(view, ruling.side),
        t(ruling.approved ? "inbox.approve" : "inbox.send_back"),
      ];
    case "judge_hidden":
      return [
        orderLine(view.pieces, ruling.order),
        t(ruling.vetoed ? "inbox.veto" : "inbox.allow"),
      ];
    case "judge_offer":
      return [t(ruling.admitted ? "inbox.admit" : "inbox.leave_out")];
    case "answer":
      return [fullNameOf(view, ruling.piece)];
    case "settle_duel":
      return [ruling.loser && fullNameOf(view, ruling.loser), fateText(ruling.fate)];
    case "go_on":
      return [ruling.piece && fullNameOf(view, ruling.piece), ruling.fate && fateText(ruling.fate)];
    case "set_fate":
    case "amend":
      return [fullNameOf(view, ruling.piece)];
    case "set_terrain":
      return [ruling.cell];
    case "seat_computer":
      return [sideName(view, ruling.side)];
    case "set_clock":
      return [duration(ruling.seconds * 1000)];
    case "end":
      return [t(`ending.${ruling.by}`), winnerText(view, ruling.winner)];
    default:
      return [];
  }
}

/** The values that an edit sets: "e4 · 40 men". @param {View} view @param {Edit} edit */
export const wantedText = (view, edit) => joined(wantedParts(view, edit));

/** @param {View} view @param {Edit} edit */
function wantedParts(view, edit) {
  if (edit.type === "set_terrain") return [t(`terrain.${edit.terrain}`)];
  if (edit.type === "set_fate") return [fateText(edit.fate)];
  if (edit.type === "set_flier")
    return flierFields(edit).includes("at") && !edit.at
      ? [t("dragon.battle.send_away")]
      : flierParts(view, edit, edit);
  return [
    edit.at,
    edit.men !== undefined && t("men", { count: edit.men }),
    ...Object.entries(edit.spells ?? {}).map(([spell, count]) => spellText(spell, count)),
  ];
}

/** The fields that the edit sets. @param {SetFlier} edit @returns {FlierField[]} */
export const flierFields = ({ only, uses }) =>
  only ?? (uses === undefined ? ["side", "at", "facing"] : ["side", "at", "facing", "uses"]);

/** A dragon's values in the fields that the edit sets. @param {View} view @param {SetFlier} edit @param {FlierWas} flier */
export function flierParts(view, edit, { side, at, facing = "n", uses = 0 }) {
  const texts = {
    side: side && sideName(view, side),
    at,
    facing: dragon()?.facingText(facing),
    uses: t("dragon.battle.uses", { uses }),
  };
  return flierFields(edit).map((field) => texts[field]);
}

/** @param {string} [fate] */
const fateText = (fate) => t(fate ? `fate.${fate}` : "inbox.toss");

/** @param {string} name @param {number} count Half-turns. */
export function spellText(name, count) {
  const spell = t(`spell.${name}`);
  return count ? `${spell} (${t("half_turns", { count })})` : t("sight.lifted", { spell });
}
