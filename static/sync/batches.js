// Cuts an outbox to what one message may hold (docs/protocol.md).

/** @import { Stored } from "./browser-types.js" */

const MOST_ENVELOPES = 100;
/** Of the message's 256 KiB, some is left for the rest of a greeting. */
const MOST_BYTES = 250 * 1024;

/**
 * The oldest envelopes that fit. The first goes whatever its size, so that the server says why not.
 * @param {Stored<unknown>[]} outbox
 */
export function nextBatch(outbox) {
  let bytes = 0;
  return outbox
    .slice(0, MOST_ENVELOPES)
    .map(({ id, seq, moment, after, command }) => ({ id, seq, moment, after, command }))
    .filter((envelope, index) => {
      bytes += new TextEncoder().encode(`${JSON.stringify(envelope)},`).length;
      return index === 0 || bytes <= MOST_BYTES;
    });
}
