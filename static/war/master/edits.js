// S6: a change to the war carries only what the master changed, and what he saw in its place.

import { defaultsOf } from "../../shared/settings/fields.js";
import { OPTION_FIELDS } from "../generated-fields.js";

/** @import { Changes, ChangeWar, Founded } from "../types.js" */
/** @typedef {Required<Changes>} Arrangement All that he can change. No name is an empty text. */
/** @typedef {Record<string, any>} Loose */

export const USUAL_COLOURS = /** @type {const} */ ({ red: "red", blue: "blue" });

/** These are sent whole. Of any other object, only the keys that changed are. */
const WHOLE = ["settings", "closures"];

/** The same for any order of keys. @param {unknown} value */
const spelling = (value) =>
  JSON.stringify(value, (_, part) =>
    part?.constructor === Object ? Object.fromEntries(Object.entries(part).sort()) : part,
  );

/** @param {unknown} one @param {unknown} other */
const isSame = (one, other) => spelling(one) === spelling(other);

/** @param {string} field @param {unknown} value */
const isKeyed = (field, value) => typeof value === "object" && !WHOLE.includes(field);

/** @param {Loose} object @param {(value: any, key: string) => unknown} change @returns {any} */
const mapped = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

/** A view that release 0.1 kept on this device lacks the newer fields. @param {Founded} setup @returns {Arrangement} */
export function arrangementOf(setup) {
  const { seats, fronts, rulebook } = setup;
  /** @param {string[]} keys @param {Loose} [names] */
  const named = (keys, names) => Object.fromEntries(keys.map((key) => [key, names?.[key] ?? ""]));
  return {
    ...defaultsOf(OPTION_FIELDS),
    ...setup,
    colours: setup.colours ?? USUAL_COLOURS,
    closures: setup.closures ?? { periods: [] },
    realms: named(Object.keys(seats), setup.realms),
    generals: named(Object.values(seats).flat(), setup.generals),
    kinds: named(Object.keys(rulebook.troops), setup.kinds),
    places: mapped(fronts, ({ name }) => name),
    maps: mapped(fronts, ({ map }) => map),
    settings: rulebook.settings,
    troops: rulebook.troops,
  };
}

/** @param {Arrangement} before @param {Changes} to @returns {Arrangement} */
export const withChanges = (before, to) => ({
  ...before,
  ...mapped(to, (value, field) =>
    isKeyed(field, value) ? { .../** @type {Loose} */ (before)[field], ...value } : value,
  ),
});

/** Undefined if nothing differs. @param {Arrangement} seen @param {Changes} wanted @returns {ChangeWar | undefined} */
export function editOf(seen, wanted) {
  /** @type {{to: Loose, was: Loose}} */
  const { to, was } = { to: {}, was: {} };
  for (const [field, value] of /** @type {[string, any][]} */ (Object.entries(wanted))) {
    const before = /** @type {Loose} */ (seen)[field];
    if (isKeyed(field, value)) {
      const changed = Object.entries(value).filter(([key, one]) => !isSame(one, before?.[key]));
      if (changed.length === 0) continue;
      to[field] = Object.fromEntries(changed);
      was[field] = mapped(to[field], (_, key) => before?.[key]);
    } else if (!isSame(value, before)) {
      [to[field], was[field]] = [value, before];
    }
  }
  return Object.keys(to).length ? { type: "change_war", to, was } : undefined;
}

/** The same edit made on the war as it is now, leaving alone what it had not touched. @param {ChangeWar} edit @param {Arrangement} now */
export function remade({ to, was = {} }, now) {
  const wanted = mapped(to, (value, field) => {
    if (!WHOLE.includes(field)) return value;
    const [seen = {}, present] = [was, now].map((/** @type {Loose} */ one) => one[field]);
    return mapped({ ...seen, ...present, ...value }, (_, key) =>
      isSame(value[key], seen[key]) ? present[key] : value[key],
    );
  });
  return editOf(now, wanted);
}
