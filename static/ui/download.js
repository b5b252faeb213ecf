// Saves a file that was made on this device.

/** @param {Blob} content @param {string} name Anyone's words. @param {string} extension */
export function download(content, name, extension) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = `${name.replace(/[^\p{L}\p{N}-]+/gu, " ").trim() || "macromap"}.${extension}`;
  link.click();
}
