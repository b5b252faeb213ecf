// The ready realm. ready.json is a realm's file like any other; ready-names.json translates it.

import { SETTING_FIELDS } from "../../realm/generated-fields.js";
import { defaultsOf } from "../../shared/settings/fields.js";
import { language } from "../../ui/i18n.js";

/** @import { Charter } from "../../realm/types.js" */

/** @param {string} name */
const load = async (name) => (await fetch(new URL(name, import.meta.url))).json();

/** A fresh copy, named in the current language. @returns {Promise<Charter>} */
export async function readyRealm() {
  const [{ charter }, translations] = await Promise.all(
    ["./ready.json", "./ready-names.json"].map(load),
  );
  const names = translations[language()] ?? {};
  const { peoples, factions, districts, nobles } = charter;
  for (const thing of [...peoples, ...factions, ...districts, ...nobles]) {
    thing.name = names[thing.id] ?? thing.name;
  }
  const settings = { ...defaultsOf(SETTING_FIELDS), ...charter.settings };
  return { ...charter, name: names.realm ?? charter.name, settings };
}
