// The seats that are lent to this device, and the delivery of their orders. Their credentials are
// kept apart from the device's own, so that no other screen can open one.

import { request } from "../../sync/api.js";
import { rootOf } from "../../sync/ids.js";
import { Replica } from "../../sync/replica.js";
import { changeNote, gamesWithOutbox, note, placeOf } from "../../sync/store.js";
import { redraw } from "../../ui/screen.js";

/** @import { Credential } from "../../sync/browser-types.js" */

/** @type {Map<string, Replica<any, any>>} By place, those that have something to send. */
const senders = new Map();

/** @returns {Promise<Record<string, Credential>>} By the seat's place in its war. */
const lentSeats = async () => (await note("lent")) ?? {};

/** @param {string} game @param {string} role @returns {Promise<Credential | undefined>} */
export const lentSeat = async (game, role) => (await lentSeats())[placeOf(rootOf(game), role)];

/** Throws `RefusedError`. @param {Credential} master @param {string} war @param {string} role */
export async function borrow({ token }, war, role) {
  const granted = await request("/api/wars/lend", { token, body: { war, role } });
  const place = placeOf(granted.game, role);
  await changeNote("lent", (seats) => ({ ...seats, [place]: { ...granted, code: "" } }));
}

/** Sends what lent seats have queued, whichever screen is open, until it has all been answered. */
export async function deliverLent() {
  for (const credential of Object.values(await lentSeats())) {
    const games = await gamesWithOutbox(credential.role);
    for (const game of games.filter((one) => rootOf(one) === credential.game)) {
      await deliver(new Replica(credential, game));
    }
  }
}

/** @param {Replica<any, any>} sender */
async function deliver(sender) {
  if (senders.has(sender.place)) return;
  senders.set(sender.place, sender);
  await sender.open(() => {
    redraw();
    if (sender.outbox.length) return;
    sender.close();
    senders.delete(sender.place);
  });
  redraw();
}

export const unsentCount = () => [...senders.values()].flatMap(({ outbox }) => outbox).length;
