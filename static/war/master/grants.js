// What grants make of a roster (W2). The referee decides; this only foresees.

import { FULL_RANKS } from "../../battle/roster.js";
import { clamp, times } from "../../ui/numbers.js";

/** @import { Roster } from "../../battle/types.js" */
/** @import { Grant } from "../types.js" */

export const REGIMENTS = { least: 2, most: 8 };
export const BOOST = { least: 0, most: 100 };

/** @param {Roster} roster @param {Grant} grant @returns {Roster} */
export function withGrant(roster, grant) {
  const { regiments, barred, boost = { attack: 0, defence: 0 } } = roster;
  switch (grant.of) {
    case "regiments": {
      const count = clamp(regiments.length + grant.count, REGIMENTS.least, REGIMENTS.most);
      return { ...roster, regiments: times(count, (index) => regiments[index] ?? FULL_RANKS) };
    }
    case "men": {
      const changed = regiments.map((ranks, index) =>
        index + 1 === grant.slot ? { ...ranks, extra_men: ranks.extra_men + grant.count } : ranks,
      );
      return { ...roster, regiments: changed };
    }
    case "kind": {
      const others = barred.filter((kind) => kind !== grant.kind);
      return { ...roster, barred: grant.granted ? others : [...others, grant.kind] };
    }
    case "bonus": {
      const percent = clamp(boost[grant.bonus] + grant.percent, BOOST.least, BOOST.most);
      return { ...roster, boost: { ...boost, [grant.bonus]: percent } };
    }
    case "dragon":
      return { ...roster, dragon: grant.granted };
  }
}

/** The grants that turn one roster into another. @param {Roster} from @param {Roster} to @returns {Grant[]} */
export function grantsBetween(from, to) {
  /** @type {Grant[]} */
  const grants = [];
  const count = to.regiments.length - from.regiments.length;
  if (count) grants.push({ of: "regiments", count });
  for (const [index, { extra_men }] of to.regiments.entries()) {
    const men = extra_men - (from.regiments[index]?.extra_men ?? 0);
    if (men) grants.push({ of: "men", slot: index + 1, count: men });
  }
  // Those that return come first, so that the side is never left with no kind.
  for (const kind of new Set([...from.barred, ...to.barred])) {
    const granted = from.barred.includes(kind);
    if (granted !== to.barred.includes(kind)) grants.push({ of: "kind", kind, granted });
  }
  for (const bonus of /** @type {const} */ (["attack", "defence"])) {
    const percent = (to.boost?.[bonus] ?? 0) - (from.boost?.[bonus] ?? 0);
    if (percent) grants.push({ of: "bonus", bonus, percent });
  }
  if (from.dragon !== to.dragon) grants.push({ of: "dragon", granted: to.dragon });
  return grants;
}
