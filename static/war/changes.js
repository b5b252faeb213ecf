// The master's changes to rosters and to the war itself, in words (W2, W10, W14).

import { differences, valueAt } from "../battle/original.js";
import { boostText, signed } from "../battle/roster.js";
import { entryName, valueText } from "../battle/rule-words.js";
import { timeText } from "../shared/calendar/times.js";
import { t, usualText } from "../ui/i18n.js";
import { periodText, quietText } from "./timing.js";
import { partyOf } from "./words.js";

/** @import { Tables } from "../battle/original.js" */
/** @import { Value } from "../shared/settings/fields.js" */
/** @import { Closures } from "../sync/types.js" */
/** @import { ChangeRoster, Changes, Grant, Party, View } from "./types.js" */

/** @typedef {{what: string, was: string, to: string}} Line A map has no words for its values. */

const NONE = "—";

/** @param {Grant} grant */
export function grantText(grant) {
  switch (grant.of) {
    case "regiments":
      return signed(grant.count, (count) => t("roster.regiments", { count }));
    case "men":
      return `${t("roster.slot", grant)}: ${signed(grant.count, (count) => t("men", { count }))}`;
    case "kind":
      return t(grant.granted ? "roster.allowed" : "roster.barred", {
        kinds: t(`kind.${grant.kind}`),
      });
    case "bonus":
      return boostText(grant.bonus, grant.percent);
    case "dragon":
      return t(grant.granted ? "roster.dragon" : "roster.no_dragon");
  }
}

/** @param {View} view @param {Omit<ChangeRoster, "type">} change */
export const rosterChangeText = ({ setup }, { party, grant, lasts }) =>
  `${setup.names[party]} · ${grantText(grant)} · ${t(`roster.lasts.${lasts}`)}`;

/** @param {View} view @param {Party} [winner] */
export const warEndText = ({ setup }, winner) =>
  winner ? t("war.end.won", { side: setup.names[winner] }) : t("war.end.drawn");

/** @param {Value} value */
export const optionText = (value) =>
  typeof value === "string" ? t(`war.reveal.${value}`) : valueText({ name: "" }, value);

/** @param {string} what @param {any} was @param {any} to @param {(value: any) => string} [text] @returns {Line} */
function line(what, was, to, text = String) {
  const worded = (/** @type {unknown} */ value) => (value === undefined ? "" : text(value)) || NONE;
  return { what, was: worded(was), to: worded(to) };
}

/** @param {View} view @param {Changes} was @param {Changes} to */
function nameLines(view, was, to) {
  const { names, seats, fronts } = view.setup;
  const side = (/** @type {string} */ party) => names[party];
  const seat = (/** @type {string} */ id) => {
    const party = partyOf(view, id) ?? "red";
    return `${side(party)} · ${t(seats[party][0] === id ? "seat.senior" : "seat.second")}`;
  };
  /** @param {"names" | "colours" | "realms" | "generals" | "kinds" | "places"} field @param {(key: string) => string} subject @param {(value: string) => string} [text] */
  const lines = (field, subject, text) =>
    Object.entries(to[field] ?? {}).map(([key, value]) => {
      const before = /** @type {Record<string, string>} */ (was[field])?.[key];
      return line(t(`war.field.${field}`, { of: subject(key) }), before, value, text);
    });
  return [
    ...(to.name ? [line(t("war.field.name"), was.name, to.name)] : []),
    ...lines("names", side),
    ...lines("colours", side, (colour) => t(`war.colour.${colour}`)),
    ...lines("realms", side),
    ...lines("generals", seat),
    ...lines("kinds", (kind) => usualText(`kind.${kind}`)),
    ...lines("places", (id) => fronts[id].name),
  ];
}

/** @param {View} view @param {Changes} was @param {Changes} to */
function ruleLines({ setup: { rulebook } }, was, to) {
  const [before, after] = [was, to].map(
    ({ settings = rulebook.settings, troops }) =>
      /** @type {Tables} */ ({ settings, troops: { ...rulebook.troops, ...troops } }),
  );
  return differences(after, before).map((entry) => {
    const what = (entry.kind ? `${t(`kind.${entry.kind}`)} · ` : "") + entryName(entry);
    const text = (/** @type {Value} */ value) => valueText(entry, value);
    return line(what, valueAt(before, entry), valueAt(after, entry), text);
  });
}

/** @param {Partial<Closures>} was @param {Partial<Closures>} to @param {string} zone */
function closureLines(was, to, zone) {
  const [before, after] = [was, to].map(({ periods = [] }) =>
    periods.map((one) => periodText(one, zone)),
  );
  return [
    line(t("war.quiet"), was.quiet, to.quiet, quietText),
    ...before.filter((one) => !after.includes(one)).map((one) => line(t("war.period"), one, "")),
    ...after.filter((one) => !before.includes(one)).map((one) => line(t("war.period"), "", one)),
    line(t("war.ends"), was.ends_ms, to.ends_ms, (ms) => timeText(ms, zone)),
  ].filter((one) => one.was !== one.to);
}

/** @param {View} view @param {{was?: Changes, to: Changes}} change @returns {Line[]} */
export function changeLines(view, { was = {}, to }) {
  /** @param {(keyof Changes)[]} fields @param {(field: string) => string} label @param {(value: any) => string} text */
  const plain = (fields, label, text) =>
    fields.filter((one) => one in to).map((one) => line(label(one), was[one], to[one], text));
  const mapLine = (/** @type {string} */ id) => ({
    what: t("war.field.maps", { of: view.setup.fronts[id].name }),
    was: "",
    to: "",
  });
  return [
    ...nameLines(view, was, to),
    ...Object.keys(to.maps ?? {}).map(mapLine),
    ...ruleLines(view, was, to),
    ...plain(["notice_minutes", "gap_minutes"], (field) => t(`founding.${field}`), String),
    ...(to.closures ? closureLines(was.closures ?? {}, to.closures, view.setup.time_zone) : []),
    ...plain(
      ["reveal", "losses_carry_over", "recovery_percent", "commanders_sit_out"],
      (field) => t(`war.option.${field}`),
      optionText,
    ),
  ];
}

/** @param {Line} line */
function lineText({ what, was, to }) {
  if (!to) return what;
  return was === NONE ? `${what}: ${to}` : `${what}: ${was} → ${to}`;
}

/** A line for each thing that changed. @param {View} view @param {{was?: Changes, to: Changes}} change */
export const changeText = (view, change) => changeLines(view, change).map(lineText).join("\n");
