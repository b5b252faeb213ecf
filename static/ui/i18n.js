// All text comes from the catalogues in ../locales, whose parts the server merges.

import { preference } from "./preferences.js";

/** @import { Params, Trouble } from "../sync/browser-types.js" */

/** Each under its own name for itself. */
export const LANGUAGES = { en: "English", ru: "Русский", cs: "Čeština" };

/** @type {Record<string, string | Record<string, string>>} */
let catalogue = {};
/** Made when first needed, since it is slow to start. @type {Intl.PluralRules | undefined} */
let plurals;
/** The files of words in use: "first" and those of other screens, or "all". */
let extents = ["first"];
let loading = Promise.resolve();

export function language() {
  const wanted = [preference("language") ?? "", ...navigator.languages];
  return wanted.map((tag) => tag.split("-")[0]).find((code) => code in LANGUAGES) ?? "en";
}

/** Loads run one at a time, so that a slow one cannot undo a later one. @param {() => Promise<void>} load */
function inTurn(load) {
  loading = loading.then(load, load);
  return loading;
}

/** @param {string} code @param {string} extent @returns {Promise<typeof catalogue>} */
const fetchWords = async (code, extent) =>
  (await fetch(new URL(`../locales/${extent}.${code}.json`, import.meta.url))).json();

export const loadLanguage = (code = language()) =>
  inTurn(async () => {
    const parts = await Promise.all(extents.map((extent) => fetchWords(code, extent)));
    catalogue = Object.assign({}, ...parts);
    plurals = undefined;
    document.documentElement.lang = code;
  });

/** Adds a screen's words, or "all". @param {string} extent */
export const loadWords = (extent) =>
  inTurn(async () => {
    Object.assign(catalogue, await fetchWords(document.documentElement.lang, extent));
    extents = extent === "all" ? [extent] : [...extents, extent];
  });

/** @param {number} count */
function pluralOf(count) {
  plurals ??= new Intl.PluralRules(document.documentElement.lang);
  return plurals.select(count);
}

/** @type {Record<string, string>} */
let ownWords = {};

/** @param {Record<string, string>} words A war's own, which take the place of the catalogue's. */
export function useWords(words) {
  ownWords = words;
}

/** @param {string} key */
export const hasText = (key) => key in catalogue;

/**
 * @param {string} key
 * @param {Params} [params] Fill the {placeholders}. `count` also chooses the plural form.
 */
export const t = (key, params) => ownWords[key] ?? usualText(key, params);

/** The catalogue's own text, whatever a war calls the thing. @param {string} key @param {Params} [params] */
export function usualText(key, params = {}) {
  const entry = catalogue[key];
  if (entry === undefined) {
    console.error(`No text for ${key}`);
    return key;
  }
  const text = typeof entry === "string" ? entry : entry[pluralOf(Number(params.count))];
  return text.replace(/\{(\w+)\}/g, (_, name) => String(params[name] ?? ""));
}

/** A newer server may send a code that this build has no words for. @param {Trouble} trouble */
export function explain({ code, params }) {
  if (!hasText(`refusal.${code}`)) return t("refusal.other", { code });
  const worded = { ...params };
  for (const name of ["side", "kind", "fault"]) {
    if (!hasText(`${name}.${worded[name]}`)) continue;
    // The server's `problem` is the fault in English.
    worded[name === "fault" ? "problem" : name] = t(`${name}.${worded[name]}`, params);
  }
  return t(`refusal.${code}`, worded);
}

const twoDigits = (/** @type {number} */ number) => String(number).padStart(2, "0");

/** "2:30" @param {number} ms */
export function duration(ms) {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${twoDigits(seconds % 60)}`;
}

/** "14:32". Not by `Intl`, whose dates are slow to start. @param {number} ms */
export function timeOfDay(ms) {
  const time = new Date(ms);
  return `${twoDigits(time.getHours())}:${twoDigits(time.getMinutes())}`;
}

/** "Ford · Empire", leaving out the empty parts. @param {unknown[]} parts */
export const joined = (parts) => parts.filter(Boolean).join(" · ");
