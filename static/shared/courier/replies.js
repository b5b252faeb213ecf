// Stores a reply. The master's tablet answers the same orders again as the game moves on, so the
// view that they were sent from is kept, and a later reply to them can be read too.

import { mergePatch } from "../../sync/merge-patch.js";
import { Replica } from "../../sync/replica.js";
import { keepNote, note, placeOf, snapshot } from "../../sync/store.js";

/** @import { Credential, Snapshot } from "../../sync/browser-types.js" */
/** @import { Reply } from "../../sync/types.js" */
/** @typedef {{from: Snapshot<unknown> | undefined, led_to: string | undefined}} Answered */

/**
 * @param {Credential} credential @param {Reply} reply
 * @returns False if this device has learned something else since it asked.
 */
export async function storeReply(credential, reply) {
  const place = placeOf(reply.game, credential.role);
  const name = `${place}/answered`;
  /** @type {Answered | undefined} */
  const earlier = await note(name);
  const known = await snapshot(place);
  const { seen, welcome } = reply;
  const { update } = welcome;
  const isLater =
    known &&
    update &&
    earlier?.led_to === known.mark.hash &&
    (earlier.from?.mark.hash ?? "") === seen.hash &&
    update.mark.position > known.mark.position;
  const from = isLater ? earlier.from : known;
  const whole = isLater && {
    ...reply,
    seen: known.mark,
    welcome: {
      ...welcome,
      update: {
        ...update,
        base: 0,
        patch: mergePatch(update.base ? from?.view : {}, update.patch),
      },
    },
  };
  const isCurrent = await new Replica(credential, reply.game).takeCarried(whole || reply);
  if ((from?.mark.hash ?? "") === seen.hash)
    await keepNote(name, { from, led_to: update?.mark.hash });
  return isCurrent;
}
