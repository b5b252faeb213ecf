// The log's entries for what the master said and did. Each opens to the rule behind it.

import { duration, t } from "../../ui/i18n.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import {
  endingText,
  halfTurnName,
  nameWithSide,
  orderLine,
  seatName,
  sideName,
  sightText,
  stageName,
  winnerText,
} from "../words.js";
import { emblemBeside } from "./rows.js";
import { citationsFor, toggle } from "./workings.js";

/** @import { ComputerSeated, Entry, Report, SeatNote, Sight, View } from "../types.js" */

/** @param {View} view @param {Exclude<Entry, Report | ComputerSeated> | SeatNote} entry */
export function rulingEntry(view, entry) {
  const { rule, title, body } = partsOf(view, entry);
  const words = "answer" in entry ? entry.answer : "reason" in entry && entry.reason;
  const side = "only_for" in entry && entry.only_for;
  const citations = citationsFor(entry);
  return html`<details class="ruling" ?open=${Boolean(citations)}>
      <summary @click=${toggle(entry)}><h3>${title}</h3></summary>
      ${citations?.ruleBehind(view, rule)}
    </details>
    ${body} ${words ? html`<blockquote>${words}</blockquote>` : nothing}
    ${side ? html`<p class="hint">${t("ruling.only_for", { side: sideName(view, side) })}</p>` : nothing}`;
}

/**
 * @param {View} view @param {Exclude<Entry, Report | ComputerSeated> | SeatNote} entry
 * @returns {{rule: string, title: string, body?: unknown}}
 */
function partsOf(view, entry) {
  const { pieces } = view;
  switch (entry.type) {
    case "taken_back":
      return {
        rule: "S5",
        title: t("log.taken_back", { turn: halfTurnName(entry.half_turn, view) }),
      };
    case "plan_admitted":
      return {
        rule: entry.cause === "late" ? "S5" : "S3",
        title: t(`log.admitted.${entry.cause}`),
        body: html`<p>${seatName(view, entry.seat)} · ${stageName(entry.half_turn)}</p>`,
      };
    case "seat_vacated": {
      const stages = entry.dropped.map(stageName).join(", ");
      return {
        rule: "S3",
        title: t("log.vacated", { seat: seatName(view, entry.seat) }),
        body: html`<p>${stages ? t("log.plans_dropped", { stages }) : t("log.no_plans_dropped")}</p>`,
      };
    }
    case "hidden_judged":
      return {
        rule: "B27",
        title: t(entry.vetoed ? "log.vetoed" : "log.allowed"),
        body: html`<p>${orderLine(pieces, entry.order, nameWithSide)}</p>`,
      };
    case "answered":
      return {
        rule: "B27",
        title: t("log.answered", { piece: nameWithSide(pieces, entry.piece) }),
      };
    case "time_given":
      return { rule: "B33", title: t("log.time_given", { time: duration(entry.left_ms) }) };
    case "result_set": {
      const { result } = entry;
      if (!result) return { rule: "B32", title: t("log.reopened") };
      return {
        rule: "B32",
        title: winnerText(view, result.winner),
        body: html`<p>${endingText(result, view)}</p>`,
      };
    }
    case "ruled": {
      const decided = entry.by && t("log.loser_by", { by: t(`decided_by.${entry.by}`) });
      return {
        rule: entry.on === "duel" ? "B26" : "B33",
        title: t(`log.${entry.on}`),
        body: html`${decided ? html`<p>${decided}</p>` : nothing}${entry.sights.map((sight) => sightRow(view, sight))}`,
      };
    }
  }
}

/** @param {View} view @param {Sight} sight */
function sightRow(view, sight) {
  const { pieces } = view;
  const piece = "piece" in sight && pieces[sight.piece];
  const text = sightText(pieces, sight);
  if (sight.type === "flew" && sight.flier) {
    const { side } = sight.flier;
    return html`<p>${text}</p><p class=${side}>${t("log.dragon_of", { side: sideName(view, side) })}</p>`;
  }
  return html`<p class="item">${piece ? emblemBeside(piece, text) : text}</p>`;
}
