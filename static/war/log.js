// The war's log, and the rule behind each of its lines.

import { zonedText } from "../shared/calendar/times.js";
import { joined, t } from "../ui/i18n.js";
import { lineTime, struckLine } from "../ui/log-line.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { changeText, rosterChangeText, warEndText } from "./changes.js";
import { limitsOf } from "./timing.js";
import { endingText, frontOf, seatName } from "./words.js";

/** @import { Decreed, Dispatch, Logged, Note, View, Word } from "./types.js" */
/** @typedef {Extract<Logged, {type: "heard"}>} Heard */

/** @type {Record<(Logged | Note | Decreed)["type"], string | undefined>} */
const RULE_BEHIND = {
  declared: "B1",
  declaration_refused: "B1",
  rescheduled: "B2",
  called_off: "B2",
  battle_opened: "B1",
  heard: "B3",
  handed_over: "B3",
  released: "B3",
  seat_vacated: undefined,
  unsealed: "W1",
  roster_changed: "W2",
  war_changed: "W10",
  war_ended: "W14",
  war_resumed: "W14",
};

/** @param {View} view @param {string} id */
function ruleText(view, id) {
  const params = { ...limitsOf(view), percent: view.setup.recovery_percent };
  return { id, title: t(`war.rule.${id}.title`), text: t(`war.rule.${id}.text`, params) };
}

/** Those that this war plays by. @param {View} view */
export function warRules(view) {
  const { reveal, losses_carry_over, commanders_sit_out, closures } = view.setup;
  const isClosed = closures?.quiet || closures?.periods.length || closures?.ends_ms;
  const ids = [
    ["B1", "B2", "B3"],
    reveal === "after_war" ? "W1" : [],
    "W2",
    losses_carry_over ? "W5" : [],
    commanders_sit_out ? "W6" : [],
    isClosed ? "W9" : [],
    ["W10", "W14"],
  ];
  return ids.flat().map((id) => ruleText(view, id));
}

/** The newest first. @param {View} view */
export function warLog(view) {
  const entries = Object.values(view.log);
  const notes = [
    ...Object.values(view.history ?? {}).map(({ after, note }) => ({
      after,
      entry: note,
      text: noteText(view, note),
    })),
    ...Object.values(view.decrees ?? {}).map(({ after, decree }) => ({
      after,
      entry: decree,
      text: decreeText(view, decree),
    })),
  ].sort((one, other) => one.entry.at_ms - other.entry.at_ms);
  const notesAfter = (/** @type {number} */ count) =>
    notes.filter(({ after }) => after === count).map(({ entry, text }) => line(view, entry, text));
  const lines = [
    ...notesAfter(0),
    ...entries.flatMap((entry, index) => [
      entry.type === "heard"
        ? heardLine(view, entry, entries)
        : line(view, entry, entryText(view, entry)),
      ...notesAfter(index + 1),
    ]),
  ];
  return lines.length
    ? html`<div>${lines.reverse()}</div>`
    : html`<p class="hint">${t("log.empty")}</p>`;
}

/** It opens to its rule. @param {View} view @param {(Logged | Note | Decreed) & {word?: Word}} entry @param {string} text */
function line(view, { type, at_ms, word }, text) {
  const side = word?.only_for && t("war.only_for", { side: view.setup.names[word.only_for] });
  const said = html`${lineTime(at_ms)}<span class="in-lines">${text}</span>
    ${word ? html`<span class="hint">${joined([t("role.master"), word.by, side])}</span>` : nothing}
    ${word?.reason ? html`<q>${word.reason}</q>` : nothing}`;
  const id = RULE_BEHIND[type];
  if (!id) return html`<p class="ruleless">${said}</p>`;
  return html`<details class="rule">
    <summary>${said}</summary>
    <p><b>${id}</b> ${ruleText(view, id).text}</p>
  </details>`;
}

/** @param {Dispatch} one @param {Dispatch} other */
const endAlike = ({ ending: one }, { ending: other }) =>
  one?.by === other?.by && one?.winner === other?.winner;

/** Says what a battle's dispatch changed. A result that no longer stands is struck through. @param {View} view @param {Heard} entry @param {Logged[]} entries */
function heardLine(view, entry, entries) {
  const all = entries.flatMap((one) =>
    one.type === "heard" && one.battle === entry.battle ? one : [],
  );
  const index = all.indexOf(entry);
  const [was, now] = [all[index - 1]?.dispatch ?? { fallen: {} }, entry.dispatch];
  const fates = Object.keys({ ...was.fallen, ...now.fallen })
    .filter((seat) => was.fallen[seat] !== now.fallen[seat])
    .map((seat) => {
      const fate = now.fallen[seat] ? t(`fate.${now.fallen[seat]}`) : t("war.fate_taken_back");
      return t("war.log.fate", { seat: seatName(view, seat), fate });
    });
  const result = now.ending ? endingText(view, now) : t("war.result_taken_back");
  const news = [...fates, ...(endAlike(was, now) ? [] : [result])].join("; ");
  const drawn = line(view, entry, t("war.log.heard", { front: frontOf(view, entry.battle), news }));
  const isResult = now.ending && !endAlike(was, now);
  const undoing = isResult && all.slice(index).find(({ dispatch }) => !endAlike(dispatch, now));
  return undoing ? struckLine(drawn, { at_ms: undoing.at_ms }) : drawn;
}

/** @param {View} view @param {Logged} entry */
function entryText(view, entry) {
  const { names, fronts, time_zone } = view.setup;
  if (entry.type === "handed_over") {
    return t("war.log.handed_over", { front: fronts[entry.front].name, side: names[entry.owner] });
  }
  return t(`war.log.${entry.type}`, {
    front: frontOf(view, entry.battle),
    side: names[view.battles[entry.battle].initiator],
    time: "starts_ms" in entry ? zonedText(entry.starts_ms, time_zone) : "",
    seat: entry.type === "released" ? seatName(view, entry.seat) : "",
  });
}

/** @param {View} view @param {Decreed} decree */
function decreeText(view, decree) {
  switch (decree.type) {
    case "roster_changed":
      return rosterChangeText(view, decree);
    case "war_changed":
      return changeText(view, decree);
    case "unsealed":
      return t("war.log.unsealed", { front: frontOf(view, decree.battle) });
    case "war_ended":
      return warEndText(view, decree.winner);
    case "war_resumed":
      return t("war.log.war_resumed");
  }
}

/** @param {View} view @param {Note} note */
function noteText(view, note) {
  const who = note.role === "master" ? t("role.master") : seatName(view, note.role);
  if (note.type === "seat_vacated") {
    return t(note.keeps_plans ? "war.log.plans_kept" : "war.log.plans_dropped", { seat: who });
  }
  return t("war.log.declaration_refused", {
    front: view.setup.fronts[note.front].name,
    time: zonedText(note.starts_ms, view.setup.time_zone),
    who,
    why: t(`war.refused.${note.code}`),
  });
}
