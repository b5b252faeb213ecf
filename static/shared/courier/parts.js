// A parcel travels as links, each short enough for one phone to scan from another's screen.

import { appAddress } from "../../sync/site.js";
import { changeNote, note } from "../../sync/store.js";

/** @typedef {"carry" | "reply" | "seat"} Direction */
/**
 * @typedef {object} Bundle The parts of one parcel that this device has read.
 * @property {Direction} direction
 * @property {string} tag
 * @property {string[]} pieces Empty where a part is still to be read.
 * @property {number} read_ms
 * @property {string} [reply] The server's answer to carried orders.
 * @property {string} [from] The sender's seat, which only the master's tablet can tell.
 */

/**
 * The longest piece on each kind of screen. A phone's code has 85 squares a side, which can be read
 * in a poor picture 400 px across. A tablet's has more, of the same size.
 */
const ON_A_PHONE = 590;
export const ON_A_TABLET = 1550;
const TAG_LENGTH = 6;
const MOST_BUNDLES = 8;
const PART = /^([\w-]{6})\.([1-9]\d{0,2})\.([1-9]\d{0,2})\.([\w-]+)$/;

/** @param {Direction} direction @param {string} parcel */
export function linksFor(direction, parcel, longest = ON_A_PHONE) {
  const count = Math.ceil(parcel.length / longest);
  const length = Math.ceil(parcel.length / count);
  return Array.from({ length: count }, (_, index) => {
    const piece = parcel.slice(index * length, (index + 1) * length);
    return `${appAddress()}#/${direction}/${parcel.slice(-TAG_LENGTH)}.${index + 1}.${count}.${piece}`;
  });
}

/**
 * The route that reads the links in a text. They may name any address, such as the server's last.
 * @param {string} text
 */
export function routeFor(text) {
  const links = [...text.matchAll(/#\/(carry|reply|seat)\/([\w.-]*[\w-])/g)];
  return links.length ? `#/${links[0][1]}/${links.map((link) => link[2]).join(",")}` : null;
}

/** The newest first. @returns {Promise<Bundle[]>} */
export const bundles = async () => (await note("parcels")) ?? [];

/** Kept on the device, since a camera app opens each part in a new tab. @param {Bundle} bundle */
export const keep = (bundle) =>
  changeNote("parcels", (/** @type {Bundle[]} */ all = []) =>
    [bundle, ...all.filter(({ tag }) => tag !== bundle.tag)].slice(0, MOST_BUNDLES),
  ).catch(() => {
    // A parcel of one part can be delivered all the same.
  });

/**
 * Adds parts to those read before.
 * @param {Direction} direction @param {string} text Parts, or the tag of a parcel read before.
 * @returns {Promise<Bundle | undefined>} Undefined if it is neither.
 */
export async function gather(direction, text) {
  const tag = text.slice(0, TAG_LENGTH);
  let bundle = (await bundles().catch(() => [])).find((one) => one.tag === tag);
  for (const part of text.split(",")) {
    const [, itsTag, number, count, piece] = PART.exec(part) ?? [];
    if (itsTag !== tag || Number(number) > Number(count)) continue;
    if (bundle?.pieces.length !== Number(count)) {
      bundle = { direction, tag, pieces: Array(Number(count)).fill(""), read_ms: Date.now() };
    }
    bundle.pieces[Number(number) - 1] = piece;
  }
  if (bundle) await keep(bundle);
  return bundle;
}
