// Makes a practice pack. The master ticks each map, since one may be meant as a surprise.

import { MOST_MAPS, PACK_ROUTE, packOf } from "../practice/pack.js";
import { toText } from "../shared/courier/parcel.js";
import { keptLobby } from "../shared/master/wars.js";
import { request } from "../sync/api.js";
import { appAddress, isSite } from "../sync/site.js";
import { button, notice, submitted } from "../ui/controls.js";
import { download } from "../ui/download.js";
import { troubleOf } from "../ui/home.js";
import { explain, t } from "../ui/i18n.js";
import { preference } from "../ui/preferences.js";
import { qrCode } from "../ui/qr.js";
import { openDialog, redraw, toast } from "../ui/screen.js";
import { strToU8, zlibSync } from "../vendor/fflate/fflate.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { fetchChoices } from "./choices.js";

/** @import { Credential } from "../sync/browser-types.js" */

/** Messengers split a longer text. */
const LONGEST_LINK = 4000;
/** A denser code cannot be read from a screen. */
const LONGEST_CODE = 1550;

/** The pack is in the fragment, which a browser sends to no host. @param {string} address The app's. @param {object} pack */
const linkOf = (address, pack) =>
  `${address}${PACK_ROUTE}/${toText(zlibSync(strToU8(JSON.stringify(pack)), { level: 9 }))}`;

/** Throws `RefusedError`. @param {Credential} master */
export async function offerSharing(master) {
  const { maps, sets } = await fetchChoices(master);
  /** @type {unknown} */
  let failure = nothing;
  /** @param {FormData} fields */
  async function make(fields) {
    const chosen = maps.filter(({ id }) => fields.getAll("map").includes(id));
    const set = sets.find(({ id }) => id === fields.get("rules")) ?? sets[0];
    const isInRange = chosen.length > 0 && chosen.length <= MOST_MAPS;
    failure = isInRange ? nothing : notice("bad", t("pack.choose_maps", { most: MOST_MAPS }));
    if (!isInRange) return;
    await hand(packOf(set, chosen)).catch((error) => {
      failure = notice("bad", explain(troubleOf(error)));
      redraw();
    });
  }
  openDialog({
    title: () => t("pack.share"),
    body: () => html`<form class="stack" @submit=${submitted(make)}>
      <label>${t("house_rules.title")}
        <select name="rules">
          ${sets.map(({ id, name }) => html`<option value=${id} ?selected=${id === preference("house-rules")}>${name}</option>`)}
        </select>
      </label>
      <fieldset class="sharing-maps">
        <legend>${t("maps.title")}</legend>
        ${maps.map(({ id, name }) => html`<label><input type="checkbox" name="map" value=${id} />${name}</label>`)}
      </fieldset>
      ${failure}
      <button class="primary">${t("pack.make")}</button>
    </form>`,
  });
}

/** It is read first as a general's phone will read it. Throws `RefusedError`. @param {object} pack */
async function hand(pack) {
  const file = new Blob([JSON.stringify(pack, null, 2)], { type: "application/json" });
  await request("/api/practice/pack", { body: file });
  // A server's master may have it open by an address that no phone reaches.
  const link = linkOf(isSite() ? appAddress() : `${(await keptLobby())?.address}/`, pack);
  const save = () => download(file, `Macromap ${t("pack.file_name")}`, "json");
  openDialog({
    title: () => t("pack.share"),
    body: () => html`${link.length > LONGEST_LINK ? html`<p>${t("pack.too_long")}</p>` : linkLines(link)}
      ${button(t("pack.save"), save)}
      <p class="hint">${t("pack.file_hint")}</p>`,
  });
}

/** @param {string} link */
function linkLines(link) {
  function copy() {
    /** @type {HTMLInputElement} */ (document.querySelector("input.sharing-link")).select();
    // `navigator.clipboard` needs a secure origin.
    if (document.execCommand("copy")) toast(t("courier.copied"));
  }
  return html`${link.length > LONGEST_CODE ? nothing : qrCode(link, t("pack.link"))}
    <input class="sharing-link" readonly aria-label=${t("pack.link")} .value=${link} />
    ${button(t("pack.copy"), copy, { look: "primary" })}
    ${isSite() ? nothing : html`<p class="hint">${t("pack.link_hint")}</p>`}`;
}
