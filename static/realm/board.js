// The map as one person sees it in play: his plan, his selection, and a way to look closer.

import { t } from "../ui/i18n.js";
import { icon } from "../ui/icons.js";
import { redraw } from "../ui/screen.js";
import { zoom } from "../ui/viewport.js";
import { html } from "../vendor/lit-html/lit-html.js";
import { marches, tapMap } from "./commanding.js";
import { planKey } from "./context.js";
import { groundOf } from "./map/ground.js";
import { realmMap } from "./map/index.js";
import { knownAmbushes } from "./panels/ambush.js";

/** @import { Sight } from "../ui/viewport.js" */
/** @import { Point } from "./map/regions.js" */
/** @import { Context } from "./context.js" */

/** Pixels to a unit of a piece's drawing, at which names can be read and a thumb hits a banner. */
const LEGIBLE = 0.52;
const LEAST_ZOOM = 1.5;

/** @param {Context} context @returns What draws it. */
export function boardOf(context) {
  /** The place last selected, so that deselecting it does not move the map. @type {Point | undefined} */
  let focus;
  /** @type {{frame: HTMLElement, size: number} | undefined} */
  let seen;
  let known = context.selected;

  /** A faction's small screen opens on its own lands. @param {HTMLElement} frame @param {Sight} sight */
  function onSight(frame, { unitPx }) {
    const isFirst = seen?.frame !== frame;
    seen = { frame, size: unitPx * groundOf(Object.values(context.land.districts)).scale };
    const factor = LEGIBLE / seen.size;
    if (isFirst && context.faction && !context.master && factor >= LEAST_ZOOM) zoom(frame, factor);
  }

  function toggleZoom() {
    if (!seen) return;
    const isZoomed = seen.frame.querySelector(".map-zoomed");
    zoom(seen.frame, isZoomed ? 0 : Math.max(LEAST_ZOOM, LEGIBLE / seen.size));
  }

  return () => {
    const { land, selected } = context;
    const at = selected.district ?? land.nobles[selected.noble ?? ""]?.at;
    focus = land.districts[at ?? ""] ?? focus ?? homeCentre(context);
    // What is chosen in the panel comes to the middle. What is tapped stays under the finger.
    if (at && selected !== known) requestAnimationFrame(() => zoom(seen?.frame, 1));
    known = selected;
    const map = realmMap(land, {
      label: t("realm.map"),
      about: planKey(context),
      selected,
      arrows: plannedMarches(context),
      targets: marches(context).flatMap(({ order, why }) => (why ? [] : order.to)),
      ambushes: knownAmbushes(context),
      view: { focus, onSight },
      onTap(tap) {
        tapMap(context, tap);
        known = context.selected;
        redraw();
      },
    });
    return html`${map}<button type="button" class="square realm-zoom" aria-label=${t("realm.zoom")}
      title=${t("realm.zoom")} data-repeats @click=${toggleZoom}>${icon("plus")}${icon("minus")}</button>`;
  };
}

/** The middle of a faction's districts and nobles. @param {Context} context */
function homeCentre({ land, faction }) {
  const nobles = Object.values(land.nobles).filter((noble) => noble.faction === faction);
  const own = Object.values(land.districts).filter(
    ({ id, owner }) => (owner && owner === faction) || nobles.some(({ at }) => at === id),
  );
  if (own.length === 0) return undefined;
  const middle = (/** @type {number[]} */ all) => (Math.min(...all) + Math.max(...all)) / 2;
  return { x: middle(own.map(({ x }) => x)), y: middle(own.map(({ y }) => y)) };
}

/** @param {Context} context */
const plannedMarches = ({ plan }) =>
  plan?.waiting.flatMap((waiting, index) => {
    const effects = plan.verdicts.get(waiting)?.effects ?? [];
    const march = effects.find((effect) => effect.type === "marched");
    return march ? { from: march.start, to: march.to, number: index + 1 } : [];
  });
