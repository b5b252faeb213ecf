// The field guide's "when something breaks", for a master who has no manual at hand.

import { isSite } from "../../sync/site.js";
import { button } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { openDialog } from "../../ui/screen.js";
import { html } from "../../vendor/lit-html/lit-html.js";
import { printSheet } from "../print/sheet.js";

/** By what has failed. */
const TROUBLES = {
  phone: ["no_link", "late_plan", "reloaded", "phone_died", "cannot_open"],
  laptop: ["stopped", "laptop_died", "spare", "new_address", "disk_full", "damaged", "older_data"],
  tablet: ["tab_killed", "tablet_died", "tablet_full", "handing_back", "two_histories"],
};
/** A static site has no laptop, and its phones never have a link. */
const SITE_TROUBLES = {
  phone: ["courier", "late_plan", "phone_died"],
  tablet: ["tab_killed", "only_tablet_died", "tablet_full"],
};

/** The controls that the advice names, in the words that they have on the screen. */
const controls = () => ({
  admit: t("inbox.take_back_and_admit"),
  be_master: t("site.door.master"),
  carry_on: t("files.carry_on"),
  close: t("master.close"),
  codes: t("codes.title"),
  courier: t("courier.title"),
  inbox: t("inbox.title"),
  leave_out: t("inbox.leave_out"),
  let_server: t("referee.overrule"),
  open_file: t("files.open"),
  other_address: t("laptop.other_address"),
  referee_here: t("referee.take_here"),
  renew: t("codes.renew"),
  resume: t("command.resume"),
  rewind: t("laptop.rewind"),
  save_file: t("files.save"),
  take_over: t("referee.take"),
});

/** @param {string} name */
const remedy = (name) =>
  t(`help.remedy.${name}`, controls())
    .split("\n")
    .map((text) => html`<p>${text}</p>`);

const troubles = () => Object.entries(isSite() ? SITE_TROUBLES : TROUBLES);

/** @param {string} name */
const folded = (name) =>
  html`<details class="rule"><summary>${t(`help.trouble.${name}`)}</summary>${remedy(name)}</details>`;

/** @param {string} name */
const unfolded = (name) =>
  html`<section class="remedy"><h3>${t(`help.trouble.${name}`)}</h3>${remedy(name)}</section>`;

/** Some of the advice is for when this very device is dead. */
const print = () =>
  printSheet([
    html`<h1>${t("help.title")}</h1>`,
    troubles().map(
      ([device, names]) => html`<h2>${t(`help.device.${device}`)}</h2>${names.map(unfolded)}`,
    ),
  ]);

export function helpButton() {
  const title = () => t("help.title");
  const body = () => [
    troubles().map(
      ([device, names]) =>
        html`<h3>${t(`help.device.${device}`)}</h3><div>${names.map(folded)}</div>`,
    ),
    button(t("help.print"), print),
  ];
  return button(title(), () => openDialog({ title, body }), { icon: "warning" });
}
