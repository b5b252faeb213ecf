// The maps and house rules that a master can give a war, when he founds it or later.

import { fetchLibrary, keptLibrary, savedSets } from "../library/listing.js";
import { fetchLobby, keptLobby } from "../shared/master/wars.js";
import { t } from "../ui/i18n.js";

/** @import { BattleMap } from "../battle/types.js" */
/** @import { Library } from "../library/listing.js" */
/** @import { Lobby } from "../shared/master/wars.js" */
/** @import { Credential } from "../sync/browser-types.js" */

/**
 * The ready maps, then the master's own.
 * @param {{lobby?: Lobby, library: Library}} available
 * @returns {{id: string, name: string, map: BattleMap, unsent?: boolean}[]}
 */
export const mapsIn = ({ lobby, library }) => [
  ...Object.entries(lobby?.fronts ?? {}).map(([id, map]) => ({ id, name: t(`front.${id}`), map })),
  ...library.maps,
];

/** @param {[Lobby | undefined, Library]} loaded */
const choicesIn = ([lobby, library]) => ({ maps: mapsIn({ lobby, library }), sets: savedSets() });

export const keptChoices = () => Promise.all([keptLobby(), keptLibrary()]).then(choicesIn);

/** @param {Credential} master */
export const fetchChoices = (master) =>
  Promise.all([fetchLobby(master), fetchLibrary(master)]).then(choicesIn);
