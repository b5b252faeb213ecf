// Seals a greeting and opens its reply with this device's own key. docs/protocol.md has the format.

import { chacha20poly1305 } from "../../vendor/ciphers/chacha.js";
import { bytesToHex, concatBytes, hexToBytes } from "../../vendor/ciphers/utils.js";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "../../vendor/fflate/fflate.js";

/** @import { Credential } from "../../sync/browser-types.js" */
/** @import { Reply } from "../../sync/types.js" */

const VERSION = 1;
const HEAD = 9;
const NONCE = 12;

/** @param {Uint8Array} bytes */
export const toText = (bytes) =>
  btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");

/** @param {string} text */
export const toBytes = (text) =>
  strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true);

/** @param {Credential} credential @param {Uint8Array} nonce @param {"orders" | "reply"} direction */
function cipher({ device, key }, nonce, direction) {
  const head = concatBytes(Uint8Array.of(VERSION), hexToBytes(device));
  return {
    head,
    ...chacha20poly1305(hexToBytes(key), nonce, concatBytes(head, strToU8(direction))),
  };
}

/** @param {Credential} credential @param {object} greeting */
export function seal(credential, greeting) {
  const nonce = crypto.getRandomValues(new Uint8Array(NONCE));
  const { head, encrypt } = cipher(credential, nonce, "orders");
  const packed = deflateSync(strToU8(JSON.stringify(greeting)), { level: 9 });
  return toText(concatBytes(head, nonce, encrypt(packed)));
}

/** The device that a parcel is from or for. Empty if it is damaged. @param {string} parcel */
export function deviceOf(parcel) {
  try {
    return bytesToHex(toBytes(parcel).subarray(1, HEAD));
  } catch {
    return "";
  }
}

/**
 * @param {Credential[]} credentials This device's.
 * @param {string} parcel
 * @returns {{credential: Credential, reply: Reply} | "not_yours" | "damaged"}
 */
export function open(credentials, parcel) {
  try {
    const bytes = toBytes(parcel);
    const credential = credentials.find(({ device }) => device === deviceOf(parcel));
    if (bytes[0] !== VERSION) return "damaged";
    if (!credential) return "not_yours";
    const { decrypt } = cipher(credential, bytes.subarray(HEAD, HEAD + NONCE), "reply");
    const packed = decrypt(bytes.subarray(HEAD + NONCE));
    return { credential, reply: JSON.parse(strFromU8(inflateSync(packed))) };
  } catch {
    return "damaged";
  }
}
