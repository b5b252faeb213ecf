// All text comes from the catalogues in ../locales.

import { preference } from "./preferences.js";

/** @import { Params, Trouble } from "../sync/types.js" */

/** Each under its own name for itself. */
export const LANGUAGES = { en: "English", ru: "Русский", cs: "Čeština" };

/** @type {Record<string, string | Record<string, string>>} */
let catalogue = {};
let plurals = new Intl.PluralRules("en");

export function language() {
  const wanted = [preference("language") ?? "", ...navigator.languages];
  return wanted.map((tag) => tag.split("-")[0]).find((code) => code in LANGUAGES) ?? "en";
}

export async function loadLanguage(code = language()) {
  const parts = [
    "app",
    "balance",
    "computer",
    "dragon",
    "dragon-battle",
    "dragon-table",
    "house-rules",
    "library",
    "maps",
    "master",
    "realm",
    "realm-editor",
    "realm-master",
    "realm-rules",
    "record",
    "rules",
    "war",
  ].map(async (part) => {
    const response = await fetch(new URL(`../locales/${code}/${part}.json`, import.meta.url));
    return response.json();
  });
  catalogue = Object.assign({}, ...(await Promise.all(parts)));
  plurals = new Intl.PluralRules(code);
  document.documentElement.lang = code;
}

/** @param {string} key */
export const hasText = (key) => key in catalogue;

/**
 * @param {string} key
 * @param {Params} [params] Fill the {placeholders}. `count` also chooses the plural form.
 */
export function t(key, params = {}) {
  const entry = catalogue[key];
  if (entry === undefined) {
    console.error(`No text for ${key}`);
    return key;
  }
  const text = typeof entry === "string" ? entry : entry[plurals.select(Number(params.count))];
  return text.replace(/\{(\w+)\}/g, (_, name) => String(params[name] ?? ""));
}

/** A newer server may send a code that this build has no words for. @param {Trouble} trouble */
export function explain({ code, params }) {
  if (!hasText(`refusal.${code}`)) return t("refusal.other", { code });
  const worded = { ...params };
  for (const name of ["side", "kind"]) {
    if (hasText(`${name}.${worded[name]}`)) worded[name] = t(`${name}.${worded[name]}`);
  }
  return t(`refusal.${code}`, worded);
}

/** "2:30" @param {number} ms */
export function duration(ms) {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** "14:32" @param {number} ms */
export function timeOfDay(ms) {
  return new Date(ms).toLocaleTimeString(language(), { timeStyle: "short", hourCycle: "h23" });
}
