// The dragon's table as the server shows it, and the commands that it takes. Null is left out.

/** @import { Replica } from "../sync/replica.js" */
/** @import { Moment } from "../sync/types.js" */

/** @typedef {"roar" | "fire"} Ability */
/** @typedef {"ground" | "low" | "high"} Flight */
/** @typedef {"warrior" | "mage" | "special" | "gun"} Kind */
/** @typedef {"open" | "partial" | "hidden" | "solid"} Cover */
/** @typedef {"stands" | "flees" | "unharmed" | "hospital" | "dead"} Fate */
/** @typedef {[number, number]} Point In steps. */

/** @typedef {{type: "dragon", id: string, side: string, at: Point, facing: number, flight: Flight}} Dragon */
/** @typedef {{type: "wall", id: string, start: Point, end: Point, kind: "solid" | "holed"}} Wall */
/** @typedef {{type: "warrior", id: string, side: string, at: Point, kind: Kind, armour: number, manoeuvre: number, cover?: Cover}} Warrior */
/** @typedef {Dragon | Wall | Warrior} Figure */

/** @typedef {{die: number, less_for_armour: number, less_for_cover: number, fate: Fate}} Roll */
/** @typedef {{count: number, armour: number, cover: Cover, kind: Kind}} Group */
/** @typedef {{warrior: Warrior, cover: Cover, roll: Roll, route: Point[]}} Outcome */
/** @typedef {{type: "unleashed", turn: number, dragon: Dragon, ability: Ability, outcomes: Outcome[], real_dice: boolean, role?: string}} Unleashed */
/** @typedef {{type: "rolled", role: string, ability: Ability, groups: {group: Group, rolls: Roll[]}[], real_dice: boolean}} Rolled */
/** @typedef {Unleashed | Rolled | {type: "taken_back"}} Entry */
/**
 * @typedef {object} Line
 * @property {Unleashed | Rolled | {type: "turn_opened", turn: number} | {type: "seat_vacated", seat: string}} entry
 * @property {number} [number] Its key in the history.
 * @property {number} [at_ms]
 * @property {{at_ms: number, reason: string}} [taken_back]
 */

/**
 * @typedef {object} View
 * @property {{name: string, size?: Point, wounded: boolean, seats: Record<string, string[]>, names: Record<string, string>}} setup
 * @property {Moment} moment
 * @property {string[]} phones
 * @property {{turn: number, figures: Record<string, Figure>, casualties: Record<string, {warrior: Warrior, fate: Fate}>, spent: string[]}} layout
 * @property {string[]} dice_order
 * @property {Record<number, Entry>} log
 * @property {Record<number, Line>} [history]
 */
/** @typedef {{at?: Point, start?: Point, end?: Point, side?: string, facing?: number, kind?: Kind | Wall["kind"], armour?: number, manoeuvre?: number, cover?: Cover | "by_walls"}} Traits */
/** @typedef {{type: "roll_for", ability: Ability, groups: Group[], dice?: number[], line?: number}} RollFor */
/**
 * @typedef {{type: "steer", dragon: string, facing?: number, flight?: Flight}
 *   | {type: "unleash", dragon: string, facing: number, flight: Flight, ability: Ability, dice?: number[]}
 *   | RollFor
 *   | {type: "put", figures: Figure[]}
 *   | {type: "amend", figure: string, was: Traits, to: Traits}
 *   | {type: "restore", figure: string}
 *   | {type: "remove", figure: string}
 *   | {type: "open_turn", turn: number}
 *   | {type: "take_back", line?: number, reason?: string}} Command
 */
/** @typedef {Replica<View, Command>} Game */

/**
 * @typedef {object} Frame What the screen gives to the drawn table, or to the miniatures' page.
 * @property {unknown} menu The menu's button.
 * @property {unknown} facts The link, and the count of what is unsent.
 * @property {unknown} troubles
 */

export {};
