// The master's downloads from a realm: its present position, and its log as a sheet.

import { download } from "../../ui/download.js";
import { language, t } from "../../ui/i18n.js";
import { toast } from "../../ui/screen.js";
import { saveRealm } from "../file.js";
import { linesOf, withRemoved } from "../history.js";
import { noteTexts } from "../panels/log.js";
import { beganIn, entryText, factionName } from "../words.js";
import { factionsOf } from "./fields.js";
import { sheetOf } from "./sheet.js";

/** @import { LogLine } from "../history.js" */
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

/** @param {View} view @param {LogLine} line */
function lineText(view, { entry, note, struck }) {
  const text = entry ? entryText(view, entry) : note && noteTexts(view.land, note).join("; ");
  if (!struck) return text;
  const [when, reason] = [t("log.struck"), struck.reason];
  return `[${reason ? t("log.struck_because", { when, reason }) : when}] ${text}`;
}

/** @param {View} present */
export function saveLog(present) {
  const view = withRemoved(present);
  /** @type {{standing?: Impulse, latest?: Impulse}} */
  const impulses = {};
  const rows = linesOf(view).flatMap((line) => {
    const { entry, struck, at_ms } = line;
    if (entry && !struck)
      impulses.latest = impulses.standing = beganIn(entry)?.impulse ?? impulses.standing;
    else if (entry) impulses.latest = beganIn(entry)?.impulse ?? impulses.latest;
    const { round = "", faction = "" } = impulses.latest ?? {};
    // Swedish dates are written as every spreadsheet reads them: 2030-12-31 14:32:05.
    const time = at_ms ? new Date(at_ms).toLocaleString("sv") : "";
    const text = lineText(view, line);
    return text ? [[round, factionName(view.land, faction), text, time]] : [];
  });
  const heading = [
    t("record.round"),
    t("decree.field.faction"),
    t("decree.event"),
    t("decree.when"),
  ];
  const sheet = sheetOf([heading, ...rows], language());
  download(new Blob([sheet], { type: "text/csv" }), view.name, "csv");
  toast(t("decree.saved"));
}
