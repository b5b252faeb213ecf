// A courier's code read on the master's tablet. If it referees the sender's war it answers at once,
// and keeps the reply current, so that a general can read it after the enemy has moved.

import { holdings } from "../../../sync/holdings.js";
import { Replica } from "../../../sync/replica.js";
import { button, notice } from "../../../ui/controls.js";
import { troubleOf } from "../../../ui/home.js";
import { explain, t } from "../../../ui/i18n.js";
import { go, redraw } from "../../../ui/screen.js";
import { tabletIsFull } from "../../../ui/troubles.js";
import { html, nothing } from "../../../vendor/lit-html/lit-html.js";
import { carry, courierScreen } from "../../courier/index.js";
import { deviceOf, open } from "../../courier/parcel.js";
import { keep, linksFor, ON_A_TABLET } from "../../courier/parts.js";
import { display } from "../../courier/showing.js";
import { seatsOf } from "../codes.js";
import { pagesOf, shelves, WarCopy } from "../copies.js";
import { offer } from "./notices.js";
import { askReferee } from "./routing.js";

/** @import { Credential, Trouble } from "../../../sync/browser-types.js" */
/** @import { Screen } from "../../../ui/screen.js" */
/** @import { Bundle } from "../../courier/parts.js" */
/** @import { Shelf } from "../copies.js" */
/** @typedef {{shelf: Shelf, phone: Credential}} Sender The phone is as the journal has it. */

const RETRY_MS = 3000;

/** @param {Shelf[]} among @param {Bundle} bundle @returns {Promise<Sender | undefined>} */
async function senderOf(among, { pieces }) {
  const device = deviceOf(pieces.join(""));
  for (const shelf of device ? among : []) {
    const naming = (await pagesOf(shelf.war)).filter(({ text }) => text.includes(device));
    const records = naming.map(({ text }) => JSON.parse(text).record);
    const phone = records.find((record) => record.device === device && record.key);
    if (phone) return { shelf, phone };
  }
}

/** @param {Credential} master @param {Bundle} bundle @returns {Promise<Screen>} */
export async function receive(master, bundle) {
  const held = await holdings();
  const own = await senderOf(held, bundle);
  if (own) return answer(master, bundle, own);
  const copied = await senderOf(await shelves(), bundle);
  return carry(bundle, () => {
    if (copied) return offer(master, copied.shelf, () => go(location.hash));
    return held.length ? notice("bad", t("referee.unknown_phone")) : nothing;
  });
}

/** The sender reads this screen, so it shows nothing of the master's view. @param {Credential} master @param {Bundle} bundle @param {Sender} sender */
function answer(master, bundle, { shelf, phone }) {
  /** @type {{news: string, draw: () => unknown} | undefined} */
  let shown;
  /** @type {Trouble | null} */
  let trouble = null;
  /** @type {Replica<any, any> | undefined} The master's, to learn when the game moves on. */
  let game;
  let answered = "";
  let from = "";
  let isOpen = true;
  let queue = Promise.resolve();

  async function deliver() {
    const body = { parcel: bundle.pieces.join("") };
    const { parcel } = await askReferee(shelf.war, "/api/courier", { body });
    const opened = open([phone], parcel);
    if (typeof opened === "string" || !isOpen) return;
    const { update, receipts } = opened.reply.welcome;
    const news = JSON.stringify([update?.mark, receipts]);
    // A code must not change for nothing while it is being read.
    if (news !== shown?.news)
      shown = { news, draw: display(linksFor("reply", parcel, ON_A_TABLET)) };
    trouble = null;
    if (!game) await watch(opened.reply.game);
    await keep({ ...bundle, reply: parcel, from });
  }
  function refresh() {
    const failed = (/** @type {unknown} */ error) => {
      trouble = troubleOf(error);
    };
    queue = queue.then(deliver).catch(failed).then(redraw);
  }
  /** @param {string} id */
  async function watch(id) {
    /** @type {Replica<any, any>} */
    const watched = new Replica(master, id, new WarCopy(id));
    game = watched;
    await watched.open(() => {
      const { view, mark } = watched.snapshot ?? {};
      if (!mark || mark.hash === answered) return redraw();
      answered = mark.hash;
      from = seatsOf(view).find(({ role }) => role === phone.role)?.name ?? "";
      refresh();
    });
    if (!isOpen) watched.close();
  }
  /** A half-turn does not close during a pause, and going to the camera app may have begun one. */
  function pause() {
    const { state, cause } = (game?.online && game.snapshot?.view.clock) || {};
    if (state !== "paused" || !["outage", "rewound"].includes(cause)) return nothing;
    const resume = () => game?.send(() => [{ command: { type: "resume" }, slot: "resume" }]);
    return notice(
      "warn",
      html`<div class="row referee-line"><p>${t("referee.paused")}</p>${button(t("referee.resume"), resume, { icon: "play" })}</div>`,
    );
  }

  refresh();
  const timer = setInterval(() => trouble && trouble.code !== "bad_parcel" && refresh(), RETRY_MS);
  const body = () => {
    if (trouble?.code === "storage_failed") return tabletIsFull();
    if (trouble) return notice("bad", explain(trouble));
    if (!shown) return notice("info", t("referee.starting"));
    const text = html`<strong>${from || "…"}</strong>${t("courier.delivered")}`;
    return html`${notice("good", text)}${pause()}<div class="stack referee-reply">${shown.draw()}</div>`;
  };
  return courierScreen(body, () => {
    isOpen = false;
    clearInterval(timer);
    game?.close();
  });
}
