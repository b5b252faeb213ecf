// The courier: a phone with no link hands its orders to one that has, and gets the answer back.

import { request } from "../../sync/api.js";
import { isSite } from "../../sync/site.js";
import { credentials, keepCredential } from "../../sync/store.js";
import { button, notice } from "../../ui/controls.js";
import { routeOf, troubleOf } from "../../ui/home.js";
import { explain, t, timeOfDay } from "../../ui/i18n.js";
import { go, openDialog, redraw, toast } from "../../ui/screen.js";
import { troubleNotice } from "../../ui/troubles.js";
import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { open, seal } from "./parcel.js";
import { bundles, gather, keep, linksFor } from "./parts.js";
import { reader } from "./reader.js";
import { storeReply } from "./replies.js";
import { display } from "./showing.js";
import { openTicket } from "./ticket.js";

/** @import { Trouble } from "../../sync/browser-types.js" */
/** @import { Replica } from "../../sync/replica.js" */
/** @import { Screen } from "../../ui/screen.js" */
/** @import { Bundle, Direction } from "./parts.js" */

const RETRY_MS = 3000;

/** This device's own code, the reader, and what it carries for others. @param {Replica<any, any>} game */
export async function openCourier(game) {
  const own =
    game.online || game.isHeld
      ? null
      : display(linksFor("carry", seal(game.credential, game.greeting())));
  // Of one sender's orders, only the latest are of use.
  const carried = (await bundles().catch(() => [])).filter(
    ({ direction, from }, index, all) =>
      direction === "carry" && (!from || all.findIndex((one) => one.from === from) === index),
  );
  const { draw, stop } = reader();
  const carriedLink = (/** @type {Bundle} */ { tag, reply, read_ms, from }) => {
    const time = timeOfDay(read_ms);
    const unnamed = t(reply ? "courier.carried_reply" : "courier.carried_orders", { time });
    const label = from ? t("courier.reply_for", { from, time }) : unnamed;
    return button(label, () => go(`#/carry/${tag}`));
  };
  const withNoCode = game.isHeld ? "courier.you_referee" : "courier.you_have_a_link";
  const withCode =
    isSite() || game.snapshot?.referee || game.trouble?.code === "war_away"
      ? "courier.show_master"
      : "courier.show";
  openDialog({
    title: () => t("courier.title"),
    closed: stop,
    body: () => html`<p class="hint">${t(own ? withCode : withNoCode)}</p>
      ${own?.()}
      <h3>${t(own ? "courier.read_reply" : "courier.read_code")}</h3>
      ${draw()} ${carried.map(carriedLink)}`,
  });
}

/** @param {() => unknown} body @param {() => void} [leave] @returns {Screen} */
export const courierScreen = (body, leave) => ({
  leave,
  draw: () => html`<main class="page narrow">
    <h1>${t("courier.title")}</h1>
    ${body()} ${button(t("courier.back"), () => go("#/", { replace: true }))}
  </main>`,
});

/** @param {"info" | "bad"} tone @param {() => string} text */
function readAnother(tone, text) {
  const { draw, stop } = reader();
  return courierScreen(() => html`${notice(tone, text())}${draw()}`, stop);
}

/**
 * The screen that a scanned link opens.
 * @param {Direction} direction @param {string} parts
 * @param {(orders: Bundle) => Screen | Promise<Screen>} [receive] What this device does with orders.
 */
export async function openParcel(direction, parts, receive = carry) {
  const bundle = await gather(direction, parts);
  if (!bundle) return readAnother("bad", () => t("courier.damaged"));
  const missing = bundle.pieces.indexOf("") + 1;
  if (missing) {
    return readAnother("info", () =>
      t("courier.scan_part", { number: missing, parts: bundle.pieces.length }),
    );
  }
  if (direction === "carry") return receive(bundle);
  return (direction === "seat" ? takeSeat : takeReply)(bundle.pieces.join(""));
}

/**
 * The carrier may have to walk to the link and back, so both legs are kept.
 * @param {Bundle} bundle @param {() => unknown} [instead] What he could do in place of walking.
 */
export function carry(bundle, instead) {
  if (isSite()) return courierScreen(() => notice("warn", t("site.not_referee")));
  let reply = bundle.reply ? display(linksFor("reply", bundle.reply)) : null;
  /** @type {Trouble | null} */
  let trouble = null;
  let isAsking = false;
  async function deliver() {
    // One attempt at a time: a second reply would replace the code while it is being read.
    if (isAsking) return;
    isAsking = true;
    try {
      const { parcel } = await request("/api/courier", {
        body: { parcel: bundle.pieces.join("") },
      });
      reply = display(linksFor("reply", parcel));
      await keep({ ...bundle, reply: parcel });
    } catch (error) {
      trouble = troubleOf(error);
    }
    isAsking = false;
    redraw();
  }
  if (!reply) deliver();
  const timer = setInterval(() => !reply && trouble?.code === "no_link" && deliver(), RETRY_MS);
  return courierScreen(
    () => {
      if (reply) return html`${notice("good", t("courier.delivered"))}${reply()}`;
      if (trouble?.code === "war_away") return notice("warn", t("courier.to_the_tablet"));
      if (trouble && trouble.code !== "no_link") return notice("bad", explain(trouble));
      return [trouble ? instead?.() : nothing, notice("warn", t("courier.walk"))];
    },
    () => clearInterval(timer),
  );
}

/** @param {string} ticket */
async function takeSeat(ticket) {
  const opened = openTicket(ticket);
  if (!opened) return readAnother("bad", () => t("courier.damaged"));
  const { credential, reply } = opened;
  if (reply.welcome.replaced) return readAnother("bad", () => explain({ code: "replaced" }));
  await keepCredential(credential);
  // A phone that has had the seat before keeps its own view, and its orders.
  await storeReply(credential, reply);
  navigator.storage?.persist?.().catch(() => {});
  go(routeOf(credential, reply.game), { replace: true });
  return courierScreen(() => nothing);
}

/** @param {string} parcel */
async function takeReply(parcel) {
  const opened = open(await credentials(), parcel);
  if (typeof opened === "string") return readAnother("bad", () => t(`courier.${opened}`));
  const { credential, reply } = opened;
  const isCurrent = await storeReply(credential, reply);
  if (reply.welcome.replaced)
    return courierScreen(() => troubleNotice({ code: "replaced" }, credential));
  if (!isCurrent) return readAnother("bad", () => t("courier.out_of_date"));
  toast(t(reply.welcome.rewound ? "courier.send_again" : "courier.reply_read"));
  go(routeOf(credential, reply.game), { replace: true });
  return courierScreen(() => nothing);
}
