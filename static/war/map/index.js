// The war's map on its screen, with each side's strength and the battles that are to come.

import { countdown } from "../../shared/calendar/times.js";
import { t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { battlesOf, isOn, nowOf, viewOf } from "../words.js";
import { drawnMap } from "./drawing.js";
import { strength } from "./strength.js";

/** @import { War } from "../browser-types.js" */
/** @import { WarTools } from "../master/index.js" */

/** @param {War} war @param {WarTools} [tools] */
export const warMap = (war, tools) =>
  drawnMap(viewOf(war), {
    id: "war",
    onRealm: (party) => strength(viewOf(war), party),
    onFront: (id) => [attack(war, id), tools?.handOverButton(war, id)],
  });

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
