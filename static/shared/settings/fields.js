// What the server takes for a setting. Each system's generated-fields.js lists its own.

/** @typedef {number | string | boolean} Value */
/**
 * @typedef {object} Field A choice, or else a whole number.
 * @property {(string | boolean)[]} [choices]
 * @property {number} [min]
 * @property {number} [max]
 * @property {Value} [default]
 * @property {string} [group] Its heading, in a form that has them.
 */

/** @param {Record<string, Field>} fields @returns {any} The system's `Settings`. */
export const defaultsOf = (fields) =>
  Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, field.default]));

/** A time is stored in seconds, and read and typed in minutes. @param {string} name */
export const isTime = (name) => name.endsWith("_seconds");

/** Two decimals tell any two whole seconds apart. @param {string} name @param {unknown} value */
export const shownValue = (name, value) =>
  isTime(name) ? Number((Number(value) / 60).toFixed(2)) : value;

/** @param {string} name @param {number} shown */
export const storedValue = (name, shown) => (isTime(name) ? Math.round(shown * 60) : shown);
