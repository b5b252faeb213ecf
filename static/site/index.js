// A site's first screen: a battle to try, the puzzles, being a master, and taking a seat.

import { offerPractice } from "../practice/start.js";
import { reader } from "../shared/courier/reader.js";
import { keepEngine, ownMaster } from "../shared/engine/index.js";
import { isPractice } from "../sync/ids.js";
import { appAddress } from "../sync/site.js";
import { credentials, keepCredential } from "../sync/store.js";
import { button, notice } from "../ui/controls.js";
import { isInAnotherApp } from "../ui/embedded.js";
import { knownSeats, LOGO, troubleOf } from "../ui/home.js";
import { explain, t } from "../ui/i18n.js";
import { ICONS, lineIcon } from "../ui/icons.js";
import { languageChoice } from "../ui/menu.js";
import { prefer, preference } from "../ui/preferences.js";
import { go, openDialog, toast } from "../ui/screen.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { offlineNotice } from "./offline.js";
import { updateNotice } from "./updates.js";

export { watchForUpdates } from "./updates.js";

/** @import { Screen } from "../ui/screen.js" */

const CODE_DIGITS = 15;

/** His code opens nothing elsewhere. It only takes back a tablet whose PIN he has forgotten. */
async function beMaster() {
  const master = await ownMaster();
  const digits = crypto.getRandomValues(new Uint32Array(CODE_DIGITS)).map((n) => n % 10);
  if (!master.code) await keepCredential({ ...master, code: digits.join("") });
  go("#/master");
}

/** @param {{onlyPuzzles?: boolean}} [choice] */
async function practise(choice) {
  // A battle leads back to this address, and an empty one would lead into the battle again.
  history.replaceState(history.state, "", "#/home");
  offerPractice(await ownMaster(), { onDevice: true }, choice);
}

/** An installed app on iOS has storage of its own, which the camera app's links do not reach. */
function scanSeat() {
  const { draw, stop } = reader();
  const body = () => html`<p>${t("site.scan")}</p>${draw()}`;
  openDialog({ title: () => t("site.door.seat"), body, closed: stop });
}

/** @param {string} name @param {string} path @param {() => unknown} open @param {string} [look] */
function door(name, path, open, look) {
  const label = html`${lineIcon(path)}
    <span class="lines"><strong>${t(`site.door.${name}`)}</strong><span>${t(`site.door.${name}.about`)}</span></span>`;
  const enter = async () => open();
  return button(label, () => enter().catch((error) => toast(explain(troubleOf(error)))), { look });
}

/** @returns {Promise<Screen>} */
export async function openSite() {
  const kept = await credentials().catch(() => undefined);
  const known = kept?.filter(({ game = "" }) => !isPractice(game)) ?? [];
  const seats = known.filter(({ role }) => role !== "master");
  const drawSeats = await knownSeats(seats);
  const isMaster = seats.length < known.length;
  // One visit must be enough for a master, so only a phone known to be a player's goes without.
  if (location.hash === "#/player") prefer("player", "yes");
  const isPlayer = !isMaster && (seats.length > 0 || Boolean(preference("player")));
  if (kept && !isPlayer) ownMaster().then(keepEngine, () => {});
  return {
    draw: () => html`<main class="page narrow stack">
      <header class="title">
        <img src=${LOGO} alt="" width="72" height="72" />
        <h1>Macromap</h1>
        <p>${t("site.lead")}</p>
      </header>
      ${isInAnotherApp() ? notice("warn", t("home.in_another_app", { address: appAddress() })) : nothing}
      ${kept ? nothing : notice("bad", t("refusal.device_storage"))} ${updateNotice()} ${drawSeats()}
      <nav class="stack site-doors" aria-label=${t("lobby.doors")}>
        ${door("try", ICONS.play, () => practise(), isMaster || isPlayer ? "" : "primary")}
        ${door("puzzles", ICONS.flag, () => practise({ onlyPuzzles: true }))}
        ${door("master", ICONS.tablet, beMaster, isMaster ? "primary" : "")}
        ${door("seat", ICONS.qr, scanSeat, isPlayer && !seats.length ? "primary" : "")}
      </nav>
      ${kept ? offlineNotice(!isPlayer) : nothing} ${languageChoice()}
    </main>`,
  };
}
