// Saves a file from this device.

import { t } from "./i18n.js";
import { toast } from "./screen.js";

/**
 * From a plain-HTTP page Chrome saves these at once. It holds any other kind until the user taps
 * Keep, and deletes it on quitting.
 */
const SAVED_UNASKED = /\.(?:csv|json|txt)$/;
const KEEP_ADVICE_MS = 10_000;

/** @param {Blob} content @param {string} fileName */
export function saveAs(content, fileName) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = fileName;
  link.click();
  if (!isSecureContext && !SAVED_UNASKED.test(fileName)) toast(t("tap_keep"), KEEP_ADVICE_MS);
}

/** @param {Blob} content @param {string} name Any text. It is made safe for a file's name. @param {string} extension */
export function download(content, name, extension) {
  saveAs(content, `${name.replace(/[^\p{L}\p{N}-]+/gu, " ").trim() || "macromap"}.${extension}`);
}

/** It is the way out when the server dies, so it must save unasked. @param {Blob} content @param {string} name */
export const downloadWar = (content, name) =>
  download(new Blob([content], { type: "text/plain" }), name, "macromap.txt");

/** Indented, so that a person can edit it. @param {object} data @param {string} name */
export function downloadJson(data, name) {
  const text = `${JSON.stringify(data, null, 2)}\n`;
  download(new Blob([text], { type: "application/json" }), name, "json");
}
