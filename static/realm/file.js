// A realm as a file. Saving needs no server; opening is checked by it.

import { request } from "../sync/api.js";
import { downloadJson } from "../ui/download.js";

/** @import { Credential } from "../sync/browser-types.js" */
/** @import { Charter } from "./types.js" */

/** @param {Charter} charter */
export function saveRealm(charter) {
  downloadJson({ format: "macromap-realm", version: 1, charter }, charter.name);
}

/** Throws `RefusedError`. @param {Credential} master @param {File} body @returns {Promise<Charter>} */
export const readRealm = ({ token }, body) => request("/api/wars/realm/read", { token, body });
