// Saves a drawing as one page, which needs no server and runs no script.

import { download as fetchText } from "../../sync/api.js";
import { download } from "../../ui/download.js";
import { render } from "../../vendor/lit-html/lit-html.js";

const POLICY = "default-src 'none'; style-src 'unsafe-inline'";

/** @param {unknown} drawing */
function markupOf(drawing) {
  const holder = document.createElement("div");
  render(drawing, holder);
  return holder.innerHTML;
}

/** Fails if the app's styles are neither kept nor in reach. @param {string} title @param {unknown} drawing */
export async function savePage(title, drawing) {
  const body = markupOf(drawing);
  const sheet = /** @type {HTMLLinkElement} */ (document.querySelector('link[href$="/all.css"]'));
  const styles = await fetchText(sheet.href);
  if (!styles.ok) throw new Error(`${sheet.href} is missing`);
  // The root has the sides' colours. Its theme is left behind, so that the page prints well.
  const { lang, style } = document.documentElement;
  const page = `<!doctype html>
<html lang="${lang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
${Object.assign(document.createElement("title"), { textContent: title }).outerHTML}
<style>${styles.text}:root{${style.cssText}}</style>
<main class="page">${body}</main>
</html>
`;
  download(new Blob([page], { type: "text/html" }), title, "html");
}
