// The war as the server shows it, and the commands that it takes. What is null is left out.

/** @import { BattleMap, Rulebook } from "../battle/types.js" */
/** @import { Replica } from "../sync/replica.js" */
/** @import { Moment } from "../sync/types.js" */

/** @typedef {"red" | "blue"} Party One of the war's two sides. */

/**
 * @typedef {object} Setup
 * @property {string} name
 * @property {string} time_zone
 * @property {Record<Party, string>} names
 * @property {Record<Party, string[]>} seats
 * @property {Record<string, {name: string, map: BattleMap}>} fronts
 * @property {Rulebook} rulebook
 * @property {number} notice_minutes
 * @property {number} gap_minutes
 */
/** @typedef {{ending?: {winner?: Party, by: string}, fallen: Record<string, string>}} Dispatch */
/**
 * @typedef {object} Engagement
 * @property {number} number
 * @property {string} front
 * @property {Party} initiator
 * @property {number} starts_ms
 * @property {"declared" | "opened" | "called_off"} stage
 * @property {Dispatch} dispatch
 * @property {string[]} released
 * @property {number} [revision] How often it was moved or called off.
 */
/** @typedef {{reason?: string, only_for?: Party}} Word */
/**
 * @typedef {{at_ms: number, word?: Word} & (
 *   {type: "declared" | "rescheduled", battle: number, starts_ms: number}
 *   | {type: "called_off" | "battle_opened", battle: number}
 *   | {type: "heard", battle: number, dispatch: Dispatch}
 *   | {type: "handed_over", front: string, owner: Party}
 *   | {type: "released", battle: number, seat: string})} Entry
 */
/**
 * @typedef {{at_ms: number, role: string} & (
 *   {type: "declaration_refused", front: string, initiator: Party, starts_ms: number, code: string}
 *   | {type: "seat_vacated", keeps_plans: boolean})} Note
 */
/**
 * @typedef {object} View
 * @property {Setup} setup
 * @property {Moment} moment
 * @property {string[]} phones
 * @property {Record<string, Party>} owners
 * @property {Record<number, Engagement>} battles
 * @property {Record<number, Entry>} log
 * @property {Record<number, {after: number, note: Note}>} [history] Each after so many of the log.
 */
/**
 * @typedef {{type: "declare", front: string, starts_ms: number}
 *   | {type: "withdraw", battle: number}
 *   | Word & ({type: "declare_for", party: Party, front: string, starts_ms?: number}
 *     | {type: "reschedule", battle: number, starts_ms?: number}
 *     | {type: "cancel", battle: number}
 *     | {type: "hand_over", front: string, owner: Party}
 *     | {type: "release", battle: number, seat: string})} Command
 */
/** @typedef {Replica<View, Command>} War */

export {};
