// Saves a file from this device.

/** @param {Blob} content @param {string} fileName */
export function saveAs(content, fileName) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = fileName;
  link.click();
}

/** @param {Blob} content @param {string} name Any text. It is made safe for a file's name. @param {string} extension */
export function download(content, name, extension) {
  saveAs(content, `${name.replace(/[^\p{L}\p{N}-]+/gu, " ").trim() || "macromap"}.${extension}`);
}

/** Indented, so that a person can edit it. @param {object} data @param {string} name */
export function downloadJson(data, name) {
  const text = `${JSON.stringify(data, null, 2)}\n`;
  download(new Blob([text], { type: "application/json" }), name, "json");
}
