// The join codes. They are shown one at a time, since whoever sees a code can take its seat.

import { isSite } from "../../sync/site.js";
import { button, notice } from "../../ui/controls.js";
import { choice } from "../../ui/fields.js";
import { troubleOf } from "../../ui/home.js";
import { explain, t } from "../../ui/i18n.js";
import { qrCode, typedCode } from "../../ui/qr.js";
import { closeDialog, openDialog, toast } from "../../ui/screen.js";
import { seatTitle } from "../../ui/seats.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { addressesButton } from "./addresses.js";
import { askReferee } from "./referee/routing.js";
import { isWaiting, refusalOf, renew, withRenewals } from "./renewals.js";
import { seatTickets } from "./tickets.js";
import { fetchLobby, keptLobby, warOf } from "./wars.js";

/** @import { Replica } from "../../sync/replica.js" */
/** @import { Lobby, War } from "./wars.js" */
/** @typedef {{name: string, seats: Record<string, string[]>, names: Partial<Record<string, string>>}} Setup */
/** @typedef {{setup: Setup} | {land: {turn_order: string[], factions: Record<string, {name: string}>}}} Seating */
/** @typedef {Replica<Seating & {moment: any, phones: string[]}, any>} Game */

/** Not a word, since a faction's id could be any. */
const TRUST = "*trust";
/** Any more would push the code off a phone's screen. */
const MOST_STACKED = 5;

/** @param {Replica<any, any>} game */
export const codesButton = (game) =>
  button(t("codes.title"), () => openCodes(game), { icon: "qr" });

/** Each seat with its name. In a realm and in its battles a seat is a faction. @param {Seating} view */
export function seatsOf(view) {
  if ("land" in view) {
    return view.land.turn_order.map((role) => ({ role, name: view.land.factions[role].name }));
  }
  const { seats, names } = view.setup;
  return Object.entries(seats).flatMap(([side, own]) => {
    const name = names[side] ?? t(`side.${side}`);
    return own.map((role) => ({ role, name: seatTitle(name, own, role) }));
  });
}

/** Throws `RefusedError`. @param {Game} game */
export async function codesOf(game) {
  const kept = await keptLobby();
  if (game.isHeld) return heldCodes(game, kept);
  const isKeptEnough = !game.online && kept && warOf(kept, game.game);
  const lobby = isKeptEnough ? kept : await fetchLobby(game.credential);
  return codesIn(lobby, warOf(lobby, game.game));
}

/** The engine knows the codes, and only the server its own address. @param {Game} game @param {Lobby} [kept] */
async function heldCodes({ game, credential: { token } }, kept) {
  return codesIn(kept, warOf(await askReferee(game, "/api/wars", { token }), game));
}

/** @param {Lobby | undefined} lobby @param {War} [war] */
async function codesIn(lobby, war) {
  // The address that this tablet uses works for phones too, unless it is the server's own, or the
  // master has chosen another.
  const isOwn = /^(localhost|127\..*|\[::1\])$/.test(location.hostname);
  const address = lobby && (isOwn || lobby.address_chosen) ? lobby.address : location.origin;
  return war && { war: await withRenewals(war), address, trustUrl: lobby?.trust_url };
}

/** @param {unknown} error */
export const sayWhy = (error) => toast(explain(troubleOf(error)));

/** @param {Game} game @param {string} address @param {string} code @param {string} name */
export const joinTicket = (game, address, code, name) =>
  html`${qrCode(`${address}/#/join/${code}`, name)}
    <p>${t("codes.or_type", { address })}</p>
    ${typedCode(code)}
    <p class="hint">${t("codes.real_browser")}</p>
    ${game.isHeld ? notice("warn", t("referee.no_joining")) : nothing}`;

/** @param {string} seatName @param {(keepsPlans: boolean) => void} give */
function askAboutPlans(seatName, give) {
  let keepsPlans = true;
  const agree = () => {
    closeDialog();
    give(keepsPlans);
  };
  /** @type {[boolean, string][]} */
  const fates = [
    [true, t("codes.keep_plans")],
    [false, t("codes.drop_plans")],
  ];
  openDialog({
    title: () => seatName,
    body: () => html`<p>${t("codes.renew_text")}</p>
      ${choice(t("codes.plans"), fates, keepsPlans, (chosen) => (keepsPlans = chosen))}
      <p class="hint">${t("codes.plans_hint")}</p>
      <div class="row">${button(t("cancel"), closeDialog)}${button(t("codes.renew"), agree, { look: "primary" })}</div>`,
  });
}

/**
 * @param {Replica<any, any>} game
 * @param {string} [first] The role to show. With none, no code shows until he picks one.
 * @param {boolean} [isRenewed] It has just been given to a new phone.
 */
export async function openCodes(game, first, isRenewed) {
  const found = await codesOf(game).catch(sayWhy);
  if (!found || !game.snapshot) return;
  const { war, address, trustUrl } = found;
  const tickets = isSite() ? seatTickets(game, war, isRenewed ? first : undefined) : undefined;
  const roles = seatsOf(game.snapshot.view);
  if (!tickets) roles.push({ role: "spectator", name: t("role.spectator") });
  let shown = first;
  const hasPhone = (/** @type {string} */ role) => game.snapshot?.view.phones.includes(role);

  /** @param {{role: string, name: string}} seat */
  function giveToNewPhone({ role, name }) {
    askAboutPlans(name, async (keepsPlans) => {
      await renew(game.credential, war, role, keepsPlans).catch(sayWhy);
      openCodes(game, role, true);
    });
  }
  /** @param {{role: string, name: string}} seat */
  function ticket(seat) {
    const code = war.codes[seat.role];
    const refusal = refusalOf(code);
    if (refusal) {
      return html`${notice("bad", explain(refusal))}
        ${button(t("codes.show_present"), () => openCodes(game, seat.role))}`;
    }
    const renewal = button(t("codes.renew"), () => giveToNewPhone(seat), { icon: "phone" });
    if (tickets && !isWaiting(code)) return tickets(seat.role, renewal);
    return html`${tickets ? nothing : joinTicket(game, address, code, seat.name)}
      ${isWaiting(code) ? notice("warn", t("codes.renewal_waits")) : nothing}
      ${seat.role === "spectator" ? nothing : renewal}
      ${game.online && !game.isHeld ? addressesButton(game.credential, address, () => openCodes(game, shown)) : nothing}`;
  }
  /** @param {{role: string, name: string}} one */
  const tab = ({ role, name }) =>
    button(name, () => (shown = role), {
      pressed: role === shown,
      icon: hasPhone(role) ? "phone" : undefined,
    });
  const print = async () => {
    const all = roles.map(({ role, name }) => ({ role, name, code: war.codes[role] }));
    const { printCodes } = await import("../print/codes.js");
    printCodes({ title: war.name, address, trustUrl, tickets: all });
  };
  function shownTicket() {
    const seat = roles.find(({ role }) => role === shown);
    if (seat) return ticket(seat);
    if (shown === TRUST) return html`${qrCode(trustUrl ?? "", t("codes.trust"))}<p>${trustUrl}</p>`;
    return html`<p class="no-ticket">${t("codes.choose")}</p>`;
  }
  const body = () => html`<div class="codes">
      <div class="stack">
        ${trustUrl ? tab({ role: TRUST, name: t("codes.trust") }) : nothing}
        <div class=${roles.length > MOST_STACKED ? "row" : "stack"}>${roles.map(tab)}</div>
        <p class="hint">${t("codes.wifi")}</p>
        ${tickets ? nothing : button(t("codes.print"), print)}
      </div>
      <div class="stack ticket" data-about=${shown ?? nothing}>${shownTicket()}</div>
    </div>`;
  openDialog({ title: () => t("codes.title"), body, wide: true });
}
