// The sets of house rules: the ready ones, the master's own, and the file that shares one.

import { ORIGINAL } from "../battle/generated.js";
import { SETTING_FIELDS } from "../battle/generated-fields.js";
import { defaultsOf } from "../shared/settings/fields.js";
import { request } from "../sync/api.js";
import { downloadJson } from "../ui/download.js";
import { MAX_NAME } from "../ui/fields.js";
import { t } from "../ui/i18n.js";

/** @import { Tables } from "../battle/original.js" */
/** @import { Library } from "./listing.js" */
/** @import { Credential } from "../sync/browser-types.js" */

/** @typedef {Tables & {id: string, name: string, unsent?: boolean}} RuleSet */

const { troops } = ORIGINAL;
const settings = { ...defaultsOf(SETTING_FIELDS), corners: "closed" };

/** As in server/house_rules.py. @type {Record<string, Tables>} */
export const READY = {
  default: { settings, troops },
  original: ORIGINAL,
  even: {
    settings: { ...settings, rounds: 15, hold_rounds: 2 },
    troops: {
      ...troops,
      light_cavalry: { ...troops.light_cavalry, men: 80 },
      pikemen: { ...troops.pikemen, men: 70 },
      infantry: { ...troops.infantry, men: 100 },
      mages: { ...troops.mages, speed: 3, spell_range: 1 },
      archers: { ...troops.archers, shot_range: 2 },
    },
  },
};

/** @param {string} id */
export const isReady = (id) => Object.hasOwn(READY, id);

/** @param {Tables} set @returns {Tables} */
export const tablesOf = ({ settings, troops }) => ({ settings, troops });

/** The ready sets, then the master's own. @param {Library} library @returns {RuleSet[]} */
export const setsIn = (library) => [
  ...Object.entries(READY).map(([id, tables]) => ({
    id,
    name: t(`house_rules.ready.${id}`),
    unsent: library.unsent?.includes(id),
    ...tables,
  })),
  ...library.rules.map(({ rulebook, ...listed }) => ({ ...listed, ...tablesOf(rulebook) })),
];

/** The file lists everything, so that a person can edit it. Needs no server. @param {RuleSet} set */
export function share(set) {
  downloadJson(
    { format: "macromap-rules", version: 1, name: set.name, ...tablesOf(set) },
    set.name,
  );
}

/** @param {Credential} master @param {File} file @returns {Promise<Tables & {name: string}>} */
export async function readFile({ token }, file) {
  const { name, rulebook } = await request("/api/house-rules/read", { token, body: file });
  const fileName = file.name.replace(/\.json$/i, "").slice(0, MAX_NAME);
  return { name: name || fileName.trim() || t("house_rules.title"), ...tablesOf(rulebook) };
}
