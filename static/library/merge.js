// Compares JSON data, and joins two sets of changes that were made to the same version of it.

/** @typedef {(mine: any, theirs: any) => any} Settle Chooses a value that both have changed. */

/** @type {Settle} */
export const keepMine = (mine) => mine;
/** @type {Settle} */
export const keepTheirs = (_, theirs) => theirs;

/** @param {unknown} value @returns {value is Record<string, any>} */
const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @param {object[]} records */
const keysIn = (...records) => [...new Set(records.flatMap(Object.keys))];

/** A field that is undefined is as good as absent. @param {unknown} a @param {unknown} b @returns {boolean} */
export function same(a, b) {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, index) => same(item, b[index]));
  return isRecord(a) && isRecord(b) && keysIn(a, b).every((key) => same(a[key], b[key]));
}

/** The JSON merge patch that makes `to` of `from`. @param {any} from @param {any} to @returns {unknown} */
export function patchBetween(from, to) {
  if (!isRecord(from) || !isRecord(to)) return to ?? null;
  const changed = keysIn(from, to).filter((key) => !same(from[key], to[key]));
  return Object.fromEntries(changed.map((key) => [key, patchBetween(from[key], to[key])]));
}

/** @param {any} base @param {any} mine @param {any} theirs @param {Settle} settle @returns {any} */
export function merge(base, mine, theirs, settle) {
  return mergeWhole(base, mine, theirs, () => {
    const all = [base, mine, theirs];
    if (all.every(Array.isArray)) return mergeLists(base, mine, theirs, settle);
    if (!all.every(isRecord)) return settle(mine, theirs);
    const fields = keysIn(mine, theirs).map((key) => [
      key,
      merge(base[key], mine[key], theirs[key], settle),
    ]);
    return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
  });
}

/** For a value that is not merged part by part. @type {typeof merge} */
export function mergeWhole(base, mine, theirs, settle) {
  if (same(mine, base) || same(mine, theirs)) return theirs;
  return same(theirs, base) ? mine : settle(mine, theirs);
}

/** An item is known by its id, or else by its value. @param {any[]} base @param {any[]} mine @param {any[]} theirs @param {Settle} settle */
function mergeLists(base, mine, theirs, settle) {
  const lists = [base, mine, theirs].map((list) => new Map(list.map((x) => [x.id ?? x, x])));
  const [old, my, their] = lists;
  const shared = lists.map((list) =>
    [...list.keys()].filter((key) => lists.every((other) => other.has(key))),
  );
  const order = mergeWhole(shared[0], shared[1], shared[2], settle);
  const [first, second] = same(order, shared[2]) ? [their, my] : [my, their];
  const merged = [...new Set([...first.keys(), ...second.keys()])].flatMap(
    (key) => merge(old.get(key), my.get(key), their.get(key), settle) ?? [],
  );
  // Each has removed what the other kept, and a realm cannot do without districts or factions.
  const isEmptied = merged.length === 0 && mine[0]?.id && theirs[0]?.id;
  return isEmptied ? settle(mine, theirs) : merged;
}
