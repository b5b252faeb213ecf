// Practice for someone with no seat and no server, such as a site's visitor.

import { ownMaster } from "../shared/engine/index.js";
import { offerPractice } from "./start.js";

/**
 * Offers the levels and puzzles, and plays the chosen one in this device's engine, which it fetches
 * if need be. Throws `StorageError`.
 * @param {import("./start.js").Wish} [wish] Its `front` may be a map in the engine's library.
 */
export const tryOnDevice = async (wish = {}) =>
  offerPractice(await ownMaster(), { ...wish, onDevice: true });
