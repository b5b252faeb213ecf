// How a war's sides look outside its battles, where the first takes the initiator's place.

import { kindWords } from "../battle/naming.js";
import { useNaming } from "../ui/naming.js";

/** @import { Founded } from "./types.js" */

export const SIDE_OF = /** @type {const} */ ({ red: "initiator", blue: "defender" });

/** A view that release 0.1 kept on this device has no colours, generals or kinds. @param {Founded} setup */
export const useWarNaming = ({ names, seats, colours, generals = {}, kinds = {} }) =>
  useNaming({
    banners: {
      initiator: { name: names.red, seats: seats.red, colour: colours?.red, shape: "shield" },
      defender: { name: names.blue, seats: seats.blue, colour: colours?.blue, shape: "disc" },
    },
    generals,
    words: kindWords(kinds),
  });
