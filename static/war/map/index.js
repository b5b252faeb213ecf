// The map of the war: two realms, the fronts between them, and the battles that are to come.

import { countdown } from "../../shared/calendar/times.js";
import { iconButton } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { openHandOver } from "../forms.js";
import { banner, battlesOf, isOn, nowOf, PARTIES, viewOf } from "../words.js";
import { land } from "./land.js";
import { castle, countryside, landscape } from "./scenery.js";

/** @import { War } from "../browser-types.js" */
/** @import { Party, View } from "../types.js" */

/** @param {War} war */
export function warMap(war) {
  const view = viewOf(war);
  const fronts = Object.keys(view.setup.fronts);
  return html`<section class="war-map" aria-label=${t("war.map")}>
    ${PARTIES.map((party) => realm(view, party))}
    <div class="war-theatre">
      ${countryside()} ${land(fronts.map((id) => view.owners[id]))}
      <ul class="war-fronts" aria-label=${t("war.fronts")}>${fronts.map((id) => front(war, id))}</ul>
    </div>
  </section>`;
}

/** @param {View} view @param {Party} party */
function realm(view, party) {
  const count = Object.values(view.owners).filter((owner) => owner === party).length;
  return html`<div class="war-realm ${party}">
    ${castle()}
    <h2>${banner(view, party)}</h2>
    <p class="held">${t("war.map.fronts", { count })}</p>
  </div>`;
}

/** @param {War} war @param {string} id */
function front(war, id) {
  const view = viewOf(war);
  const { name, map } = view.setup.fronts[id];
  const owner = view.owners[id];
  const handOver = () =>
    iconButton("edit", t("war.hand_over", { front: name }), () => openHandOver(war, id), {
      look: "bare",
      about: owner,
    });
  return html`<li class="front ${owner}" data-front=${id}>
    ${landscape(map.rows)}
    <h3>${name}</h3>
    ${banner(view, owner)} ${attack(war, id)}
    ${war.credential.role === "master" ? handOver() : nothing}
  </li>`;
}

/** The front's next battle, as an arrow from the realm that declared it. @param {War} war @param {string} id */
function attack(war, id) {
  const view = viewOf(war);
  const battle = battlesOf(view).find(
    (one) => one.front === id && (isOn(one) || one.stage === "declared"),
  );
  if (!battle) return nothing;
  const side = view.setup.names[battle.initiator];
  return html`<svg class="war-arrow ${battle.initiator}" aria-hidden="true" viewBox="0 0 40 40">
      <path d="M8 1l12 6 12-6-5 20h11L20 39 2 21h11z" />
    </svg>
    <p class="war-attack ${battle.initiator}">
      ${icon("sword")}<span class="unseen">${t("war.map.attack", { side })}</span>
      ${isOn(battle) ? t("war.map.fighting") : countdown(battle.starts_ms - nowOf(war))}
    </p>`;
}
