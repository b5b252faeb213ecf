// The card of the rosters that a viewer may know: a side's own, and both for the master (W2).

import { rosterLines, USUAL_ROSTER } from "../battle/roster.js";
import { t } from "../ui/i18n.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { banner, PARTIES, seatName, viewOf } from "./words.js";

/** @import { Roster } from "../battle/types.js" */
/** @import { War } from "./browser-types.js" */
/** @import { WarTools } from "./master/index.js" */
/** @import { Party } from "./types.js" */

/** A side sees its own only once it differs from the usual one. @param {War} war @param {WarTools} [tools] */
export function rosterCards(war, tools) {
  const view = viewOf(war);
  const linesOf = (/** @type {Roster} */ roster) =>
    rosterLines(roster, (seat) => seatName(view, seat));
  const card = (/** @type {Party} */ party) => {
    const { roster = USUAL_ROSTER, lasting = roster } = view.forces?.[party] ?? {};
    const [next, later, usual] = [roster, lasting, USUAL_ROSTER].map(linesOf);
    const isPassing = String(next) !== String(later);
    if (!tools && !isPassing && String(next) === String(usual)) return [];
    return html`<section class="card war-roster" data-roster=${party}>
      <div class="lines">
        <h3>${t("roster.title")}: ${banner(view, party)}</h3>
        <ul>${next.map((text) => html`<li>${text}</li>`)}</ul>
        ${isPassing ? html`<span class="hint">${t("roster.afterwards")}: ${later.join(" · ")}</span>` : nothing}
      </div>
      ${tools?.rosterButton(war, party)}
    </section>`;
  };
  const cards = view.end ? [] : PARTIES.flatMap(card);
  return cards.length ? html`<div class="war-rosters">${cards}</div>` : nothing;
}
