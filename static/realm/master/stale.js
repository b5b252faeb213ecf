// S6: an edit names the values that it was made on. Here it is compared with the realm as it is
// now, and written anew for that.

/** @import { District, Noble, Ruling, Settings, View } from "../types.js" */

/** @typedef {{field: string, was: any, wanted: any, present: any}} Change */

/** Numbers that play changes too, so an edit of one may be meant as a difference. */
const COUNTS = ["treasury", "purse", "garrison", "units"];

/** @param {unknown} value */
const plain = (value) => (Array.isArray(value) ? [...value].sort().join() : value);

/** The fields in which two differ. @param {Record<string, unknown>} one @param {Record<string, unknown>} other */
export const differing = (one, other) =>
  Object.keys({ ...one, ...other }).filter((field) => plain(one[field]) !== plain(other[field]));

/**
 * @param {Record<string, unknown> | undefined} seen @param {Record<string, unknown>} wanted
 * @param {Record<string, unknown> | undefined} present @param {string[]} [only] @returns {Change[]}
 */
function compare(seen, wanted, present, only) {
  const was = seen ?? present ?? wanted;
  return (only ?? differing(was, wanted)).map((field) => ({
    field,
    was: was[field],
    wanted: wanted[field],
    present: (present ?? was)[field],
  }));
}

/** @param {string} field @param {number | undefined} was @param {number | undefined} wanted @param {number} [present] @returns {Change[]} */
const single = (field, was, wanted, present = was ?? 0) => [
  { field, was: was ?? present, wanted, present },
];

/** Each field that the ruling sets. @param {View} view @param {Ruling} ruling @returns {Change[]} */
export function changesOf({ land, battles }, ruling) {
  switch (ruling.type) {
    case "set_treasury":
      return single("treasury", ruling.was, ruling.amount, land.treasuries[ruling.faction]);
    case "set_purse":
      return single("purse", ruling.was, ruling.amount, land.purses[ruling.noble]);
    case "set_district":
      return compare(ruling.was, ruling.district, land.districts[ruling.district.id], ruling.only);
    case "set_noble": {
      const { was, noble, only, purse, purse_was } = ruling;
      return [
        ...compare(was, noble, land.nobles[noble.id], only),
        ...(purse === undefined ? [] : single("purse", purse_was, purse, land.purses[noble.id])),
      ];
    }
    case "set_settings":
      return compare(ruling.was, ruling.settings, land.settings);
    case "reschedule": {
      const present = battles[ruling.battle]?.declared.starts_ms;
      return single("starts_ms", ruling.was, ruling.starts_ms, present);
    }
    default:
      return [];
  }
}

/** @param {Change} change */
export const clashes = ({ was, present }) => plain(was) !== plain(present);

/** @param {Change} change */
export const isChanged = ({ was, wanted }) => plain(was) !== plain(wanted);

/** Whether what it edits has been taken back, or is yet to be added. @param {View} view @param {Ruling} ruling */
export function lacksSubject({ land }, ruling) {
  if (ruling.type === "set_purse") return !land.nobles[ruling.noble];
  if (ruling.type === "set_noble") return Boolean(ruling.was) && !land.nobles[ruling.noble.id];
  return (
    ruling.type === "set_district" && Boolean(ruling.was) && !land.districts[ruling.district.id]
  );
}

/** Whether he may choose between his number and his difference. @param {View} view @param {Ruling} ruling */
export function hasClashingCount(view, ruling) {
  // The units of a captured noble, or of a district with no owner, can only be none.
  const isEmptied =
    (ruling.type === "set_noble" && !ruling.noble.at) ||
    (ruling.type === "set_district" && !ruling.district.owner);
  return changesOf(view, ruling).some(
    (one) => clashes(one) && COUNTS.includes(one.field) && (!isEmptied || one.field === "purse"),
  );
}

/** @param {Change} change @param {boolean} asDifference */
function valueNow({ field, was, wanted, present }, asDifference) {
  if (field === "borders") {
    const isDropped = (/** @type {string} */ id) => was.includes(id) && !wanted.includes(id);
    const added = wanted.filter((/** @type {string} */ id) => !was.includes(id));
    return [...new Set([...present, ...added])].filter((id) => !isDropped(id));
  }
  return asDifference && COUNTS.includes(field) ? Math.max(0, present + wanted - was) : wanted;
}

/**
 * The same ruling, made on the realm as it is now.
 * @param {View} view @param {Ruling} ruling
 * @param {boolean} [asDifference] Counts move by as much as he moved them.
 * @returns {Ruling}
 */
export function renewed(view, ruling, asDifference = false) {
  const { land, battles } = view;
  const { purse, treasury, ...values } = Object.fromEntries(
    changesOf(view, ruling).map((change) => [change.field, valueNow(change, asDifference)]),
  );
  switch (ruling.type) {
    case "set_treasury":
      return { ...ruling, was: land.treasuries[ruling.faction], amount: treasury };
    case "set_purse":
      return { ...ruling, was: land.purses[ruling.noble], amount: purse };
    case "set_district": {
      const was = land.districts[ruling.district.id];
      return { ...ruling, was, district: { ...(was ?? ruling.district), ...values } };
    }
    case "set_noble": {
      const was = land.nobles[ruling.noble.id];
      const purse_was = purse === undefined ? undefined : land.purses[ruling.noble.id];
      return { ...ruling, was, noble: { ...(was ?? ruling.noble), ...values }, purse, purse_was };
    }
    case "set_settings":
      return { ...ruling, was: land.settings, settings: { ...land.settings, ...values } };
    case "reschedule":
      return { ...ruling, was: battles[ruling.battle]?.declared.starts_ms };
    default:
      return ruling;
  }
}

/**
 * A form's edit. A field follows the game until he touches it, and is then his, with the value that
 * he saw there.
 * @template {District | Noble | Settings | Record<string, number>} T @param {() => T} present
 */
export function editOf(present) {
  /** @type {Partial<T>} */
  const seen = {};
  /** @type {Partial<T>} */
  const changes = {};
  return {
    /** @param {Partial<T>} change */
    set(change) {
      for (const field of /** @type {(keyof T)[]} */ (Object.keys(change)))
        if (!(field in seen)) seen[field] = present()[field];
      Object.assign(changes, change);
    },
    /** @returns {T} */
    was: () => ({ ...present(), ...seen }),
    /** @returns {T} */
    wanted: () => ({ ...present(), ...changes }),
  };
}
