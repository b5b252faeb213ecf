// Choosing which of the laptop's addresses the join codes carry.

import { button } from "../../ui/controls.js";
import { troubleOf } from "../../ui/home.js";
import { explain, t } from "../../ui/i18n.js";
import { openDialog, toast } from "../../ui/screen.js";
import { html } from "../../vendor/lit-html/lit-html.js";
import { fetchLaptop, tellLaptop } from "./laptop.js";
import { fetchLobby } from "./wars.js";

/** @import { Credential } from "../../sync/browser-types.js" */
/** @import { Address, Laptop } from "./laptop.js" */

/** @param {unknown} error */
const tell = (error) => toast(explain(troubleOf(error)));

/** @param {Credential} master @param {string} shown The address in the codes. @param {() => void} onChosen */
export function addressesButton(master, shown, onChosen) {
  /** @param {Laptop} laptop */
  const open = (laptop) =>
    openDialog({
      title: () => t("laptop.addresses"),
      body: () => addressChoices(master, { ...laptop, address: shown }, onChosen),
    });
  return button(t("laptop.other_address"), () => fetchLaptop(master).then(open, tell));
}

/** @param {Credential} master @param {Laptop} laptop @param {(laptop: Laptop) => void} onChosen */
export function addressChoices(master, { address, addresses }, onChosen) {
  /** @param {string} url */
  async function choose(url) {
    const laptop = await tellLaptop(master, "address", { address: url });
    // So that the codes carry it with no link too.
    await fetchLobby(master);
    toast(t("laptop.address_set", { address: url }));
    onChosen(laptop);
  }
  /** @param {Address} one */
  const option = ({ url, adapter, is_virtual }) =>
    button(
      html`<span class="lines"><strong>${url}</strong><span>${is_virtual ? t("laptop.virtual", { adapter }) : adapter}</span></span>`,
      () => choose(url).catch(tell),
      { pressed: url === address, look: "laptop-address" },
    );
  const hasOther = addresses.some(({ url }) => url !== address);
  return html`<div class="stack">${addresses.map(option)}</div>
    <p class="hint">${t(hasOther ? "laptop.addresses_hint" : "laptop.one_address")}</p>`;
}
