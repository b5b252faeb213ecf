// Generated from the Python by `python -m scripts.generate`. Do not edit.

/** @import { BattleMap, Fate, Rulebook } from "../battle/types.js" */
/** @import { Moment } from "../sync/types.js" */
/**
 * The fields are explained in docs/protocol/reference/war.md.
 * @typedef {{setup: Founded, moment: Moment, phones: string[], owners: Record<string, Party>,
 *   battles: Record<number, Engagement>, log: Record<number, Logged>,
 *   history?: Record<number, PlacedNote>}} View
 * @typedef {{type: "founded", name: string, time_zone: string, names: Record<string, string>,
 *   seats: Record<string, string[]>, fronts: Record<string, Front>, rulebook: Rulebook,
 *   notice_minutes: number, gap_minutes: number}} Founded
 * @typedef {"red" | "blue"} Party
 * @typedef {{name: string, map: BattleMap, owner: Party}} Front
 * @typedef {{number: number, front: string, initiator: Party, starts_ms: number, stage: "declared"
 *   | "opened" | "called_off", dispatch: Dispatch, released: string[],
 *   revision: number}} Engagement
 * @typedef {{ending?: Ending, fallen: Record<string, Fate>}} Dispatch
 * @typedef {{winner?: Party, by: string}} Ending
 * @typedef {{type: "declared", at_ms: number, word?: Word, battle: number, front: string,
 *   initiator: Party, starts_ms: number}} Declared
 * @typedef {{reason: string, only_for?: Party}} Word
 * @typedef {{type: "rescheduled", at_ms: number, word?: Word, battle: number,
 *   starts_ms: number}} Rescheduled
 * @typedef {{type: "called_off", at_ms: number, word?: Word, battle: number}} CalledOff
 * @typedef {{type: "battle_opened", at_ms: number, word?: Word, battle: number}} BattleOpened
 * @typedef {{type: "heard", at_ms: number, word?: Word, battle: number, dispatch: Dispatch}} Heard
 * @typedef {{type: "handed_over", at_ms: number, word?: Word, front: string,
 *   owner: Party}} HandedOver
 * @typedef {{type: "released", at_ms: number, word?: Word, battle: number, seat: string}} Released
 * @typedef {{after: number, note: Note}} PlacedNote
 * @typedef {{type: "declaration_refused", role: string, front: string, initiator: Party,
 *   starts_ms: number, code: string, at_ms: number}} DeclarationRefused
 * @typedef {{type: "seat_vacated", role: string, keeps_plans: boolean, at_ms: number}} SeatVacated
 * @typedef {{type: "declare", front: string, starts_ms: number}} Declare
 * @typedef {{type: "withdraw", battle: number}} Withdraw
 * @typedef {{type: "declare_for", reason?: string, only_for?: Party, party: Party, front: string,
 *   starts_ms?: number}} DeclareFor
 * @typedef {{type: "reschedule", reason?: string, only_for?: Party, battle: number,
 *   starts_ms?: number}} Reschedule
 * @typedef {{type: "cancel", reason?: string, only_for?: Party, battle: number}} Cancel
 * @typedef {{type: "hand_over", reason?: string, only_for?: Party, front: string,
 *   owner: Party}} HandOver
 * @typedef {{type: "release", reason?: string, only_for?: Party, battle: number,
 *   seat: string}} Release
 * @typedef {DeclareFor | Reschedule | Cancel | HandOver | Release} Ruling
 * @typedef {Ruling | Declare | Withdraw} Command
 * @typedef {DeclarationRefused | SeatVacated} Note
 * @typedef {Declared | Rescheduled | CalledOff | BattleOpened | Heard | HandedOver
 *   | Released} Logged
 */

export {};
