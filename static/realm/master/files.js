// What the master takes away from a realm: its present position, and its log as a sheet.

import { download } from "../../ui/download.js";
import { t } from "../../ui/i18n.js";
import { toast } from "../../ui/screen.js";
import { saveRealm } from "../editor/file.js";
import { beganIn, entryText, factionName } from "../words.js";
import { factionsOf } from "./fields.js";

/** @import { Impulse, View } from "../types.js" */

/** A game founded on it starts again from round 1. @param {View} view */
export function savePosition({ name, land, camps }) {
  const { settings, treasuries, purses } = land;
  const districts = Object.values(land.districts);
  const ambushing = districts.filter(({ id, owner }) => camps[owner ?? ""]?.ambushes.includes(id));
  saveRealm({
    name,
    peoples: Object.values(land.peoples),
    factions: factionsOf(land),
    districts,
    nobles: Object.values(land.nobles),
    settings,
    treasuries,
    purses,
    ambushes: ambushing.map(({ id }) => id),
  });
  toast(t("decree.saved"));
}

/** A spreadsheet would run what begins like a formula. @param {string | number} value */
const cell = (value) => `"${`${value}`.replace(/^(?=\s*[=+\-@])/, "'").replaceAll('"', '""')}"`;

/** @param {View} view */
export function saveLog(view) {
  /** @type {Impulse | undefined} */
  let impulse;
  const rows = Object.values(view.log).map((entry) => {
    impulse = beganIn(entry)?.impulse ?? impulse;
    const acting = impulse ? factionName(view.land, impulse.faction) : "";
    return [impulse?.round ?? "", acting, entryText(view, entry)];
  });
  const heading = [t("record.round"), t("decree.field.faction"), t("decree.event")];
  const lines = [heading, ...rows].map((row) => `${row.map(cell).join(",")}\r\n`);
  // Without the mark, Excel does not read it as Unicode.
  download(new Blob(["\uFEFF", ...lines], { type: "text/csv" }), view.name, "csv");
  toast(t("decree.saved"));
}
