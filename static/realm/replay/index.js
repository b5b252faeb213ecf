// The record of a realm, in a dialog: its replay, and its dice.

import { dicePage } from "../../shared/replay/dice.js";
import { openReader } from "../../shared/replay/reader.js";
import { stepPage } from "../../shared/replay/stepping.js";
import { t } from "../../ui/i18n.js";
import { realmMap } from "../map/index.js";
import { factionName } from "../words.js";
import { standings } from "./standings.js";
import { stageName, told } from "./telling.js";

/** @import { Realm } from "../browser-types.js" */
/** @import { Entry, Land, View } from "../types.js" */
/** @typedef {{land: Land, entry?: Entry, at_ms?: number}} Frame */

/** @param {Land} land @param {string} role */
function eyesFor({ result, turn_order }, role) {
  if (result) return ["all", ...turn_order, "public"];
  // Someone may be looking over the master's shoulder.
  if (role === "master") return ["public", ...turn_order, "all"];
  return [turn_order.includes(role) ? role : "public"];
}

/** S12: the seed stays secret while one of the realm's battles is on. @param {View} view */
const isFinished = ({ land, battles }) =>
  Boolean(land.result) && Object.values(battles).every((one) => !one.is_open || one.dispatch);

/** The district where it happened, if there is one. @param {Frame} frame */
function scene({ land, entry }) {
  const order = entry?.order;
  const noble = order && "noble" in order ? order.noble : undefined;
  const places = entry?.effects.flatMap((one) => ("district" in one ? [one.district] : [])) ?? [];
  const district = places.map((place) => (typeof place === "string" ? place : place.id)).at(0);
  return { noble, district: district ?? land.nobles[noble ?? ""]?.at };
}

/** @param {View} view @param {Frame} frame */
function step(view, frame) {
  const { land, entry } = frame;
  const arrows = entry?.effects.flatMap((one) =>
    one.type === "marched" ? [{ from: one.start, to: one.to, number: 1 }] : [],
  );
  return {
    name: stageName(land),
    stage: realmMap(land, { label: t("board"), selected: scene(frame), arrows }),
    told: [entry && told({ ...view, land }, entry, frame.at_ms), standings(land)],
  };
}

/** @param {Realm} realm */
export function openReplay(realm) {
  const view = () => /** @type {View} */ (realm.snapshot?.view);
  openReader(realm, {
    title: t("record.replay"),
    isOver: () => isFinished(view()),
    eyes: () => eyesFor(view().land, realm.credential.role),
    nameOf: (faction) => factionName(view().land, faction),
    turnOf: (/** @type {Frame} */ { land }) => stageName(land),
    replay: (frames, index, goTo) =>
      stepPage(step(view(), frames[index]), { index, last: frames.length - 1, goTo }),
    // The seed comes only once the realm's battles are over too.
    dice: (seed) => dicePage(realm, { name: view().name, isOver: seed !== undefined, seed }),
  });
}
