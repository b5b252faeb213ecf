// QR codes, drawn on the device so that they need no server.

import { html } from "../vendor/lit-html/lit-html.js";
import { encodeQR } from "../vendor/qr/index.js";

const QUIET_MODULES = 4;

/** The screen is drawn again every second, and encoding is slow on an old phone. */
let last = { text: "", size: 0, path: "" };

/** @param {string} text */
function draw(text) {
  const data = encodeQR(text, "raw", { ecc: "low", border: QUIET_MODULES });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return { text, size: data.length, path: squares.join("") };
}

/** Black on white in either theme, as cameras expect. @param {string} text @param {string} label */
export function qrCode(text, label) {
  if (last.text !== text) last = draw(text);
  const { size, path } = last;
  return html`<svg class="qr" role="img" aria-label=${label} viewBox="0 0 ${size} ${size}"
    shape-rendering="crispEdges">
    <rect width=${size} height=${size} fill="#fff" /><path d=${path} fill="#000" />
  </svg>`;
}

/** A join code's digits, for whoever cannot scan it. @param {string} code */
export const typedCode = (code) =>
  html`<p class="code">${code.replace(/\B(?=(\d{3})+$)/g, " ")}</p>`;
