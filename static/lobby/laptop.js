// The lobby's word on the laptop: its addresses and backups, and anything wrong with its disks.

import { addressChoices } from "../shared/master/addresses.js";
import { backupFailure } from "../shared/master/backups.js";
import { dateText } from "../shared/master/histories.js";
import { fetchLaptop, tellLaptop } from "../shared/master/laptop.js";
import { button, notice } from "../ui/controls.js";
import { troubleOf } from "../ui/home.js";
import { explain, t } from "../ui/i18n.js";
import { openDialog, redraw, toast } from "../ui/screen.js";
import { html } from "../vendor/lit-html/lit-html.js";

/** @import { Credential } from "../sync/browser-types.js" */
/** @import { Laptop, Place } from "../shared/master/laptop.js" */
/** @import { War } from "../shared/master/wars.js" */

/** @param {Credential} master */
export function watchLaptop(master) {
  /** @type {Laptop | undefined} */
  let laptop;
  let isBackingUp = false;
  /** @param {Laptop} told */
  function keep(told) {
    laptop = told;
    redraw();
  }
  /** @param {unknown} error */
  const tell = (error) => toast(explain(troubleOf(error)));

  async function backUp() {
    isBackingUp = true;
    await tellLaptop(master, "back-up", {}).then(keep, tell);
    isBackingUp = false;
    redraw();
  }
  const body = () =>
    laptop &&
    html`<h3>${t("laptop.addresses")}</h3>
      ${addressChoices(master, laptop, keep)}
      <h3>${t("laptop.backups")}</h3>
      ${laptop.backups.map(placeLines)}
      <p class="hint">${t("laptop.backups_hint")}</p>
      ${button(t("laptop.back_up"), backUp, { disabled: isBackingUp })}`;
  async function open() {
    keep(await fetchLaptop(master));
    openDialog({ title: () => t("laptop.title"), body });
  }

  // The lobby itself tells of a server that cannot be reached.
  fetchLaptop(master).then(keep, () => {});
  return {
    button: () => button(t("laptop.title"), () => open().catch(tell)),
    /** @param {War[]} [wars] */
    notices: (wars = []) => [
      ...wars
        .filter(({ id }) => laptop?.damaged.includes(id))
        .map(({ name }) => notice("bad", t("laptop.damaged", { name }))),
      ...(laptop?.backups ?? [])
        .filter(({ problem }) => problem)
        .map((place) => backupFailure(place)),
    ],
  };
}

/** @param {Place} place */
function placeLines(place) {
  if (place.problem) return backupFailure(place);
  const { path, at_ms } = place;
  return html`<p class="laptop-path"><strong>${path}</strong><br />
    ${at_ms ? t("laptop.backed_up", { time: dateText(at_ms) }) : t("laptop.not_yet")}</p>`;
}
