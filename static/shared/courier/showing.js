// Shows a parcel: as QR codes, one at a time, and as text.

import { button, iconButton } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { qrCode } from "../../ui/qr.js";
import { toast } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";

/** @param {string[]} links @returns A function that draws them. */
export function display(links) {
  let index = 0;
  /** @param {"left" | "right"} arrow @param {string} label @param {number} to */
  const turn = (arrow, label, to) =>
    iconButton(arrow, label, () => (index = to), { disabled: !(to in links) });
  const pager = () => html`<div class="row pager">
    ${turn("left", t("courier.previous"), index - 1)}
    <strong>${t("courier.part", { number: index + 1, parts: links.length })}</strong>
    ${turn("right", t("courier.next"), index + 1)}
  </div>`;
  return () => html`${qrCode(links[index], t("courier.code"))} ${links.length > 1 ? pager() : nothing}
    <details>
      <summary>${t("courier.as_text")}</summary>
      <div class="stack">
        <textarea class="parcel" readonly rows="3" aria-label=${t("courier.as_text")} .value=${links.join("\n")}></textarea>
        ${button(t("courier.copy"), copy)}
      </div>
    </details>`;
}

function copy() {
  /** @type {HTMLTextAreaElement} */ (document.querySelector("textarea.parcel")).select();
  // `navigator.clipboard` needs a secure origin.
  if (document.execCommand("copy")) toast(t("courier.copied"));
}
