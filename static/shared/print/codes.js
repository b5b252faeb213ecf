// Join codes as tickets to cut out, so that each player sees only his own.

import { t } from "../../ui/i18n.js";
import { seatMark } from "../../ui/naming.js";
import { qrCode, typedCode } from "../../ui/qr.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { printSheet } from "./sheet.js";

/** @typedef {{name: string, code: string, role?: string}} Ticket */
/** @typedef {{title: string, address: string, trustUrl?: string | null, tickets: Ticket[]}} Codes */

/** @param {Codes} codes */
const codesSheet = (codes) => codes.tickets.map((one) => ticket(codes, one));

/** @param {Codes} codes @param {Ticket} ticket */
function ticket({ title, address, trustUrl }, { name, code, role = "" }) {
  const trust = t("codes.trust");
  return html`<section class="coupon">
    ${trustUrl ? html`<figure>${qrCode(trustUrl, trust)}<figcaption>${trust}<br />${trustUrl}</figcaption></figure>` : nothing}
    <div class="stack">
      <h2>${seatMark(role)} ${name} <small>${title}</small></h2>
      <p>${t("print.wifi")} ${t("codes.real_browser")}</p>
      <p>${t("codes.or_type", { address })}</p>
      ${typedCode(code)}
    </div>
    ${qrCode(`${address}/#/join/${code}`, name)}
  </section>`;
}

/** @param {Codes} codes */
export const printCodes = (codes) => printSheet(codesSheet(codes));
