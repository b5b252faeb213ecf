// A seat's ticket. With no server to join, it carries the phone's credential, and with it a reply
// that holds the seat's first view. docs/protocol.md has the format.

import { strFromU8, strToU8 } from "../../vendor/fflate/fflate.js";
import { open, toBytes, toText } from "./parcel.js";

/** @import { Credential } from "../../sync/browser-types.js" */

/** A ticket begins with the length of its credential, in so many digits. */
const DIGITS = 4;

/** @param {Credential} credential @param {string} reply A parcel for it. */
export function ticketOf(credential, reply) {
  const text = toText(strToU8(JSON.stringify(credential)));
  return `${String(text.length).padStart(DIGITS, "0")}${text}${reply}`;
}

/** Undefined if it is damaged, or not a player's. @param {string} ticket */
export function openTicket(ticket) {
  try {
    const end = DIGITS + Number(ticket.slice(0, DIGITS));
    /** @type {Credential} */
    const credential = JSON.parse(strFromU8(toBytes(ticket.slice(DIGITS, end))));
    // A link is anyone's, and must not take the place of the master's own credential.
    if (!credential.game || credential.role === "master") return undefined;
    const opened = open([credential], ticket.slice(end));
    return typeof opened === "string" ? undefined : opened;
  } catch {
    return undefined;
  }
}
