// What the projector shows of a realm.

import { notice } from "../../ui/controls.js";
import { t } from "../../ui/i18n.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { standingLines } from "../history.js";
import { realmMap } from "../map/index.js";
import { standings } from "./standings.js";
import { stageName, told } from "./telling.js";

const MOST_ENTRIES = 8;

/** @param {import("../types.js").View} view @returns {import("../../shared/replay/projector.js").Display} */
export function display(view) {
  const { name, land, clock } = view;
  const latest = standingLines(view).slice(-MOST_ENTRIES).reverse();
  const isPaused = land.impulse && clock.state === "paused";
  return {
    field: realmMap(land, { label: t("board") }),
    name,
    stage: stageName(land),
    body: html`${standings(land)} ${isPaused ? notice("info", t("projector.paused")) : nothing}
      <div class="latest">${latest.map(({ entry, at_ms }) => told(view, entry, at_ms))}</div>`,
  };
}
