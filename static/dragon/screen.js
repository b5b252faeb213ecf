// A dragon's game: a drawn table, or the page beside real miniatures.

import { fieldEntries } from "../shared/game/entries.js";
import { linkFacts } from "../shared/game/link-facts.js";
import { waitingPage } from "../shared/game/waiting.js";
import { Replica } from "../sync/replica.js";
import { button } from "../ui/controls.js";
import { rememberRoute } from "../ui/home.js";
import { t } from "../ui/i18n.js";
import { menuButton } from "../ui/menu.js";
import { openDialog, redraw } from "../ui/screen.js";
import { troubles } from "../ui/troubles.js";
import { html } from "../vendor/lit-html/lit-html.js";
import { miniatures } from "./miniatures.js";
import { rulesOf } from "./rules.js";
import { drawnTable } from "./table/page.js";

/** @import { MasterTools } from "../shared/master/index.js" */
/** @import { Credential } from "../sync/browser-types.js" */
/** @import { Screen } from "../ui/screen.js" */
/** @import { Game } from "./browser-types.js" */

/**
 * @param {Credential} credential @param {string} id @param {MasterTools} [master]
 * @returns {Promise<Screen>}
 */
export async function openDragon(credential, id, master) {
  /** @type {Game} */
  const game = new Replica(credential, id, master?.copyOf(id));
  const [drawn, beside] = [drawnTable(game), miniatures(game)];
  await game.open(redraw);
  rememberRoute();

  function draw() {
    if (!game.snapshot) return waitingPage(game, master?.notices(game));
    const { size, wounded } = game.snapshot.view.setup;
    const openRules = () =>
      openDialog({ title: () => t("rules.title"), body: () => rulesOf(wounded) });
    const entries = () => html`${master?.codes(game)} ${master?.menu(game)}
      ${button(t("rules.title"), openRules, { icon: "book" })} ${fieldEntries(game)}`;
    return (size ? drawn : beside)({
      menu: menuButton(entries),
      facts: linkFacts(game),
      troubles: [troubles(game), master?.notices(game)],
    });
  }
  return { draw, leave: () => game.close() };
}
