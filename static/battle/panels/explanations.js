// Why a line of the log says what it does. The numbers are the server's; nothing is refereed here.

import { language, t } from "../../ui/i18n.js";
import { isRegiment, terrainAt } from "../terms.js";
import { arithmetic, halfTurnName, nameWithSide } from "../words.js";

/** @import { Line, Sight, View } from "../types.js" */
/** @typedef {{facts: string[], rules: string[]}} Explanation Sentences, and rules by their numbers. */
/** @typedef {{men?: number, factor: number, bonus: number}} Strength */
/** @typedef {Extract<Sight, {type: "lost"}> & {force_from?: Strength, guard_from?: Strength}} Lost */
/** @typedef {Extract<Sight, {type: "fell"}> & {by?: string}} Fell */

/** @type {Record<string, string>} */
const RULE_OF_ORDER = {
  move: "B11",
  melee: "B15",
  shoot: "B16",
  cast: "B21",
  defend: "B20",
  duel: "B26",
  request: "B27",
};

/** A reason that is not here fails by its order's own rule. @type {Record<string, string>} */
const RULE_OF_FAILURE = {
  not_your_piece: "S3",
  overridden: "S3",
  gone: "B9",
  already_acted: "B9",
  vetoed: "B27",
  blind: "B23",
  silenced: "B23",
  rooted: "B23",
  protected: "B23",
  wading: "B13",
  terrain_barred: "B14",
  blocked: "B14",
  target_in_house: "B17",
};

/** @param {Explanation[]} parts @returns {Explanation} */
const combined = (parts) => ({
  facts: parts.flatMap(({ facts }) => facts),
  rules: parts.flatMap(({ rules }) => rules),
});

/** @param {(string | false | undefined)[]} ids */
const cited = (...ids) => ids.filter((id) => typeof id === "string");

/** @param {View} view @param {Line} line @returns {Explanation} */
export function explainLine(view, line) {
  const { do: did, order, reason = "", status, sights } = line;
  const rules = cited(
    RULE_OF_FAILURE[reason] ?? RULE_OF_ORDER[did ?? ""],
    status === "stopped_short" && "B14",
    (!did || order?.hidden) && "B27",
    order?.hidden && did === "move" && "B28",
  );
  const facts = reason ? [t("why.failed", { reason: t(`reason.${reason}`) })] : [];
  return combined([{ facts, rules }, ...sights.map((sight) => explainSight(view, sight, line))]);
}

/** @param {View} view @param {Sight} sight @param {Line} line @returns {Explanation} */
function explainSight(view, sight, line) {
  switch (sight.type) {
    case "lost":
      return blow(view, sight, line);
    case "went":
      return march(view, sight, line);
    case "enchanted":
      return spell(view, sight.spell, sight.until);
    case "smoked":
      return spell(view, "smoke", sight.until);
    case "fell":
      return fate(view, sight);
    default:
      return { facts: [], rules: cited(sight.type === "revealed" && "B28") };
  }
}

/** @param {View} view @param {Extract<Sight, {type: "went"}>} went @param {Line} line */
function march({ setup, pieces }, { piece: id, start, to }, line) {
  const { troops, ground } = setup.rulebook;
  const [left, entered] = [start, to].map((cell) => ground[terrainAt(setup.map, cell)]);
  const isOwnMove = line.do === "move";
  const params = {
    piece: nameWithSide(pieces, id),
    start,
    to,
    speed: troops[pieces[id].kind].speed,
  };
  return {
    facts: [t(isOwnMove ? "why.moved" : "why.pushed", params)],
    rules: cited(
      isOwnMove && !isRegiment(pieces[id]) && "B25",
      isOwnMove && (left.max_steps ?? entered.max_steps) !== undefined && "B12",
      entered.waded && "B13",
    ),
  };
}

/** @param {View} view @param {string} name @param {number} until */
const spell = (view, name, until) => ({
  facts: [t("why.lasts", { spell: t(`spell.${name}`), turn: halfTurnName(until, view) })],
  rules: ["B22", "B23"],
});

/** @param {View} view @param {Fell} fell */
function fate({ pieces }, { piece, fate: met, by = "coin" }) {
  const params = { piece: nameWithSide(pieces, piece), fate: t(`fate.${met}`) };
  return { facts: [t(`why.fate.${by}`, params)], rules: ["B25"] };
}

/** "100 men × 2 + 20 (commander) = 220" @param {Strength} strength @param {number} [boost] Its roster's part in the bonus (W4). */
function sum({ men, factor, bonus }, boost) {
  if (men === undefined) return t("why.flat", { factor });
  const product = `${t("men", { count: men })} × ${factor}`;
  const raised = t(boost ? "roster.boosted" : "why.led", { product, bonus });
  return `${bonus ? raised : product} = ${men * factor + bonus}`;
}

/** @param {View} view @param {Lost} lost @param {Line} line @returns {Explanation} */
function blow(view, lost, line) {
  const { force_from, guard_from, guard = 0, dead } = lost;
  if (!force_from) return { facts: [t("why.hidden_blow")], rules: ["B18"] };
  const [attack, defence] = [
    view.pieces[line.piece ?? ""]?.boost?.attack,
    view.pieces[lost.piece]?.boost?.defence,
  ];
  const hasGuard = guard || guard_from?.factor === 0;
  const guarding = hasGuard ? guarded(guard, guard_from, defence) : unguarded(view, lost, line);
  const losses = dead ? t("why.losses", { sum: arithmetic(lost, "report") }) : t("why.no_losses");
  return combined([
    { facts: [t("why.force", { sum: sum(force_from, attack) })], rules: ["B18"] },
    guarding,
    { facts: [losses], rules: cited(force_from.bonus > 0 && !attack && "B24") },
  ]);
}

/** @param {number} guard @param {Strength} [from] Missing for what was left of a shared guard. @param {number} [boost] */
function guarded(guard, from, boost) {
  if (!from) return { facts: [t("why.guard_left", { guard })], rules: ["B19"] };
  return {
    facts: [t("why.guard", { sum: sum(from, boost) })],
    rules: cited(from.bonus > 0 && !boost && "B24"),
  };
}

/**
 * The server does not say why a guard was nil, so all the causes that fit are named.
 * @param {View} view @param {Lost} lost @param {Line} line
 */
function unguarded(view, lost, line) {
  const { defence } = view.setup.rulebook.settings;
  const mustDefend = defence === "ordered" || (defence === "melee_always" && line.do === "shoot");
  const others = cited(mustDefend && "busy", !lost.guard_from && "spent");
  const causes = others.length === 0 || wasBlinded(view, lost) ? ["blind"] : others;
  const either = new Intl.ListFormat(language(), { type: "disjunction" });
  const cause = either.format(causes.map((one) => t(`why.no_guard.${one}`)));
  return {
    facts: [t("why.no_guard", { cause })],
    rules: causes.map((one) => (one === "spent" ? "B19" : "B20")),
  };
}

/** Whether the log shows Blindness on the target when it was struck. @param {View} view @param {Lost} lost */
function wasBlinded({ log }, lost) {
  let until = 0;
  for (const report of Object.values(log).filter((entry) => entry.type === "report")) {
    for (const sight of report.lines.flatMap(({ sights }) => sights)) {
      if (sight === lost) return until >= report.half_turn;
      if (sight.type !== "enchanted" || sight.piece !== lost.piece) continue;
      if (sight.spell === "blindness") until = sight.until;
    }
  }
  return false;
}
