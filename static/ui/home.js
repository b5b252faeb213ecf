// The first screen: joining by link or code, and the seats this device already has.

import { join, RefusedError } from "../sync/api.js";
import { isPractice } from "../sync/ids.js";
import { credentials, placeOf, snapshot } from "../sync/store.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { button, notice, submitted } from "./controls.js";
import { isInAnotherApp } from "./embedded.js";
import { explain, hasText, t } from "./i18n.js";
import { languageChoice } from "./menu.js";
import { prefer, preference } from "./preferences.js";
import { go, redraw } from "./screen.js";

/** @import { Credential, Trouble } from "../sync/browser-types.js" */
/** @import { Screen } from "./screen.js" */

export const LOGO = new URL("../icons/icon.svg", import.meta.url).href;

/** @param {Credential} credential @param {string} [game] */
export const routeOf = ({ role, game: own }, game = own) =>
  role === "master" ? `#/master${game ? `/${game}` : ""}` : `#/play/${game}/${role}`;

/** @param {unknown} error @returns {Trouble} */
export const troubleOf = (error) =>
  error instanceof RefusedError ? error.trouble : { code: "device_storage" };

/** Makes the present address the one that the app opens on. */
export function rememberRoute() {
  // A slow screen may get here after a code was scanned, whose screen would then lead back to itself.
  if (!/^#\/(carry|reply|seat|join)\//.test(location.hash)) prefer("route", location.hash);
}

/**
 * Joins anew, which takes the seat from whichever phone has it.
 * @param {string} code @returns {Promise<Trouble | null>}
 */
export async function enter(code) {
  try {
    go(routeOf(await join(code)), { replace: true });
    return null;
  } catch (error) {
    return troubleOf(error);
  }
}

/** With no route in the address, the app goes on where it was last. */
export function resumeRoute() {
  const last = preference("route");
  if (last && /^#?\/?$/.test(location.hash)) history.replaceState(history.state, "", last);
}

/** @returns {Promise<Screen>} */
export const openHome = () => home("");

/** @param {string} code @returns {Promise<Screen>} */
export const openJoin = (code) => home(code);

/** In a realm a role is a faction, whose name only the game knows. @param {Credential} credential */
async function factionOf({ game = "", role }) {
  const kept = await snapshot(placeOf(game, role)).catch(() => undefined);
  return kept?.view.land?.factions[role]?.name;
}

/** @param {string} role */
const roleName = (role) => (hasText(`role.${role}`) ? t(`role.${role}`) : role);

/** @param {Credential[]} known @returns {Promise<() => unknown>} Draws the ways back to them. */
export async function knownSeats(known) {
  const factions = await Promise.all(known.map(factionOf));
  return () => html`${known.length ? html`<h2>${t("home.known")}</h2>` : nothing}
    ${known.map(
      (one, index) => html`<a class="card link" href=${routeOf(one)}>
        <strong>${one.name ?? t("lobby.title")}</strong><span>${factions[index] ?? roleName(one.role)}</span>
      </a>`,
    )}`;
}

/** @param {string} linked A code that came in the address. @returns {Promise<Screen>} */
async function home(linked) {
  /** @type {Trouble | null} */
  let trouble = null;
  let busy = false;
  const kept = await credentials().catch((error) => {
    trouble = troubleOf(error);
    return [];
  });
  const known = kept.filter(({ game = "" }) => !isPractice(game));
  const drawSeats = await knownSeats(known);

  /** @param {string} typed */
  async function useCode(typed) {
    const code = typed.replace(/\D/g, "");
    // Scanning one's own code again must work with no signal, and must not replace the phone.
    const held = known.find((credential) => credential.code === code);
    if (held) return go(routeOf(held), { replace: true });
    busy = true;
    trouble = code ? await enter(code) : { code: "wrong_code" };
    busy = false;
    redraw();
  }

  // A browser that cannot keep a credential, or may not, must not take the seat unasked.
  const isEmbedded = isInAnotherApp();
  const isHeld = known.some(({ code }) => code === linked);
  if (linked && !trouble && (isHeld || !isEmbedded)) useCode(linked);
  return {
    draw: () => html`<main class="page narrow stack">
      <header class="title">
        <img src=${LOGO} alt="" width="72" height="72" />
        <h1>Macromap</h1>
        <p>${t("home.lead")}</p>
      </header>
      ${isEmbedded ? notice("warn", t("home.in_another_app", { address: location.origin })) : nothing}
      <form class="card stack" @submit=${submitted((fields) => useCode(String(fields.get("code"))))}>
        <label>${t("home.code")}
          <input class="code" name="code" inputmode="numeric" autocomplete="off" maxlength="40"
            placeholder="000 000 000" required value=${linked} />
        </label>
        ${trouble ? notice("bad", explain(trouble)) : nothing}
        <button class=${isEmbedded ? "" : "primary"} ?disabled=${busy}>${t(isEmbedded ? "home.join_here" : "home.join")}</button>
        <p class="hint">${t("home.master_hint")}</p>
      </form>
      ${drawSeats()} ${button(t("pack.door"), () => go("#/practice"))} ${languageChoice()}
    </main>`,
  };
}
