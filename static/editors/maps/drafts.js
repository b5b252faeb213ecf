// The master's maps as the editor works on them: each with this device's photo, if it has one.

import { contentOf, entriesOf } from "../../library/drafts.js";
import { keepTheirs, same } from "../../library/merge.js";
import { isUnsent, keepTracing, pictureOf, tracingUnder } from "../../library/pictures.js";
import { discard, keep } from "../../library/sending.js";
import { SHELVES, unusedName } from "../../library/shelves.js";
import { store } from "../../library/store.js";
import { language, t } from "../../ui/i18n.js";
import { toast } from "../../ui/screen.js";

/** @import { Tracing } from "../../library/pictures.js" */
/** @import { MapContent, Ref } from "../../library/types.js" */

/** @typedef {MapContent & {id: string, tracing?: Tracing}} Work With a tracing, that decides the map's picture. */

/** @param {string} id @returns {Ref} */
export const mapRef = (id) => ({ shelf: "maps", id });

/** @param {string} id */
const mapOf = (id) => /** @type {MapContent | undefined} */ (contentOf(store.state, mapRef(id)));

/** The newest version of each, by name. @returns {Work[]} */
export const allMaps = () =>
  entriesOf(store.state, "maps")
    .flatMap(({ id }) => workOn(id) ?? [])
    .sort((a, b) => a.name.localeCompare(b.name, language()) || a.id.localeCompare(b.id));

/** @param {string} wanted @param {string} [id] Of the map that is to have it. */
export function freeName(wanted, id) {
  const others = allMaps().filter((one) => one.id !== id);
  return unusedName(wanted, others.map(SHELVES.maps.nameOf));
}

/** It has its tracing once `loadTracing` has read that. @param {string} id @returns {Work | undefined} */
export function workOn(id) {
  const content = mapOf(id);
  if (!content) return undefined;
  const { name, map } = content;
  const tracing = tracingUnder(id, map.picture);
  const picture = isUnsent(map.picture) ? undefined : map.picture;
  return { id, name, map: { ...map, picture }, tracing };
}

/** @param {Tracing} [a] @param {Tracing} [b] */
const isSameTracing = (a, b) => a?.stamp === b?.stamp && a?.kept === b?.kept;

/** @param {Work} a @param {Work} b */
export const isSameWork = (a, b) =>
  a.name === b.name && same(a.map, b.map) && isSameTracing(a.tracing, b.tracing);

/** Never throws: `saveStatus` tells how it went. @param {Work | undefined} before @param {Work} after */
export function keepMap(before, after) {
  const { id, tracing } = after;
  const old = mapOf(id);
  const isLaidAnew = !old || !isSameTracing(before?.tracing, tracing);
  if (isLaidAnew) keepTracing(id, tracing).catch(() => toast(t("refusal.device_storage")));
  const isAsBefore = !isLaidAnew && (tracing || before?.map.picture === after.map.picture);
  const wanted = tracing ? pictureOf(tracing) : after.map.picture;
  /** @param {Work} work @param {string} [picture] */
  const content = ({ name, map }, picture) => ({ name, map: { ...map, picture } });
  const picture = old?.map.picture;
  return keep(
    mapRef(id),
    before && content(before, picture),
    content(after, isAsBefore ? picture : wanted),
  );
}

/** Makes the change between two versions to a third. @param {Work} from @param {Work} to @param {Work} now @returns {Work} */
export function replayed(from, to, now) {
  const content = /** @type {MapContent} */ (SHELVES.maps.merge(from, to, now, keepTheirs));
  if (isSameTracing(from.tracing, to.tracing)) return { ...now, ...content };
  const map = { ...content.map, picture: to.map.picture };
  return { ...now, ...content, map, tracing: to.tracing };
}

/** Throws `RefusedError`. @param {string} id */
export const deleteMap = (id) => discard(mapRef(id)).then(() => keepTracing(id));
