// What a series of battles showed: who won, on which map, and how each troop kind fared.

import { notice } from "../../ui/controls.js";
import { language, t } from "../../ui/i18n.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";

/** @typedef {{games: number, initiator: number, defender: number, undecided: number, intervals: Record<string, number[]>, flaws: {of: string, certain: boolean}[]}} Score */
/** @typedef {{regiments: number, won: number, survived: number, men_killed: number}} Career */
/** @typedef {Score & {seed: number, maps: Record<string, Score>, troops: Record<string, Career>}} Report */

const RESULTS = /** @type {const} */ (["initiator", "defender", "undecided"]);

/** @param {number} share */
const percent = (share) =>
  Number.isNaN(share) ? "–" : share.toLocaleString(language(), { style: "percent" });

/** @param {number[]} interval */
const range = ([low, high]) => `${Math.round(100 * low)}–${percent(high)}`;

/** @param {(typeof RESULTS)[number]} result */
const resultName = (result) =>
  result === "undecided" ? t("balance.undecided") : t(`side.${result}`);

/** @param {Report} report @param {(id: string) => string} mapName */
export function balanceReport(report, mapName) {
  const maps = Object.entries(report.maps).filter(([, score]) => score.games);
  return html`${verdicts(maps, mapName)}
    <ul class="balance-results">${RESULTS.map((result) => resultRow(report, result))}</ul>
    ${mapTable(maps, mapName)}
    ${troopTable(report.troops)}
    <p class="hint">${t("balance.troops.about")}</p>
    <details class="balance-details">
      <summary>${t("balance.details")}</summary>
      <div class="stack">
        <p class="hint">${t("balance.intervals")}</p>
        <ul>${RESULTS.map((one) => html`<li>${resultName(one)}: ${range(report.intervals[one])}</li>`)}</ul>
        <p class="hint balance-seed">${t("balance.seed", { seed: report.seed })}</p>
      </div>
    </details>`;
}

/** @param {[string, Score][]} maps @param {(id: string) => string} mapName */
function verdicts(maps, mapName) {
  const [sure, unsure] = [true, false].map((certainty) =>
    maps.flatMap(([id, { flaws }]) =>
      flaws
        .filter(({ certain }) => certain === certainty)
        .map(({ of }) => html`<p><b>${mapName(id)}.</b> ${t(`balance.flaw.${of}`)}</p>`),
    ),
  );
  if (!sure.length && !unsure.length) return notice("good", t("balance.fair"));
  return html`${sure.length ? notice("warn", sure) : nothing}
    ${unsure.length ? notice("info", [...unsure, html`<p>${t("balance.flaw.doubt")}</p>`]) : nothing}`;
}

/** @param {Score} score @param {(typeof RESULTS)[number]} result */
function resultRow(score, result) {
  const share = score[result] / score.games;
  return html`<li class="balance-${result}">
    <b>${resultName(result)}</b>
    <span>${score[result]} · ${percent(share)}</span>
    <svg viewBox="0 0 1 12" preserveAspectRatio="none" aria-hidden="true">
      <rect width=${share} height="12" />
    </svg>
  </li>`;
}

/** @param {[string, Score][]} maps @param {(id: string) => string} mapName */
const mapTable = (maps, mapName) =>
  table(
    [t("balance.map"), ...RESULTS.map(resultName)],
    maps.map(([id, score]) => [mapName(id), ...RESULTS.map((result) => score[result])]),
  );

/** @param {Record<string, Career>} troops */
const troopTable = (troops) =>
  table(
    [
      t("balance.troops.kind"),
      t("balance.troops.won"),
      t("balance.troops.survived"),
      t("balance.troops.killed"),
    ],
    Object.entries(troops).map(([kind, { regiments, won, survived, men_killed }]) => [
      html`${t(`kind.${kind}`)} <span class="hint">${t("balance.regiments", { count: regiments })}</span>`,
      percent(won / regiments),
      percent(survived / regiments),
      regiments ? Math.round(men_killed / regiments) : "–",
    ]),
  );

/** @param {string[]} heads @param {unknown[][]} rows */
const table = (heads, rows) => html`<table class="balance-table">
  <thead><tr>${heads.map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>
  <tbody>${rows.map(
    ([name, ...cells]) =>
      html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`,
  )}</tbody>
</table>`;
