// The join codes. They are shown one at a time, since whoever sees a code can take its seat.

import { viewOf } from "../battle/plans.js";
import { SIDES, sideOfSeat } from "../battle/terms.js";
import { seatName } from "../battle/words.js";
import { button, notice } from "../ui/controls.js";
import { troubleOf } from "../ui/home.js";
import { explain, t } from "../ui/i18n.js";
import { qrCode } from "../ui/qr.js";
import { openDialog, toast } from "../ui/screen.js";
import { html, nothing } from "../vendor/lit-html/lit-html.js";
import { fetchLobby, keptLobby } from "./wars.js";

/** @import { Game } from "../battle/types.js" */

const TRUST = "trust";

/** @param {Game} game */
export const codesButton = (game) =>
  button(t("codes.title"), () => openCodes(game), { icon: "qr" });

/** @param {Game} game */
async function codesOf(game) {
  /** @param {import("./wars.js").Lobby} [lobby] */
  const pick = (lobby) => {
    const war = lobby?.wars.find(({ games }) => games.includes(game.game));
    // The address that this tablet uses works for phones too, unless it is the server's own.
    const isOwn = /^(localhost|127\..*|\[::1\])$/.test(location.hostname);
    return (
      lobby &&
      war && { ...lobby, codes: war.codes, address: isOwn ? lobby.address : location.origin }
    );
  };
  return (!game.online && pick(await keptLobby())) || pick(await fetchLobby(game.credential));
}

/** @param {Game} game @param {string} [first] The role to start on. */
export async function openCodes(game, first) {
  const found = await codesOf(game).catch((error) => toast(explain(troubleOf(error))));
  if (!found) return;
  const seats = SIDES.flatMap((side) => viewOf(game).setup.seats[side]);
  let shown = first ?? seats[0];
  const nameOf = (/** @type {string} */ role) =>
    role === "spectator" ? t("role.spectator") : seatName(viewOf(game), role);
  const tab = (/** @type {string} */ role) =>
    button(nameOf(role), () => (shown = role), {
      pressed: role === shown,
      look: sideOfSeat(viewOf(game), role),
      icon: viewOf(game).phones.includes(role) ? "phone" : undefined,
    });
  const ticket = () => {
    const code = found.codes[shown];
    return html`${qrCode(`${found.address}/#/join/${code}`, nameOf(shown))}
      <p>${t("codes.or_type", { address: found.address })}</p>
      <p class="code">${code.replace(/\B(?=(\d{3})+$)/g, " ")}</p>
      ${viewOf(game).phones.includes(shown) ? notice("good", t("codes.taken")) : nothing}`;
  };
  const { trust_url } = found;
  const trustTab = () =>
    button(t("codes.trust"), () => (shown = TRUST), { pressed: shown === TRUST });
  const body = () => html`<div class="codes">
    <div class="stack">
      ${trust_url ? trustTab() : nothing}${[...seats, "spectator"].map(tab)}
      <p class="hint">${t("codes.wifi")}</p>
    </div>
    <div class="stack ticket">
      ${trust_url && shown === TRUST ? html`${qrCode(trust_url, t("codes.trust"))}<p>${trust_url}</p>` : ticket()}
    </div>
  </div>`;
  openDialog({ title: () => t("codes.title"), body, wide: true });
}
