// A realm as a file. Saving needs no server; opening is checked by it.

import { request } from "../sync/api.js";
import { download } from "../ui/download.js";

/** @import { Credential } from "../sync/browser-types.js" */
/** @import { Charter } from "./types.js" */

/** @param {Charter} charter */
export function saveRealm(charter) {
  const file = { format: "macromap-realm", version: 1, charter };
  const content = new Blob([`${JSON.stringify(file, null, 2)}\n`], { type: "application/json" });
  download(content, charter.name, "json");
}

/** Throws `RefusedError`. @param {Credential} master @param {File} body @returns {Promise<Charter>} */
export const readRealm = ({ token }, body) => request("/api/wars/realm/read", { token, body });
