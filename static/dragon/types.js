// Generated from the Python by `python -m scripts.generate`. Do not edit.

/** @import { Moment } from "../sync/types.js" */
/**
 * The fields are explained in docs/protocol/reference/dragon.md.
 * @typedef {{setup: Opened, moment: Moment, phones: string[], layout: Layout, dice_order: string[],
 *   log: Record<number, Logged>, history?: Record<number, Line>}} View
 * @typedef {{type: "opened", name: string, size?: Point, wounded: boolean,
 *   seats: Record<string, string[]>, names: Record<string, string>}} Opened
 * @typedef {{turn: number, figures: Record<string, Figure>, casualties: Record<string, Casualty>,
 *   spent: string[]}} Layout
 * @typedef {{type: "dragon", id: string, side: string, at: Point, facing: number,
 *   flight: Flight}} Dragon
 * @typedef {"ground" | "low" | "high"} Flight
 * @typedef {{type: "wall", id: string, start: Point, end: Point, kind: "solid" | "holed"}} Wall
 * @typedef {{type: "warrior", id: string, side: string, at: Point, kind: Kind, armour: number,
 *   manoeuvre: number, cover?: Cover}} Warrior
 * @typedef {"warrior" | "mage" | "special" | "gun"} Kind
 * @typedef {"open" | "partial" | "hidden" | "solid"} Cover
 * @typedef {{warrior: Warrior, fate: Fate}} Casualty
 * @typedef {"unaffected" | "stands" | "flees" | "unharmed" | "hospital" | "dead"} Fate
 * @typedef {{type: "unleashed", turn: number, dragon: Dragon, ability: Ability,
 *   outcomes: Outcome[], real_dice: boolean, role?: string}} Unleashed
 * @typedef {"roar" | "fire"} Ability
 * @typedef {{warrior: Warrior, cover: Cover, roll: Roll, route: Point[]}} Outcome
 * @typedef {{die: number, less_for_armour: number, less_for_cover: number, fate: Fate}} Roll
 * @typedef {{type: "rolled", role: string, ability: Ability, groups: GroupRolls[],
 *   real_dice: boolean}} Rolled
 * @typedef {{group: Group, rolls: Roll[]}} GroupRolls
 * @typedef {{count: number, armour: number, cover: Cover, kind: Kind}} Group
 * @typedef {{type: "taken_back", reason: string}} TakenBack
 * @typedef {{at_ms: number, entry: Told, taken_back?: Struck, by?: string}} Line
 * @typedef {{type: "turn_opened", turn: number}} TurnOpened
 * @typedef {{type: "seat_vacated", seat: string}} SeatVacated
 * @typedef {{at_ms: number, reason: string, by?: string}} Struck
 * @typedef {{type: "steer", dragon: string, facing?: number, flight?: Flight}} Steer
 * @typedef {{type: "unleash", dragon: string, facing: number, flight: Flight, ability: Ability,
 *   dice?: number[]}} Unleash
 * @typedef {{type: "roll_for", ability: Ability, groups: Group[], dice?: number[],
 *   line?: number}} RollFor
 * @typedef {{type: "put", figures: Figure[]}} Put
 * @typedef {{type: "amend", figure: string, was: Traits, to: Traits}} Amend
 * @typedef {{at?: Point, start?: Point, end?: Point, side?: string, facing?: number,
 *   kind?: "warrior" | "mage" | "special" | "gun" | "solid" | "holed", armour?: number,
 *   manoeuvre?: number, cover?: "open" | "partial" | "hidden" | "solid" | "by_walls"}} Traits
 * @typedef {{type: "restore", figure: string}} Restore
 * @typedef {{type: "remove", figure: string}} Remove
 * @typedef {{type: "open_turn", turn: number}} OpenTurn
 * @typedef {{type: "take_back", line?: number, reason?: string}} TakeBack
 * @typedef {Dragon | Wall | Warrior} Figure
 * @typedef {Put | Amend | Restore | Remove | OpenTurn | TakeBack} Ruling
 * @typedef {Ruling | Steer | Unleash | RollFor} Command
 * @typedef {[number, number]} Point
 * @typedef {Unleashed | Rolled | TakenBack} Logged
 * @typedef {Unleashed | Rolled | TurnOpened | SeatVacated} Told
 */

export {};
