// The join codes of a site. A phone has no server to join, so the master's device joins for it, and
// shows it the credential.

import { request } from "../../sync/api.js";
import { Replica } from "../../sync/replica.js";
import { changeNote, note, placeOf } from "../../sync/store.js";
import { button, notice } from "../../ui/controls.js";
import { troubleOf } from "../../ui/home.js";
import { explain, t } from "../../ui/i18n.js";
import { redraw } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { seal } from "../courier/parcel.js";
import { linksFor, ON_A_TABLET } from "../courier/parts.js";
import { display } from "../courier/showing.js";
import { ticketOf } from "../courier/ticket.js";

/** @import { Credential } from "../../sync/browser-types.js" */
/** @import { War } from "./wars.js" */

/** Joining again would replace the phone, so a seat's credential is kept until its code is new. */
const ISSUED = "tickets";

/** @param {War} war @param {string} role @returns {Promise<Credential | undefined>} */
async function issued({ id, codes }, role) {
  const kept = (await note(ISSUED))?.[placeOf(id, role)];
  return kept?.code === codes[role] ? kept : undefined;
}

/** @param {War} war @param {string} role @returns {Promise<Credential>} */
async function issue({ id, codes }, role) {
  const code = codes[role];
  const credential = { ...(await request("/api/join", { body: { code } })), code };
  await changeNote(ISSUED, (all) => ({ ...all, [placeOf(id, role)]: credential }));
  return credential;
}

/** @param {Credential} credential @param {string} game */
async function linksOf(credential, game) {
  const body = { parcel: seal(credential, new Replica(credential, game).greeting()) };
  const { parcel } = await request("/api/courier", { body });
  return linksFor("seat", ticketOf(credential, parcel), ON_A_TABLET);
}

/**
 * A seat that has a phone is waited for, so none is given one before the master asks.
 * @param {Replica<any, any>} game @param {War} war
 * @param {string} [wanted] The seat for which he has asked already.
 * @returns {(role: string, renewal: unknown) => unknown} Draws a seat's. `renewal` is the button
 *   that gives it to a new phone.
 */
export function seatTickets(game, war, wanted) {
  /** @type {Map<string, (renewal: unknown) => unknown>} */
  const drawn = new Map();

  /** @param {string} role @param {boolean} isWanted */
  async function prepare(role, isWanted) {
    drawn.set(role, () => nothing);
    try {
      const credential = (await issued(war, role)) ?? (isWanted ? await issue(war, role) : null);
      drawn.set(role, credential ? ticket(await linksOf(credential, game.game)) : offer(role));
    } catch (error) {
      drawn.set(role, () => notice("bad", explain(troubleOf(error))));
    }
    redraw();
  }
  /** @param {string[]} links */
  function ticket(links) {
    const codes = display(links);
    return (/** @type {unknown} */ renewal) =>
      html`<div class="stack referee-reply">${codes()}</div>${renewal}`;
  }
  /** @param {string} role */
  const offer = (role) => (/** @type {unknown} */ renewal) =>
    game.snapshot?.view.phones.includes(role)
      ? html`<p class="no-ticket">${t("site.seat.elsewhere")}</p>${renewal}`
      : html`<p class="no-ticket">${t("site.seat.free")}</p>
          ${button(t("site.seat.give"), () => prepare(role, true), { look: "primary", icon: "phone" })}`;

  return (role, renewal) => {
    if (!drawn.has(role)) prepare(role, role === wanted);
    return drawn.get(role)?.(renewal);
  };
}
