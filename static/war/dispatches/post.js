// What has come for this device: which of it is unread, and telling the master that it came.

import { signal } from "../../ui/signal.js";
import { battlesOf, isMaster, partyOf, viewOf } from "../words.js";

/** @import { War } from "../browser-types.js" */
/** @import { Command, Engagement, Party, Post, SeenLetter, View } from "../types.js" */

/** The server's limit on each list of an acknowledgement. */
const MOST_ACKNOWLEDGED = 100;
const POST = ["send_dispatch", "sell_peek", "acknowledge", "write_memo"];

/** @type {WeakMap<War, number>} How many dispatches each screen has announced. */
const announced = new WeakMap();

/** The dispatches' dialog shows these, sent or refused. @param {Command} command @returns {command is Post} */
export const isPost = (command) => POST.includes(command.type);

/** The oldest first. @param {View} view */
export const dispatchesOf = (view) => Object.values(view.dispatches ?? {});

/** @param {War} war @returns {SeenLetter[]} */
const incoming = (war) =>
  dispatchesOf(viewOf(war)).filter(({ letter }) => (letter.role === "master") !== isMaster(war));

/** Their ids. Each device keeps its own list of what was read. @param {War} war */
export function unread(war) {
  const read = new Set(war.forms.read_dispatches);
  return incoming(war).flatMap(({ letter }) => (read.has(letter.id) ? [] : letter.id));
}

/** @param {War} war */
export function markRead(war) {
  if (unread(war).length === 0) return;
  const ids = incoming(war).map(({ letter }) => letter.id);
  war.keepForm("read_dispatches", ids);
}

/** The declarations that a side still needs to know of. @param {View} view @param {number} nowMs */
export const currentDeclarations = (view, nowMs) =>
  battlesOf(view).filter(({ stage, starts_ms, dispatch }) =>
    stage === "called_off" ? starts_ms > nowMs : !dispatch.ending,
  );

/** @param {View} view @param {Engagement} battle @param {Party} party */
export const isTold = (view, { number }, party) =>
  view.setup.seats[party].some((seat) => view.told?.[number]?.[seat]);

/** To be called after each change of the war. @param {War} war */
export function receivePost(war) {
  const count = incoming(war).length;
  if (count > (announced.get(war) ?? count)) signal("dispatch");
  announced.set(war, count);
  if (!war.trouble && !war.storageFailed && acknowledgements(war).length)
    war.send(() => acknowledgements(war));
}

/** One, unless the last said the same. @param {War} war */
function acknowledgements(war) {
  const view = viewOf(war);
  const { role } = war.credential;
  // A view that an earlier release kept on this device has no `told`.
  const battles = view.told && partyOf(view, role) ? battlesOf(view) : [];
  const declarations = battles
    .filter(({ number, dispatch }) => !dispatch.ending && !view.told?.[number]?.[role])
    .map(({ number, revision }) => ({ battle: number, revision }))
    .slice(-MOST_ACKNOWLEDGED);
  const dispatches = incoming(war)
    .flatMap(({ letter, got }) => (got[role] ? [] : letter.id))
    .slice(-MOST_ACKNOWLEDGED);
  /** @type {Command} */
  const command = { type: "acknowledge", declarations, dispatches };
  const last = war.commands.filter(({ slot }) => slot === command.type).at(-1);
  const isNew = JSON.stringify(last?.command) !== JSON.stringify(command);
  return isNew && declarations.length + dispatches.length ? [{ command, slot: command.type }] : [];
}
