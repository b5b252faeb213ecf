// The master's dialog of each seat's plans as they arrived. It reads the tablet's own copy of the
// journal, so it needs no link and adds nothing to the view.

import { shelves } from "../../shared/master/copies.js";
import { transact } from "../../sync/database.js";
import { rootOf } from "../../sync/ids.js";
import { notice, segments } from "../../ui/controls.js";
import { joined, t } from "../../ui/i18n.js";
import { lineTime } from "../../ui/log-line.js";
import { openDialog, redraw } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { viewOf } from "../plans.js";
import { SIDES, sideOfSeat } from "../terms.js";
import { planLines, seatName, stageName } from "../words.js";
import { stagesOf } from "./plan-versions.js";

/** @import { Game } from "../browser-types.js" */
/** @import { View } from "../types.js" */
/** @import { Page } from "../../sync/types.js" */
/** @import { Timed, Turning, Version } from "./plan-versions.js" */

/** @param {string} game @returns {Promise<Timed[]>} */
async function eventsOf(game) {
  const shelf = (await shelves()).find((one) => one.game === rootOf(game));
  if (!shelf) return [];
  const whole = IDBKeyRange.bound([shelf.war, 0], [shelf.war, Number.POSITIVE_INFINITY]);
  /** @type {Page[]} */
  const pages = await transact(["pages"], (tx) => tx.objectStore("pages").getAll(whole));
  return pages.flatMap(({ text }) => {
    const { at_ms, record } = JSON.parse(text);
    const events = (record.game === game && record.events) || [];
    return events.map((/** @type {unknown} */ event) => ({ at_ms, event }));
  });
}

/** @param {Game} game */
export function openPlans(game) {
  let seat = viewOf(game).setup.seats.initiator[0];
  /** @type {Timed[] | undefined} */
  let events;
  /** @type {string | undefined} The last page that has been asked for. */
  let end;
  let isUnreadable = false;

  async function follow() {
    const wanted = game.copy?.end.hash;
    if (wanted === end) return;
    end = wanted;
    const read = await eventsOf(game.game).catch(() => undefined);
    if (wanted !== end) return;
    isUnreadable = !read;
    events = read ?? [];
    redraw();
  }

  function body() {
    follow();
    const view = viewOf(game);
    const seats = SIDES.flatMap((side) => view.setup.seats[side]);
    /** @type {[string, string][]} */
    const choices = seats.map((one) => [one, seatName(view, one)]);
    return html`<div class="plan-versions stack">
      ${segments(t("versions.seat"), choices, seat, (chosen) => (seat = chosen))}
      ${isUnreadable || game.storageFailed ? notice("warn", t("versions.incomplete")) : nothing}
      ${events ? stages(view, events, seat) : html`<p class="hint">${t("record.loading")}</p>`}
    </div>`;
  }

  openDialog({ title: () => t("versions.title"), body });
}

/** @param {View} view @param {Timed[]} events @param {string} seat */
function stages(view, events, seat) {
  const found = stagesOf(events, seat, sideOfSeat(view, seat) ?? "");
  if (!found.some(({ rows }) => rows.some((row) => "plan" in row)))
    return html`<p class="hint">${t("versions.none")}</p>`;
  return found.map(
    ({ halfTurn, rows }) => html`<section>
      <h3>${stageName(halfTurn)}</h3>
      <ol>${rows.map((row) => ("plan" in row ? version(view, row) : turning(row))).reverse()}</ol>
    </section>`,
  );
}

/** @param {Turning} row */
const turning = ({ at_ms, turning }) =>
  html`<li class="turning">${lineTime(at_ms)}${t(`versions.${turning}`)}</li>`;

/** @param {View} view @param {Version} version */
function version(view, { at_ms, plan, via, cause, verdict, ran }) {
  const facts = [
    t(`versions.via.${via}`),
    "done" in plan && plan.done && t("versions.done"),
    cause && t(`versions.cause.${cause}`),
    verdict && t(`versions.${verdict}`),
    ran && t("versions.ran"),
  ];
  const hidden = plan.type === "orders" ? plan.orders.map((order) => order.hidden) : [];
  const lines = planLines(view, plan).map((line, index) =>
    hidden[index] ? `${line} · ${t("plan.hidden")}` : line,
  );
  const told = plan.type === "orders" ? lines : [lines.join(", ")];
  return html`<li class="version ${ran ? "ran" : ""} ${cause ? "untaken" : ""}">
    ${lineTime(at_ms)}<strong>${joined(facts)}</strong>
    ${lines.length ? told.map((line) => html`<p>${line}</p>`) : html`<p class="hint">${t("versions.empty")}</p>`}
  </li>`;
}
