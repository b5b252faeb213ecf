// Whether a player has chosen to keep practice on his phone, and for which build he has it.

import { BUILD } from "../sync/build.js";
import { isSite } from "../sync/site.js";
import { prefer, preference } from "../ui/preferences.js";

const KEPT = "practice/kept";

/** Then practice needs no link. A site has nowhere else to play it. */
export const playsOnDevice = () => isSite() || preference(KEPT) === BUILD;

/** The app has been upgraded since he chose to keep it. */
export const isOutdated = () => Boolean(preference(KEPT)) && !playsOnDevice();

/** @param {boolean} isKept */
export const noteKept = (isKept) => prefer(KEPT, isKept ? BUILD : "");
