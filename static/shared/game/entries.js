// The entries that every game's menu has.

import { isLent, isPractice, rootOf, systemOf } from "../../sync/ids.js";
import { button } from "../../ui/controls.js";
import { routeOf } from "../../ui/home.js";
import { t } from "../../ui/i18n.js";
import { go, toast } from "../../ui/screen.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";

/** @typedef {import("../../sync/replica.js").Replica<any, any>} Game */

/** The courier and the field check. @param {Game} game */
export function fieldEntries(game) {
  const openReadiness = () =>
    import("./readiness.js").then((part) => part.openReadiness(game), sayNoLink);
  return html`${courierButton(game)} ${button(t("ready.title"), openReadiness, { icon: "check" })}`;
}

/** @param {Game} game */
export const courierButton = (game) =>
  button(t("courier.title"), () => openCourier(game), { icon: "qr" });

/** Goes beside whatever is unsent, once the link is known to be down. @param {Game} game */
export function sendByCourier(game) {
  const isStuck = game.outbox.length > 0 && game.isCutOff && !game.isHeld;
  if (!isStuck || isPractice(game.game) || isLent(game.credential.device)) return nothing;
  return button(t("courier.send"), () => openCourier(game), { icon: "qr" });
}

/** @param {Game} game */
export const openCourier = (game) =>
  isLent(game.credential.device)
    ? toast(t("passing.no_courier"))
    : import("../courier/index.js").then((part) => part.openCourier(game), sayNoLink);

/** Leads from a battle to the war or realm that opened it, if one did. @param {Game} game */
export function backButton({ game, credential }) {
  const root = rootOf(game);
  if (root === game) return nothing;
  const back = () => go(routeOf(credential, root));
  return button(t(`menu.back_to_${systemOf(root)}`), back, { icon: "left" });
}

/** The link was lost before this part of the app had come. */
const sayNoLink = () => toast(t("refusal.no_link"));
