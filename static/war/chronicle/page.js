// The chronicle, as it is read on the screen, on paper and in a saved page.

import { board } from "../../battle/board/board.js";
import { badge } from "../../battle/board/emblems.js";
import { contextOf, newUiState } from "../../battle/context.js";
import { sceneOf } from "../../battle/scenery.js";
import { sideOf } from "../../battle/terms.js";
import { counterName, nameOf, stageName } from "../../battle/words.js";
import { timeText } from "../../shared/calendar/times.js";
import { joined, t } from "../../ui/i18n.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { drawnMap } from "../map/drawing.js";
import { SIDE_OF } from "../naming.js";
import { banner, endingText, PARTIES, seatName } from "../words.js";
import { fallenOf, lostOf, partyIn, requestsIn, tollsOf, totalsOf } from "./facts.js";
import { verdict } from "./verdict.js";

/** @import { Game } from "../../battle/browser-types.js" */
/** @import { Side, View as Frame } from "../../battle/types.js" */
/** @import { Engagement, Party, Toll, View } from "../types.js" */
/** @import { Chapter } from "./facts.js" */

const TOTALS = /** @type {const} */ (["fronts", "victories", "men", "regiments", "commanders"]);

/** @param {View} view @param {Chapter[]} chapters @param {string} id Differs for each copy on one page. */
export function chroniclePage(view, chapters, id) {
  const reason = view.end?.word?.only_for ? "" : view.end?.word?.reason;
  return html`<article class="chronicle">
    <header>
      <h1>${view.setup.name}</h1>
      <p class="war-verdict">${verdict(view)}</p>
      ${reason ? html`<p><q>${reason}</q></p>` : nothing}
    </header>
    ${drawnMap(view, { id })} ${totals(view, chapters)}
    ${chapters.map((one, index) => chapter(view, one, index + 1))}
    ${chapters.length ? nothing : html`<p class="hint">${t("chronicle.no_battles")}</p>`}
  </article>`;
}

/** @param {View} view @param {Chapter[]} chapters */
function totals(view, chapters) {
  const sides = PARTIES.map((party) => totalsOf(view, chapters, party));
  return html`<table class="figures totals">
    <thead><tr>
      <th scope="col">${t("chronicle.totals")}</th>
      ${PARTIES.map((party) => html`<th scope="col">${banner(view, party)}</th>`)}
    </tr></thead>
    <tbody>${TOTALS.map(
      (name) => html`<tr>
        <th scope="row">${t(`chronicle.total.${name}`)}</th>${sides.map((one) => html`<td>${one[name]}</td>`)}
      </tr>`,
    )}</tbody>
  </table>`;
}

/** @param {View} view @param {Chapter} told @param {number} number */
function chapter(view, told, number) {
  const { battle, frames } = told;
  const last = frames?.at(-1);
  const time = timeText(battle.starts_ms, view.setup.time_zone);
  const place = last?.setup.name ?? view.setup.fronts[battle.front].name;
  return html`<section class="chapter" data-chapter=${battle.number}>
    <header>
      <h2>${number}. ${place}</h2>
      <p>${time} · ${t("side.initiator")}: ${banner(view, battle.initiator)}</p>
      <p><b>${joined([endingText(view, battle.dispatch), last?.result && t("stage.round", { round: last.result.round })])}</b></p>
    </header>
    ${last ? position(battle, last) : html`<p class="hint">${t(frames ? "chronicle.no_field" : "chronicle.no_replay")}</p>`}
    <div class="stack">${PARTIES.map((party) => losses(view, told, party))}</div>
    ${last ? requests(view, battle, last) : nothing}
    ${battle.sealed ? html`<footer class="hint">${t("chronicle.sealed")}</footer>` : nothing}
  </section>`;
}

/** Each side is drawn as the war's map has it, whichever began the battle. @param {Engagement} battle @param {Frame} frame */
function position(battle, frame) {
  /** @template {{side: Side}} Owned @param {Owned} one */
  const recast = (one) => ({ ...one, side: SIDE_OF[partyIn(battle, one.side)] });
  const view = {
    ...frame,
    pieces: Object.fromEntries(Object.values(frame.pieces).map((one) => [one.id, recast(one)])),
    flier: frame.flier && recast(frame.flier),
  };
  const scene = sceneOf(contextOf(/** @type {Game} */ ({ snapshot: { view } }), newUiState(null)));
  // A map's picture is on the server, where a saved page could not reach it.
  const still = { ...scene, picture: undefined };
  return html`<div class="last-position">${board(still, { label: t("chronicle.last_position") })}</div>`;
}

/** @param {View} view @param {Chapter} told @param {Party} party */
function losses(view, told, party) {
  const tolls = tollsOf(told, party);
  if (tolls.length === 0) return nothing;
  const side = SIDE_OF[party];
  const regiment = (/** @type {Toll} */ toll, /** @type {number} */ index) => html`<tr>
    <th scope="row"><span class="named">${badge(side, toll.regiment.kind)}${counterName(toll.regiment, index + 1)}</span></th>
    <td>${toll.regiment.men}</td><td>${lostOf(toll)}</td><td>${toll.left}</td>
  </tr>`;
  const fallen = fallenOf(view, told.battle, party).map(
    ([seat, fate]) => html`<tr>
      <th scope="row"><span class="named">${badge(side, "commander")}${seatName(view, seat)}</span></th>
      <td colspan="3">${t(`fate.${fate}`)}</td>
    </tr>`,
  );
  return html`<table class="figures">
    <thead><tr>
      <th scope="col">${banner(view, party)}</th>
      ${[t("record.began"), t("record.lost"), t("record.left")].map((name) => html`<th scope="col">${name}</th>`)}
    </tr></thead>
    <tbody>${tolls.map(regiment)}${fallen}</tbody>
  </table>`;
}

/** @param {View} view @param {Engagement} battle @param {Frame} frame */
function requests(view, battle, frame) {
  const lines = requestsIn(frame).map(({ piece, halfTurn, text, answer }) => {
    const side = view.setup.names[partyIn(battle, sideOf(halfTurn))];
    return html`<p>${stageName(halfTurn)} · ${nameOf(frame.pieces, piece, side)}</p>
      <blockquote>${text}</blockquote>
      ${answer ? html`<p>${t("role.master")}: <q>${answer}</q></p>` : nothing}`;
  });
  if (lines.length === 0) return nothing;
  return html`<footer class="stack"><h3>${t("chronicle.requests")}</h3>${lines}</footer>`;
}
