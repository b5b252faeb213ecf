// What this device keeps: credentials, the last known views, and its commands.

import { read, transact } from "./database.js";
import { PRACTICE, rootOf } from "./ids.js";

/** @import { Transaction } from "./database.js" */
/** @import { Credential, Draft, Snapshot, Stored } from "./browser-types.js" */
/** @import { Moment, Receipt } from "./types.js" */

/** A role in a game. Views and commands are kept by place. */
export const placeOf = (/** @type {string} */ game, /** @type {string} */ role) =>
  `${game}/${role}`;

/** The head master's credential opens every game of his server, and any other those of its war. */
const keyOf = (/** @type {string} */ game, /** @type {string} */ role) =>
  game ? placeOf(rootOf(game), role) : role;

/** `crypto.randomUUID` needs a secure origin, which a hotspot is not. */
export function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(10));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @returns {Promise<Credential[]>} */
export const credentials = () =>
  read(["credentials"], (tx) => tx.objectStore("credentials").getAll());

/** @param {string} game @param {string} role @returns {Promise<Credential | undefined>} */
export const credentialFor = (game, role) =>
  read(["credentials"], async (tx) => {
    const kept = tx.objectStore("credentials");
    return (role === "master" ? await kept.get(role) : undefined) ?? kept.get(keyOf(game, role));
  });

/** @param {Credential} credential */
export const keepCredential = (credential) =>
  transact(["credentials"], (tx) =>
    tx.objectStore("credentials").put(credential, keyOf(credential.game ?? "", credential.role)),
  );

/** Drops all that is kept of practice battles. */
export const forgetPractices = () =>
  transact(["credentials", "snapshots", "notes", "commands"], async (tx) => {
    const places = IDBKeyRange.bound(PRACTICE, `${PRACTICE}\uffff`);
    await tx.objectStore("credentials").delete(places);
    await tx.objectStore("snapshots").delete(places);
    await tx.objectStore("notes").delete(places);
    const commands = tx.objectStore("commands");
    for (const seq of await commands.index("place").getAllKeys(places)) await commands.delete(seq);
  });

/** Drops a role's views, replays, drafts and commands in all of a war's games. @param {string} game @param {string} role */
export const forgetWar = (game, role) =>
  transact(["snapshots", "notes", "commands"], async (tx) => {
    const isOfWar = (/** @type {unknown} */ key) =>
      `${key}`.includes(rootOf(game)) && `${key}`.includes(`/${role}`);
    for (const kept of [tx.objectStore("snapshots"), tx.objectStore("notes")])
      for (const key of (await kept.getAllKeys()).filter(isOfWar)) await kept.delete(key);
    const commands = tx.objectStore("commands");
    for (const { seq, place } of await commands.getAll())
      if (isOfWar(place)) await commands.delete(seq);
  });

/** @param {string} name @returns {Promise<any>} */
export const note = (name) => read(["notes"], (tx) => tx.objectStore("notes").get(name));

/** @param {string} name @param {unknown} value */
export const keepNote = (name, value) =>
  transact(["notes"], (tx) => tx.objectStore("notes").put(value, name));

/**
 * @param {string} name
 * @param {(value: any) => unknown} change Undefined deletes it, which a full device can still do.
 */
export const changeNote = (name, change) =>
  transact(["notes"], async (tx) => {
    const notes = tx.objectStore("notes");
    const value = change(await notes.get(name));
    await (value === undefined ? notes.delete(name) : notes.put(value, name));
  });

/** @param {string} place @returns {Promise<Snapshot<any> | undefined>} */
export const snapshot = (place) =>
  read(["snapshots"], (tx) => tx.objectStore("snapshots").get(place));

/** @param {Transaction} tx @param {string} place @returns {Promise<Stored<any>[]>} */
const commandsIn = (tx, place) => tx.objectStore("commands").index("place").getAll(place);

/** @param {string} place In the order they were written. */
export const commands = (place) => read(["commands"], (tx) => commandsIn(tx, place));

/** The games in which a role has commands still to send. @param {string} role */
export async function gamesWithOutbox(role) {
  /** @type {Stored<unknown>[]} */
  const all = await read(["commands"], (tx) => tx.objectStore("commands").getAll());
  const places = new Set(all.filter(({ receipt }) => !receipt).map(({ place }) => place));
  return [...places].flatMap((place) => (place.endsWith(`/${role}`) ? place.split("/")[0] : []));
}

/**
 * Puts commands in the outbox, each in place of an unanswered one with its slot.
 * @param {string} place @param {Moment} moment @param {Draft<unknown>[]} drafts
 * @returns The place's commands.
 */
export function addCommands(place, moment, drafts) {
  // Made outside the transaction, which is tried again if its connection dies even as it commits.
  const named = drafts.map((draft) => ({ ...draft, id: randomId() }));
  return transact(["commands"], async (tx) => {
    const store = tx.objectStore("commands");
    for (const { id, command, slot, builds_on } of named) {
      const kept = await commandsIn(tx, place);
      if (kept.some((one) => one.id === id)) continue;
      const outbox = kept.filter((one) => one.slot && !one.receipt);
      const replaced = outbox.find((one) => one.slot === slot);
      const after = outbox.find((one) => one.slot === builds_on)?.id;
      if (replaced) await store.delete(replaced.seq);
      await store.add({ place, id, moment, command, slot, after });
    }
    return commandsIn(tx, place);
  });
}

/**
 * Stores receipts together with the view that shows their effect.
 * @param {string} place @param {Snapshot<unknown> | null} latest @param {Receipt[]} receipts
 * @param {{rewound?: boolean, whole?: boolean}} [answer] Whether the server may have lost what it
 *   accepted before, and whether it sent the whole view, which alone may replace a later one.
 * @returns The place's commands.
 */
export const acknowledge = (place, latest, receipts, { rewound, whole } = {}) =>
  transact(["commands", "snapshots"], async (tx) => {
    const snapshots = tx.objectStore("snapshots");
    // Another tab may have heard more.
    const position = (await snapshots.get(place))?.mark.position ?? 0;
    if (latest && (whole || latest.mark.position >= position)) await snapshots.put(latest, place);
    if (rewound) await requeue(tx, place);
    const store = tx.objectStore("commands");
    const kept = await commandsIn(tx, place);
    for (const receipt of receipts) {
      const answered = kept.find((one) => one.id === receipt.id && !one.receipt);
      if (!answered) continue;
      await store.put({ ...answered, receipt });
      if (receipt.code || !answered.slot) continue;
      const outdated = kept.filter((one) => one.slot === answered.slot && one.seq < answered.seq);
      for (const { seq } of outdated) await store.delete(seq);
    }
    return commandsIn(tx, place);
  });

/** S10: accepted commands go back in the outbox. @param {Transaction} tx @param {string} place */
async function requeue(tx, place) {
  const kept = await commandsIn(tx, place);
  const waiting = kept.filter(({ receipt }) => !receipt).map(({ slot }) => slot);
  for (const { receipt, ...command } of kept) {
    const isReplaced = command.slot && waiting.includes(command.slot);
    if (receipt && !receipt.code && !isReplaced) await tx.objectStore("commands").put(command);
  }
}

/** Takes a command out of the outbox, unless it has been answered. @param {Stored<unknown>} unsent */
export const withdraw = ({ seq, place }) =>
  transact(["commands"], async (tx) => {
    const store = tx.objectStore("commands");
    if (!(await store.get(seq))?.receipt) await store.delete(seq);
    return commandsIn(tx, place);
  });

/** @param {Stored<unknown>} refused @returns The commands of its place. */
export const dismiss = (refused) =>
  transact(["commands"], async (tx) => {
    await tx.objectStore("commands").put({ ...refused, dismissed: true });
    return commandsIn(tx, refused.place);
  });
