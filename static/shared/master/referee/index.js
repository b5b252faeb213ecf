// The master's tablet as a referee (S13–S16). Players' phones never load this.

import { isSite } from "../../../sync/site.js";
import { keepEngine } from "../../engine/index.js";
import { keepPictures } from "./pictures.js";
import { watchForServer } from "./returning.js";

export { receive } from "./courier.js";
export { tablet } from "./routing.js";

/** @import { Credential } from "../../../sync/browser-types.js" */

let attended = "";

/** Goes on behind any screen of a master's device. @param {Credential} master */
export function attend(master) {
  if (!attended && !isSite()) {
    watchForServer();
    keepPictures();
  }
  if (attended !== master.device) keepEngine(master);
  attended = master.device;
}
