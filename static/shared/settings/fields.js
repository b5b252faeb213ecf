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
