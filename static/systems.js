// The rule systems, by the name that begins their games' ids. Each gets here what lies above it.
// Only the battle comes with the first screen; server/web/build.py joins the others.

import { provideDragon } from "./battle/flier.js";
import { openBattle } from "./battle/screen.js";
import { withWarLink } from "./battle/war-link.js";
import { practiceButton } from "./practice/offer.js";
import { isPractice } from "./sync/ids.js";

/** @import { FoundingForm } from "./shared/master/founding.js" */
/** @import { MasterTools } from "./shared/master/index.js" */
/** @import { Display } from "./shared/replay/projector.js" */
/** @import { Credential } from "./sync/browser-types.js" */
/** @import { Screen } from "./ui/screen.js" */

/**
 * @typedef {object} System
 * @property {(credential: Credential, id: string, master?: MasterTools) => Promise<Screen>} open
 * @property {() => Promise<(view: any, game: any) => Display>} [projector]
 * @property {() => Promise<FoundingForm<any>>} [founding] Its form in the lobby.
 */

provideDragon(() => import("./dragon/battle/index.js"));

async function loadWarTools() {
  const [{ warTools }, library] = await Promise.all([
    import("./war/master/index.js"),
    import("./lobby/choices.js"),
  ]);
  return warTools(library);
}

/** @type {Record<string, System>} */
export const SYSTEMS = {
  battle: {
    async open(credential, id, master) {
      const screen = await openBattle(credential, id, {
        master: master && (await import("./battle/master/index.js")).tools,
        openCoach: isPractice(id) ? (await import("./practice/coach.js")).openCoach : undefined,
        practiceButton,
      });
      return withWarLink(id, screen, async () => {
        const { followWar } = await import("./war/dispatches/beside-battle.js");
        return followWar(credential, id, master?.copyOf(id));
      });
    },
    projector: async () => (await import("./battle/replay/projector.js")).display,
    founding: async () => (await import("./lobby/founding.js")).quickBattle,
  },
  war: {
    async open(credential, id, master) {
      const [{ openWar }, tools] = await Promise.all([
        import("./war/screen.js"),
        master && loadWarTools(),
      ]);
      return openWar(credential, id, { master, tools, practiceButton });
    },
    founding: async () => (await import("./lobby/founding.js")).wholeWar,
  },
  dragon: {
    open: async (...game) => (await import("./dragon/screen.js")).openDragon(...game),
    founding: async () => (await import("./dragon/founding.js")).dragonGame,
  },
  realm: {
    open: async (...game) => (await import("./realm/screen.js")).openRealm(...game),
    projector: async () => (await import("./realm/replay/projector.js")).display,
  },
};
